package pack

import (
	"cmp"
	"errors"
	"strings"

	"oddbot/rules/check"
	"oddbot/rules/site"
	"oddbot/rules/travel"
	"oddbot/rules/words"
)

// takeSite takes a site's heading, or one of its places or encounters.
func (r *packReader) takeSite(s section, part site.Site) {
	places, encounters := part.Places, part.Encounters
	if !strings.Contains(s.kind, ".") {
		part.Places = nil
		part.Encounters = nil
		r.pack.Sites = append(r.pack.Sites, part)
		r.check(s, lastStage, func(k *linker) error { return errors.Join(part.ValidateHeading(), k.table(part.Wandering)) })
	} else if len(r.pack.Sites) == 0 {
		r.blame(s, check.Refusal("It needs a [[site]] above it."))
		return
	}
	n := len(r.pack.Sites) - 1
	for _, e := range encounters {
		i := len(r.pack.Sites[n].Encounters)
		r.pack.Sites[n].Encounters = append(r.pack.Sites[n].Encounters, e)
		r.check(s, lastStage, func(k *linker) error { return k.encounter(&r.pack.Sites[n].Encounters[i]) })
	}
	for _, p := range places {
		i := len(r.pack.Sites[n].Places)
		p.Key = cmp.Or(p.Key, site.Key(p.Title))
		r.pack.Sites[n].Places = append(r.pack.Sites[n].Places, p)
		r.check(s, lastStage, func(k *linker) error {
			whole := &r.pack.Sites[n]
			return errors.Join(k.place(&whole.Places[i]), r.linkFaults(n)[i], whole.ValidateTriggers(&whole.Places[i]))
		})
	}
}

// linkFaults checks a site's exits once, however many of its places ask.
func (r *packReader) linkFaults(n int) []error {
	if len(r.links[n]) < len(r.pack.Sites[n].Places) {
		r.links[n] = r.pack.Sites[n].ValidateLinks()
	}
	return r.links[n]
}

func (k *linker) encounter(e *site.Encounter) error {
	if len(e.Foes) == 0 {
		read := k.shelves.Encounter(e.Text)
		e.Text = read.Text
		e.Referee = strings.TrimSpace(read.Referee + "\n" + e.Referee)
		e.Foes = read.Foes
	} else if err := k.groups(e.Foes); err != nil {
		return err
	}
	return e.Validate()
}

func (k *linker) place(p *site.Place) error {
	err := errors.Join(k.groups(p.Foes), k.items(p.Loot))
	for i, h := range p.Hazards {
		if known, found := k.shelves.Hazards.Find(h.Name); found && !h.Touches() && h.Text == "" {
			p.Hazards[i] = known
		}
		err = errors.Join(err, k.effect(&p.Hazards[i].Effect))
	}
	return cmp.Or(err, p.Validate())
}

func linkEvent(k *linker, e *travel.Row) error {
	return errors.Join(words.Lower(&e.By, []byte(e.By)), k.groups(e.Foes), k.effect(e.Effect), k.table(e.Table))
}

func (k *linker) table(name string) error {
	if _, found := k.shelves.Table(name); !found && name != "" {
		return check.Refuse("No table is called “%s”. Add a [[table]] of that name, or upload it first.", words.Clip(name, check.MaxName))
	}
	return nil
}
