package site

import (
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// LeftBehind is the foes that the party has walked away from.
type LeftBehind struct {
	odd.Public
	Names []string
}

// LeftHidden is the foes that the party has walked away from without seeing them.
type LeftHidden struct {
	odd.Private
	At    Spot
	Title string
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

// leaveFoes keeps foes where they are, for the party's return. Bodies are kept until they are looted.
func (s *State) leaveFoes(scene *odd.Scene, foes odd.Creatures) {
	e := s.Expedition
	hiding := map[Spot]odd.Creatures{}
	var lairs []Spot
	for _, c := range foes {
		at := e.SpotOf(c)
		scene.Release(c)
		if !c.Fled && (c.Hidden || c.Stands() || !c.Looted) {
			s.Visit(at.Visit).keep(at.Key, c)
		}
		if c.Hidden && hiding[at] == nil {
			lairs = append(lairs, at)
		}
		if c.Hidden {
			hiding[at] = append(hiding[at], c)
		}
		delete(e.Apart, c.ID)
	}
	standing := foes.Where((*odd.Creature).Stands)
	if len(standing) > 0 {
		scene.Tell(LeftBehind{Names: standing.Names()})
	}
	for _, at := range lairs {
		scene.Whisper(LeftHidden{At: at, Title: s.Place(at).RefereeTitle(), Names: hiding[at].Names()})
	}
	scene.Remove(foes...)
}

// meetAgain brings back the foes that were left at a spot, as they were: in sight, or hidden.
func (s *State) meetAgain(scene *odd.Scene, at Spot) {
	v := s.Visit(at.Visit)
	left := v.Left[at.Key]
	seen := left.InSight()
	hidden := left.Hidden()
	if len(left) == 0 || scene.Hide(left) != nil {
		for _, c := range seen {
			c.Hidden = false
		}
		return
	}
	delete(v.Left, at.Key)
	scene.Reveal(seen)
	s.Expedition.Station(scene.World, left, at)
	if len(hidden) > 0 && !scene.Unrefereed {
		scene.Whisper(odd.Aside{Fact: odd.Sentence("Still hidden here: %s.", words.List(hidden.Names(), "and"))})
	}
}

// FetchHidden takes the hidden foes that were left at a spot to where the party has gone.
func (s *State) FetchHidden(scene *odd.Scene, from Spot) error {
	v := s.Recall(from.Visit)
	if v == nil {
		return check.Refusal("That site has been forgotten, with all that was in it.")
	}
	if len(v.Left[from.Key].Hidden()) == 0 {
		return check.Refusal("No hidden foes are left there.")
	}
	hidden := v.Left[from.Key].Hidden()
	v.Left[from.Key] = v.Left[from.Key].InSight()
	if err := scene.Hide(hidden); err != nil {
		return err
	}
	if s.Expedition != nil {
		s.Expedition.Station(scene.World, hidden, s.Expedition.Reached)
	}
	scene.Whisper(odd.Aside{Fact: odd.Sentence("Now hidden where the party is: %s.", words.List(hidden.Names(), "and"))})
	return nil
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
		v.Left[key] = foes.Where(func(c *odd.Creature) bool { return c.Hidden || c.Stands() })
		if len(v.Left[key]) == 0 {
			delete(v.Left, key)
		}
	}
}

// Quitted lists the foes whom a move would leave with nobody to fight.
func (e *Expedition) Quitted(w *odd.World, m Move) odd.Creatures {
	movers := e.Movers(w, m)
	if slices.ContainsFunc(unheld(w, e.Standing(w, m.From)), func(c *odd.Creature) bool { return !slices.Contains(movers, c) }) {
		return nil
	}
	return e.those(w.Foes().Able(), m.From)
}

// Disengages reports whether, after a move, no foe anywhere would have anyone to fight.
func (e *Expedition) Disengages(w *odd.World, m Move) bool {
	movers := e.Movers(w, m)
	foes := w.Foes().Able()
	to := Spot{m.From.Visit, m.To}
	if m.Way != nil && m.Way.link.Site == "" {
		to.Key = m.Way.link.To
	}
	return len(e.those(foes, to)) == 0 && !slices.ContainsFunc(unheld(w, w.Party()), func(c *odd.Creature) bool {
		return !slices.Contains(movers, c) && len(e.those(foes, e.SpotOf(c))) > 0
	})
}
