package site

import (
	"slices"

	"oddbot/rules/odd"
)

// LeftBehind is the foes that the party has walked away from.
type LeftBehind struct {
	odd.Public
	Names []string
}

// StillHere is the foes that a group walks in on, who have been in sight all along.
type StillHere struct {
	odd.Public
	Names []string
}

// Station puts foes with the group at a spot, if one is still there.
func (e *Expedition) Station(w *odd.World, foes odd.Creatures, at Spot) {
	if len(e.Standing(w, at)) > 0 {
		e.place(foes, at)
		e.tidy(w)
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

// leaveFoes keeps the foes at each spot that is deserted, for the party's return. Bodies are kept until they are looted.
func (s *State) leaveFoes(scene *odd.Scene, deserted func(Spot) bool) {
	e := s.Expedition
	foes := foesInSight(scene.World).Where(func(c *odd.Creature) bool { return deserted(e.SpotOf(c)) })
	for _, c := range foes {
		scene.Release(c)
		at := e.SpotOf(c)
		if !c.Fled && (c.Stands() || !c.Looted) {
			s.Visit(at.Visit).keep(at.Key, c)
		}
		delete(e.Apart, c.ID)
	}
	standing := foes.Where((*odd.Creature).Stands)
	if len(standing) > 0 {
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
		v.Left[key] = foes.Where((*odd.Creature).Stands)
		if len(v.Left[key]) == 0 {
			delete(v.Left, key)
		}
	}
}

// Quitted lists the foes whom a move would leave with nobody to fight.
func (e *Expedition) Quitted(w *odd.World, m Move) odd.Creatures {
	movers := e.movers(w, m)
	if slices.ContainsFunc(unheld(w, e.Standing(w, m.From)), func(c *odd.Creature) bool { return !slices.Contains(movers, c) }) {
		return nil
	}
	return e.those(w.Foes().Able(), m.From)
}

// Disengages reports whether, after a move, no foe anywhere would have anyone to fight.
func (e *Expedition) Disengages(w *odd.World, m Move) bool {
	movers := e.movers(w, m)
	foes := w.Foes().Able()
	to := Spot{m.From.Visit, m.To}
	if m.Way != nil && m.Way.link.Site == "" {
		to.Key = m.Way.link.To
	}
	return len(e.those(foes, to)) == 0 && !slices.ContainsFunc(unheld(w, w.Party()), func(c *odd.Creature) bool {
		return !slices.Contains(movers, c) && len(e.those(foes, e.SpotOf(c))) > 0
	})
}
