package odd

import (
	"testing"

	"oddbot/rules/dice"
)

func person(str, hp, armour int) *Creature {
	return &Creature{ID: NewID(), Name: "Ralf", Kind: Explorer, Body: Body{STR: Full(str), DEX: Full(10), HP: Full(hp), Armour: armour}, WIL: Full(10)}
}

func sceneOf(faces []int, creatures ...*Creature) *Scene {
	return &Scene{World: &World{Creatures: creatures}, Dice: dice.Scripted(faces...)}
}

func TestSaves(t *testing.T) {
	for _, c := range []struct {
		face, score int
		passes      bool
	}{{12, 12, true}, {13, 12, false}, {1, 0, true}, {20, 20, false}} {
		if Passes(c.face, c.score) != c.passes {
			t.Errorf("%d against %d: want passes = %t", c.face, c.score, c.passes)
		}
	}
}

// The scripted dice panic if a Save is rolled that the case does not list.
func TestHarm(t *testing.T) {
	for name, c := range map[string]struct {
		armour  int
		blow    Blow
		saves   []int
		hp, str int
		plight  Plight
	}{
		"Armour comes off first":             {1, Blow{Damage: 4}, nil, 2, 12, ""},
		"Armour can stop it all":             {3, Blow{Damage: 2}, nil, 5, 12, ""},
		"some blows ignore Armour":           {3, Blow{Damage: 2, IgnoreArmour: true}, nil, 3, 12, ""},
		"exactly 0 HP calls for no Save":     {0, Blow{Damage: 5}, nil, 0, 12, ""},
		"the rest comes off STR":             {0, Blow{Damage: 7}, []int{10}, 0, 10, ""},
		"the Save is against what is left":   {0, Blow{Damage: 7}, []int{11}, 0, 10, CriticalDamage},
		"STR 0 is death, with no Save":       {0, Blow{Damage: 40}, nil, 0, 0, Dead},
		"a blow that spares leaves 1 of STR": {0, Blow{Damage: 40, Spares: true}, []int{1}, 0, 1, ""},
	} {
		victim := person(12, 5, c.armour)
		sceneOf(c.saves, victim).Harm(victim, c.blow)
		if victim.HP.Now != c.hp || victim.STR.Now != c.str || victim.Plight() != c.plight {
			t.Errorf("%s: got HP %s, STR %s, %q", name, victim.HP, victim.STR, victim.Plight())
		}
	}
}

func TestTheFallenAreHitEnhancedAndSaveNoMore(t *testing.T) {
	attacker, victim := person(10, 3, 0), person(15, 0, 0)
	victim.Critical = &Critical{}
	if err := sceneOf([]int{12}, attacker, victim).Attack(Attack{By: attacker, Weapon: attacker.UsualWeapon()}, victim); err != nil || victim.STR.Now != 3 {
		t.Errorf("got STR %s, %v", victim.STR, err)
	}
}

func TestWhichDiceAnAttackRolls(t *testing.T) {
	weapon := func(f dice.Formula) Item { return Item{Effect: Effect{Damage: f}} }
	bomb := Item{Consumable: true, Effect: Effect{Damage: "d12"}}
	inferno := Item{Tier: Greater, Effect: Effect{Damage: "d10"}}
	ray := Item{Tier: Starting, Weapon: true, Effect: Effect{Damage: "d8"}}
	shell, dust, helpless := Guard{ImpairsBelow: dice.D12}, Guard{ImpairsBelow: dice.D100}, Guard{Helpless: true}
	for name, c := range map[string]struct {
		weapon Item
		called Mode
		target Guard
		want   dice.Formula
	}{
		"Impaired":                           {weapon("d10"), Impaired, Guard{}, "d4"},
		"Enhanced":                           {weapon("d6"), Enhanced, Guard{}, "d12"},
		"the two cancel":                     {weapon("d8"), Impaired, helpless, "d8"},
		"Enhanced never lowers a die":        {weapon("d20"), Enhanced, Guard{}, "d20"},
		"a small die on a shell":             {weapon("d10"), "", shell, "d4"},
		"a d12 on a shell":                   {weapon("d12"), "", shell, "d12"},
		"an Arcanum on a shell":              {inferno, "", shell, "d4"},
		"a bomb on dust":                     {bomb, "", dust, "d4"},
		"an Arcanum on dust":                 {ray, "", dust, "d8"},
		"an Arcanum that is a weapon":        {ray, "", helpless, "d12"},
		"any other Arcanum rolls as printed": {inferno, Enhanced, helpless, "d10"},
		"twin knives keep the higher":        {weapon("d6+d6"), "", Guard{}, dice.Formula("d6+d6").Highest()},
		"two dice of a kind are a sum":       {weapon("2d6"), "", Guard{}, "2d6"},
	} {
		if _, got := (Attack{By: person(10, 1, 0), Weapon: c.weapon, Mode: c.called}).settle(c.target); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestOnlyTheBestArmourCountsAndAMountAddsOne(t *testing.T) {
	c := person(10, 1, 0)
	c.Items, c.Mounted = []Item{{Armour: 1}, {Armour: 1}}, true
	if got := c.Protection(); got != 2 {
		t.Errorf("got %d, want 2", got)
	}
	c.Conditions = []Condition{{Armour: 3}}
	if c.Protection() != 3 {
		t.Errorf("got %d, want the cap of 3", c.Protection())
	}
}

func TestScoreLossSkipsHPAndTheSave(t *testing.T) {
	for ability, want := range map[Ability]Plight{STR: Dead, DEX: Paralysed, WIL: Broken} {
		c := person(10, 5, 3)
		if sceneOf(nil, c).Lose(c, ability, 15, ""); c.Plight() != want || c.HP.Now != 5 {
			t.Errorf("%s: got %q with HP %s", ability, c.Plight(), c.HP)
		}
	}
}

func TestADiseaseHoldsItsPointsUntilAFullRest(t *testing.T) {
	c := person(10, 5, 0)
	c.STR.Now, c.Conditions = 4, []Condition{{Name: "Lemon Rot", Withholds: map[Ability]int{STR: 4}}}
	s := sceneOf(nil, c)
	if s.Heal(c, STR, 10); c.STR.Now != 6 {
		t.Errorf("healed to %s, want 6", c.STR)
	}
	if s.FullRest(c); c.STR.Now != 10 || len(c.Conditions) > 0 {
		t.Errorf("rested to %s with %v", c.STR, c.Conditions)
	}
}
