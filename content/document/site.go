package document

import (
	"slices"
	"strings"

	"oddbot/content/giveway"
	"oddbot/content/table"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

// UnknownSite is what players know an imported site by, until the referee has its titles read aloud.
const UnknownSite = "Parts unknown"

func (r *reader) readSite(name string, tables []table.Found) site.Site {
	s := site.Site{Name: name, Title: UnknownSite}
	index := placeIndex{keys: map[string][]*place{}, titles: map[string][]*place{}}
	for _, p := range giveway.All(r.places) {
		for _, number := range p.key.numbers() {
			index.keys[number] = append(index.keys[number], p)
		}
		index.titles[titleKey(p.key.title)] = append(index.titles[titleKey(p.key.title)], p)
	}
	cast := r.cast()
	for _, p := range giveway.All(r.places) {
		p.read(p.section, p.section.body, index)
		for _, part := range p.parts {
			lines := part.body
			if part.isEntry {
				lines = r.unused(lines)
			}
			p.read(part, lines, index)
		}
		p.Referee = strings.Join(p.notes, "\n")
		p.findFoes(cast)
	}
	for _, p := range giveway.All(r.places) {
		r.trim(p)
		s.Places = append(s.Places, p.Place)
	}
	if !slices.ContainsFunc(r.places, func(p *place) bool { return !strings.EqualFold(p.key.noun, "hex") }) {
		s.Layout = site.Hexes
	}
	s.Referee = r.background()
	s.Wandering = wanderingTable(tables)
	if s.Wandering == "" {
		s.Encounters = r.wanderers()
	}
	return s
}

// trim keeps a place within what its menus hold. Creatures and items that do not fit are still in the pack.
func (r *reader) trim(p *place) {
	if max(len(p.Foes), len(p.Loot), len(p.Hazards)) > site.MaxFeatures {
		r.remark(Doubt, p.section.head.Number, p.section.title, "It lists only its first "+words.Count(site.MaxFeatures, "foe")+", hazards and treasures.")
	}
	p.Foes = p.Foes[:min(len(p.Foes), site.MaxFeatures)]
	p.Loot = p.Loot[:min(len(p.Loot), site.MaxFeatures)]
	p.Hazards = p.Hazards[:min(len(p.Hazards), site.MaxFeatures)]
}

// background is as much of the prose above the first place as the referee can be told on setting off.
func (r *reader) background() string {
	var text string
	for _, s := range r.sections {
		if s.place != nil {
			break
		}
		left := passages(r.unused(s.body))
		for i, p := range left {
			more := p.asNote() + "\n"
			if i == 0 && s.level > 1 && s.title != r.title() {
				more = noteHeading(s.title) + "\n" + more
			}
			if len(text)+len(more) > check.MaxText {
				return strings.TrimSpace(text)
			}
			text += more
			r.use(p.first(), p.last())
		}
	}
	return strings.TrimSpace(text)
}

func isWandering(title string) bool {
	title = strings.ToLower(title)
	return strings.Contains(title, "wandering") || strings.Contains(title, "encounter") && (mentions(title, wanderingWords) || !strings.Contains(title, "location"))
}

func wanderingTable(tables []table.Found) string {
	if i := slices.IndexFunc(tables, func(t table.Found) bool { return isWandering(t.Name) }); i >= 0 {
		return tables[i].Name
	}
	return ""
}

// wanderers is the creatures under a heading such as "Random Encounters".
func (r *reader) wanderers() (encounters []site.Encounter) {
	for _, s := range r.sections {
		if s.place != nil || !slices.ContainsFunc(s.headings(), isWandering) {
			continue
		}
		for _, g := range s.groups {
			encounters = append(encounters, site.Encounter{Encounter: odd.Encounter{Referee: g.Name, Foes: []odd.Group{asSeen(g)}}})
		}
	}
	return encounters
}
