package odds

import (
	"testing"

	"oddbot/rules/odd"
)

func TestAReckonerGivesTheTrueOddsOrNone(t *testing.T) {
	by, target := Ordinary(), Ordinary()
	target.Armour = 2
	var r Reckoner
	for _, c := range []struct {
		effect odd.Effect
		known  bool
	}{
		{odd.Effect{Damage: "d8"}, true},
		{odd.Effect{Damage: "d8", IgnoreArmour: true}, true},
		{odd.Effect{Damage: "d8"}, true},
		{odd.Effect{Damage: "3d12"}, false},
		{odd.Effect{Damage: "d6", Save: odd.DEX}, false},
	} {
		attack := odd.Attack{By: by, Weapon: odd.Item{Effect: c.effect}}
		got, known := r.OfAttack(attack, target)
		if known != c.known {
			t.Fatalf("%+v: known is %v", c.effect, known)
		}
		if !known {
			continue
		}
		want, err := OfAttack(attack, target)
		if err != nil || int(got.Wound*1000+0.5) != int(want.Wound*1000+0.5) {
			t.Errorf("%+v: got %v, want %v (%v)", c.effect, got, want, err)
		}
	}
}
