package odds

import (
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// Ordinary stands in for a foe whose numbers are secret.
func Ordinary() *odd.Creature { return odd.Monster{Name: "an ordinary person"}.Make(nil, odd.Foe) }

// Reckoner works out the odds for a whole list of attacks, within one small allowance of work.
type Reckoner struct{ spent int }

// allowance is in falls of the damage dice. It is enough for some twenty common weapons.
const allowance = 200

// OfAttack reports false for an attack that does more or other than damage, and for one that is too much work.
func (r *Reckoner) OfAttack(a odd.Attack, target *odd.Creature) (Odds, bool) {
	w := a.Weapon
	if w.Damage == "" || w.Save != "" || w.To != "" || w.Kill || w.Power != "" {
		return Odds{}, false
	}
	falls := 1
	a.DiceAgainst(target).Roll(counter{&falls})
	if r.spent+falls > allowance {
		return Odds{}, false
	}
	r.spent += falls
	odds, err := OfAttack(a, target)
	return odds, err == nil
}

// counter multiplies together the sides of the dice that it is asked to roll.
type counter struct{ falls *int }

func (c counter) Roll(d dice.Die) int {
	*c.falls = min(*c.falls*int(d), allowance+1)
	return 1
}
