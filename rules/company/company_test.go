package company

import (
	"testing"

	"oddbot/rules/dice"
	"oddbot/rules/money"
	"oddbot/rules/odd"
)

func unit(size, hp int) Combatant {
	return Combatant{Company: &Company{Members: size}, Force: &Force{Name: "Unit", Kind: Unit, Size: odd.Full(size), HP: odd.Full(hp), Damage: "d8"}}
}

func scene(faces ...int) *odd.Scene {
	return &odd.Scene{World: &odd.World{}, Dice: dice.Scripted(faces...)}
}

func TestCasualties(t *testing.T) {
	for _, c := range []struct{ attackers, defenders, face, left int }{
		{500, 400, 7, 250}, // the rulebook's: 500 / 10 × 3
		{15, 10, 5, 9},     // rounded down
		{20, 10, 12, 0},    // at two to one the die is a d12, and no more fall than there are
		{500, 400, 4, 400}, // HP takes it all
	} {
		target := unit(c.defenders, 4)
		if err := Battle(scene(c.face), Assault{By: unit(c.attackers, 3), Target: target}); err != nil || target.Force.Size.Now != c.left {
			t.Errorf("%+v: %s are left, %v", c, target.Force.Size, err)
		}
	}
}

func TestAStructureJudgesTheDieThatIsRolled(t *testing.T) {
	for name, c := range map[string]struct {
		damage dice.Formula
		mode   odd.Mode
		faces  []int
		hp     int
	}{
		"muskets do nothing, however many": {"d8", "", nil, 15},
		"Enhanced muskets roll a d12":      {"d8", odd.Enhanced, []int{10}, 8},
		"a cannon works":                   {"d12", "", []int{10}, 8},
		"an Impaired cannon does not":      {"d12", odd.Impaired, nil, 15},
	} {
		fort := Combatant{Company: &Company{}, Force: &Force{Kind: Structure, HP: odd.Full(15), Armour: 3}}
		guns := unit(500, 3)
		guns.Force.Damage = c.damage
		if err := Battle(scene(c.faces...), Assault{By: guns, Target: fort, Mode: c.mode}); err != nil || fort.Force.HP.Now != c.hp {
			t.Errorf("%s: got HP %s, %v", name, fort.Force.HP, err)
		}
	}
}

func TestGrowth(t *testing.T) {
	for members, want := range map[int]int{1: 1, 5: 7, 600: 700} {
		c := Company{Members: members}
		if err := c.Month(scene(), Growth); err != nil || c.Members != want {
			t.Errorf("%d grew to %d, want %d", members, c.Members, want)
		}
	}
}

func TestCompaniesShareAMonth(t *testing.T) {
	s, first, second := scene(), &Company{Members: 3}, &Company{}
	for _, c := range []*Company{first, second, first} {
		if err := c.Month(s, Funds); err != nil {
			t.Fatal(err)
		}
	}
	if s.Time != 2*odd.Month || first.Treasury != 6*money.Shilling {
		t.Errorf("got day %d and %s", s.Time.Day(), first.Treasury)
	}
}

func TestAUnitsLeaderSavesOnlyWithTheBetterWILAndACaptainAlways(t *testing.T) {
	coward := odd.Monster{WIL: "4"}.Make(nil, odd.Explorer)
	troops := unit(10, 3)
	troops.Force.WIL = 5
	if err := Nerve(scene(10), troops, coward, 0); err != nil || troops.Force.Routed {
		t.Errorf("a Unit with WIL 10 was routed on a 10: %v", err)
	}
	s, ship := scene(10), Combatant{Company: &Company{}, Force: &Force{Kind: Ship, HP: odd.Full(4)}}
	if err := Nerve(s, ship, coward, 0); err != nil || s.Events[0].(odd.Saved).Passed {
		t.Errorf("a Captain with WIL 4 passed on a 10: %v", err)
	}
}

func TestOnlySoManyMembersCanFight(t *testing.T) {
	for _, c := range []struct {
		size, hp int
		allowed  bool
	}{{5, SoldierHP, true}, {6, SoldierHP, false}, {25, ConscriptHP, true}, {26, ConscriptHP, false}} {
		town := Company{Members: 100}
		err := town.Raise(scene(), Force{Name: "Watch", Size: odd.Full(c.size), HP: odd.Full(c.hp)})
		if (err == nil) != c.allowed {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
