package fight

import (
	"slices"

	"oddbot/rules/words"

	"oddbot/rules/odd"
)

// MoraleDue is a band reaching the point where it may break. The referee rolls it or lets it go.
type MoraleDue struct {
	odd.Public
	Member odd.ID
	Names  []string
}

// hirelings is the band of the party's hired help. Player characters never check morale.
const hirelings odd.ID = "hirelings"

func lost(c *odd.Creature) bool { return c.Fled || c.Plight() != "" && c.Plight() != odd.Helpless }

// bandOf is the band that a creature counts towards, if any.
func bandOf(c *odd.Creature) odd.ID {
	switch {
	case c.Hidden || c.Away || c.Retired:
		return ""
	case c.IsFoe():
		return c.Band
	case c.Kind == odd.Hireling:
		return hirelings
	}
	return ""
}

func band(w *odd.World, id odd.ID) odd.Creatures {
	return w.Creatures.Where(func(c *odd.Creature) bool { return bandOf(c) == id })
}

// wavering is those of a band who could still run.
func wavering(members odd.Creatures) odd.Creatures {
	return members.Able().Where(func(c *odd.Creature) bool { return !c.Nature.Fearless })
}

func shaken(members odd.Creatures) bool {
	if len(members) == 1 {
		return members[0].IsFoe() && members[0].HP.Now == 0 && members[0].HP.Max > 0
	}
	return len(members) > 0 && 2*len(members.Where(lost)) >= len(members)
}

// WatchMorale reports each band whose morale has just fallen due: a group at half its number, a lone foe at 0 HP.
// Each is reported once.
func (f *State) WatchMorale(s *odd.Scene) {
	var bands []odd.ID
	for _, c := range s.Creatures {
		if id := bandOf(c); id != "" && !slices.Contains(bands, id) {
			bands = append(bands, id)
		}
	}
	// Hirelings outlast their battles, and can be shaken again once they have recovered.
	f.Tested = slices.DeleteFunc(f.Tested, func(id odd.ID) bool {
		return !slices.Contains(bands, id) || id == hirelings && !shaken(band(s.World, id))
	})
	for _, id := range bands {
		members := band(s.World, id)
		if left := wavering(members); len(left) > 0 && shaken(members) && !slices.Contains(f.Tested, id) {
			f.Tested = append(f.Tested, id)
			s.Tell(MoraleDue{Member: left[0].ID, Names: left.Names()})
		}
	}
}

// Morale rolls one WIL Save for a creature's whole band, with its leader's WIL if it has one standing.
func (f *State) Morale(s *odd.Scene, member *odd.Creature, byHand int) error {
	left := wavering(odd.Creatures{member})
	if id := bandOf(member); id != "" {
		left = wavering(band(s.World, id))
	}
	if member.IsCharacter() {
		return odd.Refusal("Player characters never check morale.")
	} else if len(left) == 0 {
		return odd.Refuse("Neither %s nor any ally can rout: they are down, gone, hidden or without fear.", member.Name)
	}
	tester := left[0]
	if i := slices.IndexFunc(left, func(c *odd.Creature) bool { return c.Nature.Leader }); i >= 0 {
		tester = left[i]
	} else if slices.Contains(left, member) {
		tester = member
	}
	if s.Save(tester, odd.WIL, byHand) {
		s.Narrate("Morale holds.")
		return nil
	}
	for _, c := range left {
		c.Fled, c.Away = c.IsFoe() || f.On(), !c.IsFoe() && !f.On()
	}
	s.Narrate("Routed: %s.", words.List(left.Names(), "and"))
	return nil
}
