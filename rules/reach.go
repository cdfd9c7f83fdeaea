package rules

import "oddbot/rules/odd"

// Together reports whether two creatures are in the same place. They always are, unless the party has split.
func (g *Game) Together(a, b *odd.Creature) bool {
	e := g.Explored.Expedition
	return e == nil || e.SpotOf(a) == e.SpotOf(b)
}

// Near lists those of some creatures who are in the same place as one.
func (g *Game) Near(c *odd.Creature, among odd.Creatures) odd.Creatures {
	return among.Where(func(other *odd.Creature) bool { return g.Together(c, other) })
}

// MustReach forbids a creature to do anything to those who are in another place.
func (g *Game) MustReach(s *odd.Scene, c *odd.Creature, others ...*odd.Creature) error {
	for _, other := range others {
		if !g.Together(c, other) {
			return s.Forbid(odd.NoRemedy, "%s is in another place, out of %s’s reach.", other.Name, c.Name)
		}
	}
	return nil
}
