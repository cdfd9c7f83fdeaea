package odd

import "oddbot/rules/dice"

// Mode is a change to an attack's die.
type Mode string

// The modes.
const (
	Impaired Mode = "Impaired"
	Enhanced Mode = "Enhanced"
)

// Guard is what a target sets against an attack.
type Guard struct {
	ID           ID
	Name         string
	Several      bool // its name is a plural
	Armour       int
	HP           *Score
	Helpless     bool     // attacks on it are Enhanced
	ImpairsBelow dice.Die // smaller dice are Impaired. Above d20 it stands for all but Arcana.
	WeakTo       HarmType // attacks of this type are Enhanced, whatever their dice
	IgnoresBelow dice.Die // smaller dice, once Impaired or Enhanced, do nothing
}

// Guard makes a creature a Target.
func (c *Creature) Guard() Guard {
	return Guard{ID: c.ID, Name: c.Name, Several: c.isSeveral(), Armour: c.Protection(), HP: &c.HP, Helpless: c.Plight() != "", ImpairsBelow: c.Nature.ImpairsBelow, WeakTo: c.Nature.WeakTo}
}

// settle is the one place that decides which dice an attack rolls. Impaired and Enhanced cancel.
func (a Attack) settle(target Guard) (Mode, dice.Formula) {
	if a.By == nil { // a hazard is no attack
		return "", a.Weapon.Effect.Dice()
	}
	usual := a.Weapon.Dice()
	if usual == "" || a.Weapon.To != "" { // a grab or a drain has no damage die to change
		return "", usual
	}
	impaired := usual.Largest() < target.ImpairsBelow && (target.ImpairsBelow <= dice.D20 || !a.Weapon.IsArcanum())
	enhanced := a.Weapon.isOf(target.WeakTo)
	impaired = impaired && !enhanced
	if !a.Weapon.RollsAsPrinted() {
		impaired = impaired || a.Mode == Impaired || a.By.has(func(k Condition) bool { return k.Impairs })
		enhanced = enhanced || a.Mode == Enhanced || a.Outnumbers || target.Helpless
	}
	switch {
	case impaired == enhanced:
		return "", usual
	case impaired:
		return Impaired, dice.D4.Formula()
	case usual.Largest() > dice.D12: // Enhanced never lowers a die
		return Enhanced, usual
	}
	return Enhanced, dice.D12.Formula()
}

// DiceAgainst is what the attack would roll against a target.
func (a Attack) DiceAgainst(target Target) dice.Formula {
	_, formula := a.settle(target.Guard())
	return formula
}

// checkHand refuses a die thrown by hand that the attack could not have rolled. One thrown in good faith may be the
// wrong one for the target's nature. Refusing it would give that away for free, so rollDamage rolls the right one.
func (a Attack) checkHand(target Guard) error {
	_, settled := a.settle(target)
	if checkThrow(settled, a.Hand.Roll) == nil {
		return nil
	}
	target.ImpairsBelow = 0
	target.WeakTo = ""
	_, expected := a.settle(target)
	return checkThrow(expected, a.Hand.Roll)
}

// rollDamage rolls the settled dice, or takes what was thrown by hand if they can show it.
func (s *Scene) rollDamage(a Attack, target Guard) (Mode, dice.Result) {
	mode, formula := a.settle(target)
	roll, err := s.Throw(formula, a.Hand.Roll)
	if err != nil {
		roll = formula.Roll(s)
	}
	return mode, roll
}
