package travel

import (
	"oddbot/rules/dice"
	"oddbot/rules/fortune"
	"oddbot/rules/odd"
)

// The woes.
const (
	plague = iota + 1
	murrain
	mishap
	betrayal
	theft
	ambush
)

func (g *Guide) vagaries(e Entry) {
	d4 := func(of odd.Creatures) odd.Creatures { return g.fortune().Some(g.Roll(dice.D4), of) }
	if g.fortune().Lucky("the vagaries") {
		g.announce(e)
		for _, c := range d4(g.Characters()) {
			g.fortune().GiveReroll(c)
		}
		return
	}
	woe := g.fortune().SecretRoll("Woe", "d6").Total
	words := g.Book.Woes[woe-1]
	switch {
	case woe == ambush:
		g.encounter()
		return
	case woe == betrayal:
		g.betray(words)
		return
	case woe == murrain && len(g.followers()) == 0:
		g.confide("A sickness finds no hireling or animal to take hold of.")
		g.quiet()
		return
	}
	g.happen(e.Name, words)
	switch woe {
	case plague:
		for _, c := range d4(g.Characters()) {
			g.fortune().Expose(c)
		}
	case murrain:
		g.exposeFollowers(d4(g.followers()))
	case mishap:
		for _, c := range d4(g.Characters()) {
			g.fortune().SpoilItem(c)
		}
	case theft:
		g.pickPocket(dice.Pick(g, g.Characters()))
	}
}

func (g *Guide) betray(words string) {
	suspects := g.followers().Where(func(c *odd.Creature) bool { return c.Kind == odd.Hireling }).Names()
	if len(suspects) == 0 && g.Journey.Way.vessel() {
		suspects = []string{"One of the crew"}
	}
	if len(suspects) == 0 || g.Unrefereed {
		g.confide("A betrayal, but nobody travels with the party who could commit it.")
	} else {
		g.confide("%s %s", dice.Pick(g, suspects), words)
	}
	g.quiet()
}

func (g *Guide) pickPocket(c *odd.Creature) {
	if fortune.WorthRobbing(c) {
		g.gamble(pocket, c)
	} else {
		g.Narrate("%s has nothing worth stealing.", c.Name)
	}
}

func (g *Guide) rob(c *odd.Creature, lucky bool) {
	switch {
	case c == nil:
	case lucky:
		g.Narrate("%s finds it all in another pocket. Nothing is lost.", c.Name)
	default:
		g.fortune().Steal(c)
	}
}
