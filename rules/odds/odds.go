// Package odds works out exact chances, by playing the real rule for every fall of the dice.
package odds

import (
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// Odds is how likely an attack is to do each thing. Each includes the worse ones after it.
type Odds struct {
	Dice                   dice.Formula
	Wound, Critical, Death float64
}

// OfAttack plays the attack on copies, once for every fall of the dice.
func OfAttack(a odd.Attack, target *odd.Creature) (Odds, error) {
	type outcome struct{ wound, critical, death bool }
	var refused error
	// Gear plays no part but as Armour, and is slow to copy.
	a.By, target = a.By.Clone(), target.Clone()
	target.Armour = target.Protection()
	a.By.Items, target.Items = nil, nil
	a.By.Rerolls, target.Rerolls = 0, 0
	target.Mounted = false
	chances, ok := dice.Chances(func(r dice.Roller) outcome {
		try, victim := a, target.Clone()
		try.By = a.By.Clone()
		s := odd.Scene{World: &odd.World{}, Dice: r}
		refused = s.Attack(try, victim)
		lostSTR := victim.STR.Now < target.STR.Now
		felled := victim.Dead() || victim.Critical != nil && target.Critical == nil
		return outcome{lostSTR || felled, felled, victim.Dead()}
	})
	if !ok {
		return Odds{}, check.Refusal("Those dice fall in too many ways to count. Try fewer of them.")
	}
	odds := Odds{Dice: a.DiceAgainst(target)}
	for o, chance := range chances {
		odds.Wound += when(o.wound, chance)
		odds.Critical += when(o.critical, chance)
		odds.Death += when(o.death, chance)
	}
	return odds, refused
}

func when(happened bool, chance float64) float64 {
	if happened {
		return chance
	}
	return 0
}

// OfSave is the chance that a creature passes a Save.
func OfSave(c *odd.Creature, a odd.Ability) float64 {
	chances, _ := dice.Chances(func(r dice.Roller) bool { return odd.Passes(r.Roll(dice.D20), c.Score(a).Now) })
	return chances[true]
}
