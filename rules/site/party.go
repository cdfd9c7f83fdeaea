package site

import (
	"maps"
	"slices"

	"oddbot/rules/odd"
)

// LeftBehind is the foes that the party has walked away from.
type LeftBehind struct {
	odd.Public
	Names []string
}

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

// Station puts foes who have just appeared with the group that they came for, if that is still there.
func (e *Expedition) Station(w *odd.World, foes odd.Creatures, at Spot) {
	if len(e.Standing(w, at)) > 0 && at != e.At {
		e.place(foes, at)
	}
}

func (e *Expedition) place(creatures odd.Creatures, at Spot) {
	if e.Apart == nil {
		e.Apart = map[odd.ID]Spot{}
	}
	for _, c := range creatures {
		e.Apart[c.ID] = at
	}
}

// foesInSight includes the fallen.
func foesInSight(w *odd.World) odd.Creatures {
	return w.Creatures.InSight().Where((*odd.Creature).IsFoe)
}

// unheld lists those whom no foe holds fast.
func unheld(w *odd.World, among odd.Creatures) odd.Creatures {
	foes := w.Foes()
	return among.Where(func(c *odd.Creature) bool { return c.HoldBy(foes) == "" })
}

// Rally makes the main party be where somebody still is.
func (s *State) Rally(w *odd.World) {
	if e := s.Expedition; e != nil && len(e.Apart) > 0 && len(w.Party()) > 0 && len(e.Standing(w, e.At)) == 0 {
		first := w.Party()[:1]
		e.relocate(w, first, e.At, e.SpotOf(first[0]))
	}
}

// relocate moves creatures. Groups that meet become one, and the main party is wherever its last free members went.
func (e *Expedition) relocate(w *odd.World, movers odd.Creatures, from, to Spot) {
	e.place(movers, to)
	if staying := e.Standing(w, e.At); len(unheld(w, staying)) == 0 && (from == e.At || len(staying) == 0 && len(movers) > 0) {
		e.place(append(staying, e.those(foesInSight(w), e.At)...), e.At)
		e.At = to
	}
	placed := append(w.Party(), foesInSight(w)...)
	maps.DeleteFunc(e.Apart, func(id odd.ID, at Spot) bool { return at == e.At || placed.Find(id) == nil })
}

// leaveFoes keeps the foes at each spot that is deserted, for the party's return. Bodies are kept until they are looted.
func (s *State) leaveFoes(scene *odd.Scene, deserted func(Spot) bool) {
	e := s.Expedition
	foes := foesInSight(scene.World).Where(func(c *odd.Creature) bool { return deserted(e.SpotOf(c)) })
	for _, c := range foes {
		scene.Release(c)
		if at := e.SpotOf(c); !c.Fled && (c.Stands() || !c.Looted) {
			s.Visit(at.Visit).keep(at.Key, c)
		}
		delete(e.Apart, c.ID)
	}
	if standing := foes.Where((*odd.Creature).Stands); len(standing) > 0 {
		scene.Tell(LeftBehind{Names: standing.Names()})
	}
	scene.Remove(foes...)
}

func (v *Visit) keep(key Key, foe *odd.Creature) {
	if v.Left == nil {
		v.Left = map[Key]odd.Creatures{}
	}
	v.Left[key] = append(v.Left[key], foe)
}

// clearFallen keeps the Game small, as nobody comes back for a body on another expedition.
func (v *Visit) clearFallen() {
	for key, foes := range v.Left {
		if v.Left[key] = foes.Where((*odd.Creature).Stands); len(v.Left[key]) == 0 {
			delete(v.Left, key)
		}
	}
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
		if at := e.SpotOf(c); !slices.Contains(spots, at) {
			spots = append(spots, at)
		}
	}
	where := &Whereabouts{Site: s.Visit(e.At.Visit).Site.Name, Elapsed: w.Time - e.Began}
	for _, at := range spots {
		where.Groups = append(where.Groups, Group{
			Names: e.Standing(w, at).Names(), Foes: e.those(w.Foes(), at).Names(), Title: s.Place(at).Title, Exits: s.Visit(at.Visit).Ways(at.Key),
		})
	}
	return where
}
