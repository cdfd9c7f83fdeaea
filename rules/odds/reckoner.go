package odds

import (
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// Ordinary stands in for a foe whose numbers are secret.
func Ordinary() *odd.Creature { return odd.Monster{Name: "an ordinary person"}.Make(nil, odd.Foe) }

// Reckoner works out the odds for a list of one creature's attacks, within one small allowance of work.
type Reckoner struct {
	spent int
	known map[blow]Odds
}

// blow is all that tells the odds of one attack in a list from those of another.
type blow struct {
	dice         dice.Formula
	harm         odd.HarmType
	ignoreArmour bool
	arcane       bool
	target       *odd.Creature
}

// allowance is in falls of the damage dice. It is enough for twenty common dice or targets.
const allowance = 200

// OfAttack reports false for an attack that does more or other than damage, and for one that is too much work.
func (r *Reckoner) OfAttack(a odd.Attack, target *odd.Creature) (Odds, bool) {
	w := a.Weapon
	if w.Damage == "" || w.Save != "" || w.To != "" || w.Kill || w.Power != "" {
		return Odds{}, false
	}
	kind := blow{a.DiceAgainst(target), w.Type, w.IgnoreArmour, w.IsArcanum(), target}
	if odds, ok := r.known[kind]; ok {
		return odds, true
	}
	falls := 1
	kind.dice.Roll(counter{&falls})
	if r.spent+falls > allowance {
		return Odds{}, false
	}
	r.spent += falls
	odds, err := OfAttack(a, target)
	if err != nil {
		return Odds{}, false
	}
	if r.known == nil {
		r.known = map[blow]Odds{}
	}
	r.known[kind] = odds
	return odds, true
}

// counter multiplies together the sides of the dice that it is asked to roll.
type counter struct{ falls *int }

func (c counter) Roll(d dice.Die) int {
	*c.falls = min(*c.falls*int(d), allowance+1)
	return 1
}
