package fight

import (
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/words"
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
func bandOf(w *odd.World, c *odd.Creature) odd.ID {
	switch {
	case c.Hidden || c.Away || c.Retired:
		return ""
	case c.IsFoe():
		return c.Band
	case c.Dead() && c.Death.When < w.Time: // lost in an earlier fight, since a fight takes no time
	case c.Kind == odd.Hireling:
		return hirelings
	}
	return ""
}

func band(w *odd.World, id odd.ID) odd.Creatures {
	return w.Creatures.Where(func(c *odd.Creature) bool { return bandOf(w, c) == id })
}

// wavering is those of a band who could still run.
func wavering(members odd.Creatures) odd.Creatures {
	return members.Able().Where(func(c *odd.Creature) bool { return !c.Nature.Fearless })
}

func shaken(members odd.Creatures) bool {
	if len(members) == 1 {
		return members[0].HP.Now == 0 && members[0].HP.Max > 0
	}
	return len(members) > 0 && 2*len(members.Where(lost)) >= len(members)
}

// WatchMorale reports each band whose morale has just fallen due: a group at half its number, a lone one at 0 HP.
// Each is reported once.
func (f *State) WatchMorale(s *odd.Scene) {
	var bands []odd.ID
	for _, c := range s.Creatures {
		id := bandOf(s.World, c)
		if id != "" && !slices.Contains(bands, id) {
			bands = append(bands, id)
		}
	}
	// Hirelings outlast their battles, and can be shaken again once they have recovered.
	f.Tested = slices.DeleteFunc(f.Tested, func(id odd.ID) bool {
		return !slices.Contains(bands, id) || id == hirelings && !shaken(band(s.World, id))
	})
	for _, id := range bands {
		members := band(s.World, id)
		left := wavering(members)
		if len(left) > 0 && shaken(members) && !slices.Contains(f.Tested, id) {
			f.Tested = append(f.Tested, id)
			s.Tell(MoraleDue{Member: left[0].ID, Names: left.Names()})
		}
	}
}

// Morale rolls one WIL Save for a creature's whole band.
func (f *State) Morale(s *odd.Scene, member *odd.Creature, byHand int) error {
	members := odd.Creatures{member}
	id := bandOf(s.World, member)
	if id != "" {
		members = band(s.World, id)
	}
	left := wavering(members)
	switch {
	case member.IsCharacter():
		return check.Refusal("Player characters never check morale.")
	case len(left) == 0:
		return check.Refuse("Nobody on %s’s side is left to check morale. The fallen, the fled, the hidden and the fearless don’t.", member.Name)
	case s.SaveTo("keep morale", steadiest(members, member), odd.WIL, byHand):
		s.Narrate("Morale holds.")
		return nil
	}
	for _, c := range left {
		c.Fled = c.IsFoe() || f.On()
		c.Away = !c.Fled
	}
	s.Narrate("Routed: %s.", words.List(left.Names(), "and"))
	return nil
}

// steadiest is who Saves for a band: one of its rank and file, the one named if it is, or a leader whose WIL is better.
func steadiest(members odd.Creatures, named *odd.Creature) *odd.Creature {
	candidates := members.Able().Where(func(c *odd.Creature) bool { return c.Nature.Leader })
	followers := wavering(members).Where(func(c *odd.Creature) bool { return !c.Nature.Leader })
	if slices.Contains(followers, named) {
		candidates = append(candidates, named)
	} else if len(followers) > 0 {
		candidates = append(candidates, followers[0])
	}
	return candidates.Best(odd.WIL)
}
