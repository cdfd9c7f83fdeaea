package odds

import (
	"math"
	"testing"

	"oddbot/rules/odd"
)

func TestTheOddsOfAnAttack(t *testing.T) {
	// A d6 on 3 HP and STR 3: a 4 leaves STR 2, a 5 leaves STR 1, and a 6 kills.
	by := odd.Monster{}.Make(nil, odd.Foe)
	got, err := OfAttack(odd.Attack{By: by, Weapon: by.UsualWeapon()}, odd.Monster{STR: "3", HP: "3"}.Make(nil, odd.Explorer))
	want := Odds{"d6", 3.0 / 6, (0.9 + 0.95 + 1) / 6, 1.0 / 6}
	if err != nil || math.Abs(got.Wound-want.Wound)+math.Abs(got.Critical-want.Critical)+math.Abs(got.Death-want.Death) > 1e-9 {
		t.Errorf("got %+v, %v, want %+v", got, err, want)
	}
}
