package view

import (
	"testing"

	"oddbot/rules/odd"
)

func TestAnEffectsDiceReadWholeEvenWhenEscaped(t *testing.T) {
	for want, e := range map[string]odd.Effect{
		"-1+d6 damage":                  {Damage: "-1+d6"},
		"-1+d6 DEX loss":                {Damage: "-1+d6", To: odd.DEX},
		"d8+d8 damage, keep the higher": {Damage: "d8+d8", KeepHigher: true},
		"d6 damage, ignores Armour":     {Damage: "d6", IgnoreArmour: true},
	} {
		if got := effectLine(e).Plain(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
