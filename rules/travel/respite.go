package travel

import (
	"slices"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

func (g *Guide) camp(e Entry) {
	if g.Camped {
		g.confide("This expedition has had its one %s, so the day is quiet.", e.Name)
		g.quiet()
		return
	}
	g.announce(e)
	g.gambleOnBest(Camp)
}

func (g *Guide) pitchCamp(found bool) {
	e := g.entry(Camp)
	if !found {
		g.Narrate("%s", e.Failure)
		return
	}
	g.Narrate("%s", e.Success)
	g.Camped = true
	g.today().Port = true
	// Those with nothing to recover have nothing to choose.
	var worn odd.Creatures
	for _, c := range g.Characters() {
		if slices.ContainsFunc(odd.Abilities, func(a odd.Ability) bool { return c.Recoverable(a) > 0 }) {
			worn = append(worn, c)
		} else {
			g.fortune().GiveReroll(c)
		}
	}
	if len(worn) > 0 {
		g.ask(Camp, worn, e.Dilemma)
	}
}

// recover is a character's benefit from a camp: points of an ability, or with none a Reroll.
func (g *Guide) recover(c *odd.Creature, a odd.Ability) {
	by := g.mode()
	switch {
	case a == "":
		g.fortune().GiveReroll(c)
	case by == Voyage, by == Flight:
		g.Heal(c, a, g.Roll(dice.D3))
	default:
		g.Heal(c, a, 1)
	}
}

// linger spends the day at a Natural Wonder.
func (g *Guide) linger() {
	g.today().Wasted = true
	troubled := g.Characters().Where(func(c *odd.Creature) bool { return c.WIL.Lost() > 0 || len(c.Conditions) > 0 })
	slices.SortStableFunc(troubled, func(x, y *odd.Creature) int { return y.WIL.Lost() - x.WIL.Lost() })
	switch len(troubled) {
	case 0:
		g.Narrate("Nobody’s mind needs mending, but nobody regrets the day.")
	case 1:
		g.seekSolace(troubled[0])
	default:
		g.ask(Solace, g.able(), among(g.entry(Solace).Ask, troubled))
	}
}

// seekSolace has a character Save against their full WIL to win some of it back.
func (g *Guide) seekSolace(c *odd.Creature) {
	if c != nil {
		g.gamble(Solace, c)
	}
}

func (g *Guide) ease(c *odd.Creature, moved bool) {
	if c == nil {
		return
	} else if !moved {
		g.Narrate("%s looks and looks, and feels nothing.", c.Name)
		return
	}
	g.Heal(c, odd.WIL, g.Roll(dice.D6))
	if len(c.Conditions) > 0 {
		g.Tell(odd.EndCondition.Advise("If one of %s’s ailments is of the mind, it lifts.", c.Name))
	}
}
