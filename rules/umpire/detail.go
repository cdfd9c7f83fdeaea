package umpire

import (
	"cmp"
	"slices"
	"strconv"

	"oddbot/rules/site"
)

// detail is something in a place that can be examined: as it is written, or standing in for what a site leaves unsaid.
type detail struct {
	site.Detail
	id string
}

// The marks that the umpire leaves on a place.
var (
	entered  = site.OfPlace("entered")
	searched = site.OfPlace("searched")
)

func (d detail) examined() site.Feature { return d.mark("examined") }
func (d detail) studied() site.Feature  { return d.mark("studied") }
func (d detail) acted() site.Feature    { return d.mark("acted") }

func (d detail) mark(done string) site.Feature {
	if d.id == dangerID || d.id == aroundID {
		return site.OfPlace(done + " " + d.id)
	}
	return site.Feature(done + " " + d.id)
}

// The details that stand in. A written one goes by its index.
const (
	dangerID = "danger" // warns of the hazards which no written detail does
	aroundID = "around" // tells what can be told of an import's notes
)

// place is a place of a visit, as the umpire plays it.
type place struct {
	*site.Place
	visit   *site.Visit
	spot    site.Spot
	details []detail
}

func (p place) marked(done site.Feature) bool { return p.visit.Marked(p.Key, done) }
func (p place) mark(done site.Feature)        { p.visit.Mark(p.Key, done) }

func (u *Umpire) place(at site.Spot) place {
	v := u.Game.Explored.Visit(at.Visit)
	p := place{Place: v.Place(at.Key), visit: v, spot: at}
	if p.Seen == "" || len(p.Details) == 0 && p.Plan != nil { // an import, whose text is all the referee's
		p.add(aroundID, site.Detail{Name: "The whole place", Text: u.Shelf.Aloud(p.Referee)})
	}
	for i, d := range p.Details {
		d.Secret = u.Shelf.Aloud(d.Secret)
		p.add(strconv.Itoa(i), d)
	}
	var unwarned []site.Cue
	for _, s := range p.uncued() {
		if s.Hazard != nil {
			unwarned = append(unwarned, s.Cue())
		}
	}
	if len(unwarned) > 0 {
		p.add(dangerID, site.Detail{
			Name: "Signs of danger", Text: "You work out where the danger lies, and keep well clear of it.", Trigger: site.Trigger{Warns: unwarned},
		})
	}
	return p
}

// add leaves out a detail that has no text for players, since even its name may be a secret.
func (p *place) add(id string, d site.Detail) {
	if d.Text != "" || d.Act != "" || len(d.Cues()) > 0 {
		d.Text = cmp.Or(d.Text, "You look it over.")
		p.details = append(p.details, detail{d, id})
	}
}

// waiting lists what a place still holds, of the things that some cues name.
func (p place) waiting(cues ...site.Cue) []site.Secret {
	return slices.DeleteFunc(p.visit.Secrets(p.Key), func(s site.Secret) bool {
		return s.Spent || s.Absent || s.Cue() == "" || !slices.ContainsFunc(cues, s.Cue().Is)
	})
}

// uncued lists what a place still holds that no detail sets off.
func (p place) uncued() []site.Secret {
	var cues []site.Cue
	for _, d := range p.Details {
		cues = append(cues, d.Cues()...)
	}
	return slices.DeleteFunc(p.visit.Secrets(p.Key), func(s site.Secret) bool {
		return s.Spent || s.Absent || s.Cue() == "" || slices.ContainsFunc(cues, s.Cue().Is)
	})
}

// unheeded finds a warning that nobody has looked at, of a danger that is still there.
func (p place) unheeded() (d detail, found bool) {
	for _, d := range p.details {
		if !p.marked(d.examined()) && len(p.waiting(d.Warns...)) > 0 {
			return d, true
		}
	}
	return d, false
}

// locks lists the locked exits that some cues name, and that are still shut.
func (p place) locks(cues ...site.Cue) []site.Link {
	return slices.DeleteFunc(p.visit.Exits(p.Key), func(l site.Link) bool {
		return l.Lock == "" || p.marked(unlocked(l)) || !slices.ContainsFunc(cues, site.WayTo(l.To).Is)
	})
}

// done reports whether a detail's act has been done, or all that it would bring has come out in some other way.
func (p place) done(d detail) bool {
	return p.marked(d.acted()) || len(d.Brings) > 0 && len(p.waiting(d.Brings...))+len(p.locks(d.Brings...)) == 0
}
