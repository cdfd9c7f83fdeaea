package site

import (
	"maps"
	"slices"

	"oddbot/rules/odd"
)

// Split reports whether the party is in more than one place.
func (e *Expedition) Split(w *odd.World) bool { return len(e.Standing(w, e.At)) < len(w.Party()) }

// SpotOf is where a creature is. Nobody at all is with the main party.
func (e *Expedition) SpotOf(c *odd.Creature) Spot {
	if c != nil {
		if at, apart := e.Apart[c.ID]; apart {
			return at
		}
	}
	return e.At
}

// Standing lists those of the party who are at a spot.
func (e *Expedition) Standing(w *odd.World, at Spot) odd.Creatures { return e.those(w.Party(), at) }

func (e *Expedition) those(among odd.Creatures, at Spot) odd.Creatures {
	return among.Where(func(c *odd.Creature) bool { return e.SpotOf(c) == at })
}

func (e *Expedition) place(creatures odd.Creatures, at Spot) {
	if e.Apart == nil {
		e.Apart = map[odd.ID]Spot{}
	}
	for _, c := range creatures {
		e.Apart[c.ID] = at
	}
}

// Rally makes the main party be where somebody still is.
func (s *State) Rally(w *odd.World) {
	e := s.Expedition
	if e != nil && len(e.Apart) > 0 && len(w.Party()) > 0 && len(e.Standing(w, e.At)) == 0 {
		first := w.Party()[:1]
		e.relocate(w, first, e.At, e.SpotOf(first[0]))
	}
}

// relocate moves creatures. Groups that meet become one, and the main party is wherever its last free members went.
func (e *Expedition) relocate(w *odd.World, movers odd.Creatures, from, to Spot) {
	e.place(movers, to)
	staying := e.Standing(w, e.At)
	if len(unheld(w, staying)) == 0 && (from == e.At || len(staying) == 0 && len(movers) > 0) {
		e.place(append(staying, e.those(w.Creatures.Where((*odd.Creature).IsFoe), e.At)...), e.At)
		e.At = to
	}
	e.tidy(w)
}

// tidy leaves in Apart only those who are.
func (e *Expedition) tidy(w *odd.World) {
	placed := append(w.Party(), w.Creatures.Where((*odd.Creature).IsFoe)...)
	maps.DeleteFunc(e.Apart, func(id odd.ID, at Spot) bool { return at == e.At || placed.Find(id) == nil })
}

// Whereabouts is the expedition as players know it.
type Whereabouts struct {
	Site    string
	Elapsed odd.Minutes
	Groups  []Group // the main party first
}

// Group is those of the party who are together.
type Group struct {
	Names []string
	Foes  []string
	Title string
	Exits []Way
}

// Whereabouts is nil with no expedition.
func (s *State) Whereabouts(w *odd.World) *Whereabouts {
	e := s.Expedition
	if e == nil {
		return nil
	}
	spots := []Spot{e.At}
	for _, c := range w.Party() {
		at := e.SpotOf(c)
		if !slices.Contains(spots, at) {
			spots = append(spots, at)
		}
	}
	where := &Whereabouts{Site: s.Visit(e.At.Visit).Site.PublicName(), Elapsed: w.Time - e.Began}
	for _, at := range spots {
		where.Groups = append(where.Groups, Group{
			Names: e.Standing(w, at).Names(), Foes: e.those(w.Foes(), at).Names(), Title: s.Place(at).Title, Exits: s.Visit(at.Visit).Ways(at.Key),
		})
	}
	return where
}

// Movers is those of the party who mean to go. Followers keep to whoever brought them.
func (e *Expedition) Movers(w *odd.World, m Move) odd.Creatures {
	if m.Who == nil {
		return e.Standing(w, m.From)
	}
	return w.Party().Where(func(c *odd.Creature) bool {
		return slices.Contains(m.Who, c) || !c.IsCharacter() && m.Who.Find(c.Career.Master) != nil && e.SpotOf(c) == m.From
	})
}

// setOff settles who goes. Whoever a foe holds fast stays with it, unless the move is theirs alone, which frees them.
func (e *Expedition) setOff(scene *odd.Scene, m Move) odd.Creatures {
	for _, c := range m.Who {
		c.Fled = false // to be in another place is what they ran for
	}
	movers := e.Movers(scene.World, m)
	if m.Pursued {
		return movers
	}
	free := unheld(scene.World, movers)
	foes := scene.Foes()
	for _, c := range movers {
		hold := c.HoldBy(foes)
		if hold != "" && len(free) > 0 {
			scene.Narrate("%s stays behind, %s.", c.Name, hold)
		} else if hold != "" {
			scene.LiftNamed(c, hold)
		}
	}
	return unheld(scene.World, movers)
}
