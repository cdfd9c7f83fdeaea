package odd

import "oddbot/rules/dice"

// Odds is how likely an attack is to do each thing. Each includes the worse ones after it.
type Odds struct {
	Dice                   dice.Formula
	Wound, Critical, Death float64
}

// AttackOdds plays the attack on copies, once for every fall of the dice.
func AttackOdds(a Attack, target *Creature) (Odds, error) {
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
		s := Scene{World: &World{}, Dice: r}
		refused = s.Attack(try, victim)
		lostSTR := victim.STR.Now < target.STR.Now
		felled := victim.Dead() || victim.Critical != nil && target.Critical == nil
		return outcome{lostSTR || felled, felled, victim.Dead()}
	})
	if !ok {
		return Odds{}, Refusal("Those dice fall in too many ways to count. Try fewer of them.")
	}
	_, formula := a.settle(target.Guard())
	odds := Odds{Dice: formula}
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

// SaveOdds is the chance that a creature passes a Save.
func SaveOdds(c *Creature, a Ability) float64 {
	chances, _ := dice.Chances(func(r dice.Roller) bool { return (&Scene{Dice: r}).throwSave(a, *c.Score(a), 0).Passed })
	return chances[true]
}
