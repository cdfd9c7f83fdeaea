package travel

import (
	"slices"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

func (t *Trip) giveReroll(c *odd.Creature) {
	switch {
	case c == nil:
	case c.Rerolls >= odd.MaxRerolls:
		t.Narrate("%s already holds %d Rerolls, and has no room for more luck.", c.Name, odd.MaxRerolls)
	default:
		c.Rerolls++
		t.Narrate("%s gains a Reroll, and holds %d.", c.Name, c.Rerolls)
	}
}

func (t *Trip) camp(e Entry) {
	if t.Camped {
		t.confide("This expedition has had its one %s, so the day is quiet.", e.Name)
		t.quiet()
		return
	}
	if t.announce(e); !t.bestSaves(odd.DEX) {
		t.Narrate("%s", e.Failure)
		return
	}
	t.Narrate("%s", e.Success)
	t.Camped, t.today().Port = true, true
	// Those with nothing to recover have nothing to choose.
	var worn odd.Creatures
	for _, c := range t.Characters() {
		if slices.ContainsFunc(odd.Abilities, func(a odd.Ability) bool { return c.Recoverable(a) > 0 }) {
			worn = append(worn, c)
		} else {
			t.giveReroll(c)
		}
	}
	if len(worn) > 0 {
		t.ask(Camp, worn, e.Dilemma)
	}
}

// recover is a character's benefit from a camp: points of an ability, or with none a Reroll.
func (t *Trip) recover(c *odd.Creature, a odd.Ability) {
	switch by := t.mode(); {
	case a == "":
		t.giveReroll(c)
	case by == Voyage, by == Flight:
		t.Heal(c, a, t.Roll(dice.D3))
	default:
		t.Heal(c, a, 1)
	}
}

// linger spends the day at a Natural Wonder.
func (t *Trip) linger() {
	t.today().Wasted = true
	troubled := t.Characters().Where(func(c *odd.Creature) bool { return c.WIL.Lost() > 0 || len(c.Conditions) > 0 })
	slices.SortStableFunc(troubled, func(x, y *odd.Creature) int { return y.WIL.Lost() - x.WIL.Lost() })
	switch len(troubled) {
	case 0:
		t.Narrate("Nobody’s mind needs mending, but nobody regrets the day.")
	case 1:
		t.ease(troubled[0])
	default:
		t.ask(Solace, t.able(), among(t.entry(Solace).Ask, troubled))
	}
}

// ease has a character Save against their full WIL to win some of it back.
func (t *Trip) ease(c *odd.Creature) {
	if c == nil {
		return
	}
	if !t.saveAgainst(c, odd.WIL, c.WIL.Max) {
		t.Narrate("%s looks and looks, and feels nothing.", c.Name)
		return
	}
	t.Heal(c, odd.WIL, t.Roll(dice.D6))
	if len(c.Conditions) > 0 {
		t.Tell(odd.EndCondition.Advise("If one of %s’s ailments is of the mind, it lifts.", c.Name))
	}
}
