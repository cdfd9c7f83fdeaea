// Package fortune is what a journey does to the characters' sheets: hardship, disease, loss, loot and luck.
package fortune

import (
	"slices"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// Tables is what there is to catch and to find.
type Tables struct {
	Diseases  []Disease `toml:"diseases"`
	Curios    []string  `toml:"curios"`
	Valuables []string  `toml:"valuables"`
}

// Fortune deals out good and ill for one action.
type Fortune struct {
	*odd.Scene
	*Tables
	Arcana []odd.Item // those that can be found
}

// GoodLuck is the lowest Luck roll that passes.
const GoodLuck = 4

// Some picks up to n different creatures at random.
func (f Fortune) Some(n int, from odd.Creatures) (picked odd.Creatures) {
	if n >= len(from) {
		return from
	}
	for range n {
		picked = append(picked, dice.Pick(f, from.Where(func(c *odd.Creature) bool { return !slices.Contains(picked, c) })))
	}
	return picked
}

// SaveAgainst is a Save on a score other than the one that the creature has now.
func (f Fortune) SaveAgainst(c *odd.Creature, a odd.Ability, score int) bool {
	standIn := &odd.Creature{Name: c.Name}
	*standIn.Score(a) = odd.Full(score)
	return f.Save(standIn, a, 0)
}

// SecretRoll rolls dice that go to the referee's journal alone.
func (f Fortune) SecretRoll(what string, formula dice.Formula) dice.Result {
	roll := formula.Roll(f)
	f.Whisper(odd.Detail{Fact: odd.Rolled{For: what, Roll: roll}})
	return roll
}

// Luck makes a Luck roll, in secret.
func (f Fortune) Luck(of string) int { return f.SecretRoll("Luck, "+of, "d6").Total }

// Lucky reports whether a Luck roll passes.
func (f Fortune) Lucky(of string) bool { return f.Luck(of) >= GoodLuck }

// IfRoom lets a journey go on when a sheet was too full for a change, since a question must close at its deadline
// with nobody there to make room.
func (f Fortune) IfRoom(c *odd.Creature, err error) {
	if err != nil {
		c.Conditions = c.Conditions[:min(len(c.Conditions), odd.MaxConditions)]
		f.Narrate("%s", err)
	}
}

// GiveReroll gives one to a character who has room for it.
func (f Fortune) GiveReroll(c *odd.Creature) {
	switch {
	case c == nil:
	case c.Rerolls >= odd.MaxRerolls:
		f.Narrate("%s already holds %d Rerolls, and has no room for more luck.", c.Name, odd.MaxRerolls)
	default:
		c.Rerolls++
		f.Narrate("%s gains a Reroll, and holds %d.", c.Name, c.Rerolls)
	}
}

// EvenOdds comes up half of the time.
func (f Fortune) EvenOdds() bool { return f.Roll(2) == 1 }
