package rules

import (
	"cmp"
	"slices"

	"oddbot/rules/goods"
	"oddbot/rules/odd"
)

// markBodies records the very place where each of the party who has just died lies, which may not be the main party's.
func (g *Game) markBodies(s *odd.Scene) {
	for _, e := range s.Events {
		fell, ok := e.(odd.Fell)
		if !ok || g.Explored.Expedition == nil {
			continue
		}
		c := g.Creatures.Find(fell.ID)
		if c == nil || !c.Dead() {
			continue
		}
		if _, apart := g.Explored.Expedition.Apart[c.ID]; apart {
			c.Death.Where = g.placeOf(c)
		}
	}
}

// placeOf is the title of the place where a creature stands, during an expedition.
func (g *Game) placeOf(c *odd.Creature) string {
	return g.Explored.Place(g.Explored.Expedition.SpotOf(c)).Title
}

// reaches reports whether a creature is where a bag is. The stash is everywhere,
// and once an expedition is over, the party's dead have been brought home.
func (g *Game) reaches(c *odd.Creature, h goods.Holder) bool {
	switch {
	case h.Creature == nil || g.Explored.Expedition == nil:
		return true
	case h.Common():
		return h.Creature.Death.Where == "" || h.Creature.Death.Where == g.placeOf(c)
	}
	return g.Together(c, h.Creature)
}

// inReach is reaches for one creature, or with nil for any of the party.
func (g *Game) inReach(c *odd.Creature, h goods.Holder) bool {
	if c != nil {
		return g.reaches(c, h)
	}
	party := g.Party()
	return len(party) == 0 || slices.ContainsFunc(party, func(c *odd.Creature) bool { return g.reaches(c, h) })
}

// mustReach forbids a creature, or with nil the party, to get at someone or a body in another place.
func (g *Game) mustReach(s *odd.Scene, c *odd.Creature, h goods.Holder) error {
	switch {
	case g.inReach(c, h):
		return nil
	case h.Common():
		return s.Forbid(odd.NoRemedy, "%s’s body lies at %s, out of reach.", h.Name(), h.Creature.Death.Where)
	case c == nil: // the referee is seeing to a foe's things
		return nil
	}
	return g.MustReach(s, c, h.Creature)
}

// mustMeet forbids anything to pass between two bags that are in different places. by carries it if neither's owner can.
func (g *Game) mustMeet(s *odd.Scene, by *odd.Creature, from, to goods.Holder) error {
	for _, h := range []goods.Holder{from, to} {
		if h.Creature != nil && h.Ours() {
			by = h.Creature
		}
	}
	return cmp.Or(g.mustReach(s, by, from), g.mustReach(s, by, to))
}
