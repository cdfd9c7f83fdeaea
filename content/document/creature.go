package document

import (
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"

	"oddbot/content/pack"
	"oddbot/content/source"
	"oddbot/content/statline"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// readCreatures reads the stat blocks of one section, with the sections under it that go on about the same creature.
func (r *reader) readCreatures(i int) {
	s := r.sections[i]
	if s.isEntry || len(s.lines()) == 0 {
		return
	}
	found := r.findInSheet(s)
	var parts []*section
	switch {
	case found != nil:
		s.isSheet = true
	case s.place != nil && s.place.section == s:
		lines, met := r.cutMentions(s.withoutTables())
		found = append(statline.FindAmid(lines), met...)
	default:
		parts = r.partsOf(i)
		lines := s.withoutTables()
		for _, part := range parts {
			lines = append(lines, part.lines()...)
		}
		if len(parts) == 0 && statline.ListsMeetings(lines) {
			return
		}
		if s.parent != nil {
			lines = slices.Insert(lines, 0, s.head)
		}
		found = statline.Find(lines)
	}
	if s.place != nil { // where Armour by itself is some thing's
		found = slices.DeleteFunc(found, func(f statline.Found) bool {
			m := f.Monster
			return errors.Is(f.Err, statline.ErrNoHP) && m.STR+m.DEX+m.WIL == ""
		})
	}
	for _, f := range found {
		r.takeCreature(s, f)
	}
	for _, part := range append(parts, s) {
		part.isEntry = len(found) > 0
	}
}

func (r *reader) findInSheet(s *section) []statline.Found {
	lines := s.lines()
	before := lines[0].Number - 1
	found, err := statline.FindInSheet(r.raw[before:lines[len(lines)-1].Number])
	if err != nil {
		return []statline.Found{{Err: err, Line: before + 1, First: before + 1, Last: lines[len(lines)-1].Number}}
	}
	for i := range found {
		found[i].Line += before
		found[i].First = max(found[i].First, found[max(i-1, 0)].Last-before) + before
		found[i].Last += before
	}
	return found
}

// withoutTables is the body, less the random tables in it. One whose rows have stat lines under them stays.
func (s *section) withoutTables() (lines []source.Line) {
	done := 0
	for _, l := range s.lists {
		ownStats := func(line source.Line) bool {
			return !rowNumber(line).Found && !isGridLine(line) && statline.HasStats(line)
		}
		if !s.holdsTable(l) || slices.ContainsFunc(s.body[l.start:l.end], ownStats) {
			continue
		}
		start := l.start
		if start > done && headsList(s.body[start-1].Text) && !statline.HasStats(s.body[start-1]) {
			start--
		}
		lines = append(lines, s.body[done:start]...)
		done = l.end
	}
	return append(lines, s.body[done:]...)
}

// partsOf is the sections straight under one that are headed "Stats", "Attacks" and the like.
func (r *reader) partsOf(i int) (parts []*section) {
	for _, s := range r.sections[i+1:] {
		if s.parent != r.sections[i] || s.parent.parent == nil || !statline.IsPartHeading(s.title) {
			break
		}
		parts = append(parts, s)
	}
	if len(parts) == 0 || !r.sections[i].opensWithStats() && !slices.ContainsFunc(parts, (*section).opensWithStats) {
		return nil
	}
	return parts
}

// mention is a creature that is met in mid-sentence: "In the straw sleep d4 rats (2hp, bite d4)".
var mention = regexp.MustCompile(`(?i)(?:^|[.,;:] |\b(?:an?|the|one|two|three|four|five|six|seven|eight|nine|ten|\d*d?\d+) )((?:[\pL'’-]+ ){1,3})\((?:[^()]*[ ,])?(?:[\dd+]+ ?hp|hp:? ?\d)(?:[^()]|\([^()]*\))*\)`)

// cutMentions reads the creatures whose stats stand in brackets within a sentence, and gives the other lines.
func (r *reader) cutMentions(lines []source.Line) (rest []source.Line, found []statline.Found) {
	if !slices.ContainsFunc(lines, func(l source.Line) bool { return strings.Contains(l.Text, "(") }) {
		return lines, nil
	}
	for _, p := range passages(lines) {
		text := p.plain()
		before := len(found)
		if strings.Contains(text, "(") && strings.Contains(strings.ToLower(text), "hp") {
			for _, phrase := range mention.FindAllString(text, -1) {
				for _, g := range r.known.Encounter(strings.TrimLeft(phrase, ".,;: ")).Foes {
					found = append(found, statline.Found{Reading: statline.Reading{Monster: g.Monster, Count: g.Count}, Line: p.first()})
				}
			}
		}
		if len(found) == before {
			rest = append(rest, p.lines...)
		}
	}
	return rest, found
}

var (
	countAfterName = regexp.MustCompile(`(?i) ?\((?:[x×] ?)?(\d{1,2})[x×]?\)$`)
	// serialName only numbers a creature, whose name is in the heading above.
	serialName = regexp.MustCompile(`(?i)^(?:monster|creature|npc) #?\d+$`)
)

func (r *reader) takeCreature(s *section, f statline.Found) {
	m := &f.Monster
	// Where it is a place's text, or too long for notes, the place keeps it too.
	if s.place == nil || s.place.section != s && f.Err == nil && len(m.Lore) < check.MaxText {
		r.use(f.First, f.Last)
	}
	if s.parent != nil && serialName.MatchString(s.title) && len(s.parent.body) == 0 && s.parent.level > 1 && s.parent.place == nil && !divides(s.parent.title) {
		m.Name = s.parent.title
	}
	if m.Name == "" {
		k, _ := readKey(s.title)
		m.Name = k.title
	}
	m.Name = nameFrom(withoutPage(cmp.Or(m.Name, s.title)))
	if counted := countAfterName.FindStringSubmatch(m.Name); counted != nil {
		m.Name = strings.TrimSuffix(m.Name, counted[0])
		f.Count, _ = dice.Parse(counted[1])
	}
	if f.Err == nil && words.Fold(m.Name) == "" {
		f.Err = statline.ErrNoName
	}
	r.known.Equip(&f.Reading)
	group := odd.Group{Count: f.Count, Monster: *m}
	if err := cmp.Or(f.Err, group.Validate()); err != nil {
		r.remark(Fault, f.Line, m.Name, check.Faults(err)[0].Error())
		return
	}
	for _, warning := range f.Warnings {
		r.remark(Doubt, f.Line, m.Name, warning)
	}
	s.groups = append(s.groups, group)
	if s.place == nil {
		r.homeless = append(r.homeless, *m)
	}
	if name, isNew := r.claim("monster", m.Name, whole(m)); isNew {
		m.Name = name
		r.Monsters = append(r.Monsters, *m)
	}
}

// whole is the same for two entries only if they are alike in everything.
func whole[T odd.Monster | odd.Item | pack.Note](entry *T) string {
	text, _ := json.Marshal(entry) // plain data, which cannot fail
	return string(text)
}

// doubtStatless speaks up about a section that stands in a row of creatures and has no stats.
func (r *reader) doubtStatless() {
	for i := 2; i+1 < len(r.sections); i++ {
		s := r.sections[i]
		isLike := func(other *section) bool { return len(other.groups) > 0 && other.level == s.level }
		if !s.isEntry && s.place == nil && len(s.body) > 0 && isLike(r.sections[i-1]) && isLike(r.sections[i+1]) &&
			!slices.ContainsFunc(s.lists, func(l list) bool { return !l.bulleted }) {
			r.use(s.head.Number, s.body[len(s.body)-1].Number)
			s.isEntry = true
			r.remark(Fault, s.head.Number, s.title, "It stands among creatures, but has no HP.")
		}
	}
}
