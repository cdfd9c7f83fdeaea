package rules_test

import (
	"errors"
	"fmt"
	"testing"

	"oddbot/rules"
	"oddbot/rules/arcana"
	"oddbot/rules/company"
	"oddbot/rules/dice"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
)

// bySize is dice of which each size always shows the same face, so that an extra roll shifts none of the others.
type bySize map[dice.Die]int

func (faces bySize) Roll(d dice.Die) int { return faces[d] }

// duel is one attack, in a game of its own.
type duel struct {
	rules.Game
	scene  *odd.Scene
	attack odd.Attack
	target *odd.Creature
}

// newDuel makes the same duel for the same seed.
func newDuel(seed uint64) *duel {
	r := dice.Seeded(seed)
	oneIn := func(n dice.Die) bool { return r.Roll(n) == 1 }
	weapon := odd.Item{ID: "weapon", Name: "weapon"}
	weapon.Damage = dice.Pick(r, []dice.Formula{"d4", "d6", "d8", "d10", "d12", "d20", "d6+d6", "2d6", "d8+1"})
	weapon.IgnoreArmour = oneIn(5)
	if oneIn(4) {
		weapon.Critical = &odd.Effect{Damage: "d6", To: odd.DEX}
	}
	by := odd.Monster{Name: "Attacker"}.Make(r, odd.Foe)
	by.ID = "attacker"
	if oneIn(3) {
		by.Conditions = append(by.Conditions, odd.Condition{Name: "Blinded", Impairs: true})
	}
	if oneIn(3) {
		by.Conditions = append(by.Conditions, odd.Condition{Name: "sunblessed", Until: odd.UntilAttack})
	}
	target := odd.Monster{Name: "Target", STR: "3d6", HP: "d8", Armour: r.Roll(4) - 1}.Make(r, odd.Explorer)
	target.ID = "target"
	target.Nature.ImpairsBelow = dice.Pick(r, []dice.Die{0, 0, dice.D12, dice.D100})
	target.Nature.Immune = oneIn(8)
	if oneIn(4) {
		target.Conditions = []odd.Condition{{Name: "unconscious", Helpless: true}}
	} else if oneIn(6) {
		target.Critical = &odd.Critical{}
	}
	faces := bySize{}
	for _, d := range []dice.Die{4, 6, 8, 10, 12, 20} {
		faces[d] = r.Roll(d)
	}
	d := &duel{target: target}
	d.attack = odd.Attack{By: by, Weapon: weapon, Mode: dice.Pick(r, []odd.Mode{"", "", odd.Impaired, odd.Enhanced})}
	d.Creatures = odd.Creatures{by, target}
	d.scene = &odd.Scene{World: &d.World, Dice: faces}
	d.arm(func(*odd.Item) {})
	return d
}

func (d *duel) arm(change func(*odd.Item)) {
	change(&d.attack.Weapon)
	d.attack.By.Items = []odd.Item{d.attack.Weapon}
}

func (d *duel) use() error {
	return d.Use(d.scene, arcana.Use{By: d.attack.By, Item: d.attack.Weapon, Targets: odd.Creatures{d.target}, Mode: d.attack.Mode})
}

func (d *duel) result() string {
	return fmt.Sprintf("%+v, %q, still sunblessed: %t", d.target.Body, d.target.Plight(), d.attack.By.Has("sunblessed"))
}

func loneUnit(f company.Force) company.Combatant {
	f.Name, f.Kind = "Unit", company.Unit
	f.Size = odd.Full(1)
	return company.Combatant{Company: &company.Company{}, Force: &f}
}

// The ways of making an attack. Each is the same attack only where it fits: a ruling tells some of them apart.
var ways = map[string]struct {
	fits func(*duel) bool
	play func(*duel) error
}{
	"a used weapon": {func(*duel) bool { return true }, (*duel).use},
	"a roll applied later": {func(*duel) bool { return true }, func(d *duel) error {
		if err := d.Attack(d.scene, d.attack, nil); err != nil {
			return err
		}
		swung := toldIn[odd.Swung](&arena{scene: d.scene})[0]
		return d.ApplyAttack(d.scene, d.attack, d.target, swung.Damage)
	}},
	"a bomb": {func(d *duel) bool { return !d.target.Nature.Immune }, func(d *duel) error {
		d.arm(func(i *odd.Item) { i.Consumable, i.Reach = true, odd.Area })
		return d.use()
	}},
	"an Arcanum that is a weapon": {arcanaFit, func(d *duel) error {
		d.arm(func(i *odd.Item) { i.Tier, i.Weapon = odd.Starting, true })
		return d.use()
	}},
	"any other Arcanum": {func(d *duel) bool {
		return arcanaFit(d) && d.attack.Mode == "" && !d.attack.By.Has("Blinded") && d.target.CanAct()
	}, func(d *duel) error {
		d.arm(func(i *odd.Item) { i.Tier = odd.Greater })
		return d.use()
	}},
	"a volley": {func(d *duel) bool { return d.target.CanAct() }, func(d *duel) error {
		d.Fight.Begin(d.scene, fight.Foes)
		return d.Volley(d.scene, rules.Volley{Mode: d.attack.Mode})
	}},
	"a Unit in a battle": {func(d *duel) bool {
		return len(d.attack.By.Conditions) == 0 && d.attack.Weapon.Critical == nil && !d.attack.Weapon.IgnoreArmour
	}, func(d *duel) error {
		by := loneUnit(company.Force{Damage: d.attack.Weapon.Damage})
		return d.Battle(d.scene, company.Assault{By: by, Target: company.Combatant{Creature: d.target}, Mode: d.attack.Mode})
	}},
}

func arcanaFit(d *duel) bool {
	return !d.target.Nature.Immune && d.target.Nature.ImpairsBelow <= dice.D20
}

func TestEveryWayOfMakingAnAttackGivesTheSameResult(t *testing.T) {
	tried := map[string]int{}
	for seed := range uint64(1500) {
		direct := newDuel(seed)
		if err := direct.Attack(direct.scene, direct.attack, direct.target); err != nil {
			t.Fatal(err)
		}
		for name, way := range ways {
			d := newDuel(seed)
			if !way.fits(d) {
				continue
			}
			tried[name]++
			if err := way.play(d); err != nil || d.result() != direct.result() {
				t.Fatalf("seed %d, %s: got %s, %v\nwant %s", seed, name, d.result(), err, direct.result())
			}
		}
	}
	for name := range ways {
		if tried[name] < 100 {
			t.Errorf("%s was tried only %d times", name, tried[name])
		}
	}
}

func TestAUnitLosesTheHPThatACreatureWould(t *testing.T) {
	for seed := range uint64(500) {
		direct, d := newDuel(seed), newDuel(seed)
		direct.target.Nature, direct.target.Conditions, direct.target.Critical = odd.Nature{}, nil, nil
		unit := loneUnit(company.Force{HP: d.target.HP, Armour: d.target.Armour})
		assault := company.Assault{By: company.Combatant{Creature: d.attack.By}, Target: unit, Weapon: d.attack.Weapon, Mode: d.attack.Mode}
		if err := errors.Join(direct.Attack(direct.scene, direct.attack, direct.target), d.Battle(d.scene, assault)); err != nil {
			t.Fatal(err)
		}
		if unit.Force.HP != direct.target.HP || d.attack.By.Has("sunblessed") {
			t.Fatalf("seed %d: the Unit has HP %s, and the creature %s", seed, unit.Force.HP, direct.target.HP)
		}
	}
}

func TestARollAppliedToTheDustHagIsRolledAgainAsAD4(t *testing.T) {
	a := newArena(t)
	a.rat.Nature.ImpairsBelow = dice.D100
	attack := odd.Attack{By: a.toku, Weapon: odd.Item{Effect: odd.Effect{Damage: "d12"}}}
	a.do(func(s *odd.Scene) error { return a.Attack(s, attack, nil) }, 12)
	a.do(func(s *odd.Scene) error { return a.ApplyAttack(s, attack, a.rat, 12) }, 3)
	a.want(a.rat, 1, 10, "")
}

func TestTwinKnivesKeepTheHigher(t *testing.T) {
	a := newArena(t)
	a.toku.Items[0].Damage = "d6+d6"
	a.do(a.attack(a.toku, a.rat), 2, 3)
	a.want(a.rat, 1, 10, "")
}

func TestNoAttackReachesIntoAnotherRoomOrAfterTheFled(t *testing.T) {
	a := newArena(t)
	a.rat.HP = odd.Full(20)
	a.sendAhead(a.toku)
	a.forbidden(a.attack(a.toku, a.rat), "another place", 1)
	a.forbidden(func(s *odd.Scene) error {
		return a.ApplyAttack(s, odd.Attack{By: a.toku, Weapon: a.toku.UsualWeapon()}, a.rat, 1)
	}, "another place")
	a.do(a.attack(a.uthred, a.rat), 1)
	a.rat.Fled = true
	a.forbidden(a.attack(a.uthred, a.rat), "has fled", 1)
	a.want(a.rat, 16, 10, "")
}

func TestOneDieNeverServesTwoSaves(t *testing.T) {
	a := newArena(t)
	both := odd.Creatures{a.toku, a.uthred}
	bomb := odd.Item{ID: "bomb", Consumable: true, Effect: odd.Effect{Damage: "d12", Reach: odd.Area}}
	a.rat.Items = append(a.rat.Items, bomb)
	for _, do := range []deed{
		func(s *odd.Scene) error { return a.Spring(s, odd.Hazard{Effect: bomb.Effect}, both, 1) },
		func(s *odd.Scene) error { return a.Save(s, rules.Peril{Ability: odd.DEX}, both, 1) },
		func(s *odd.Scene) error { return a.Flee(s, both, 1) },
		func(s *odd.Scene) error {
			return a.Use(s, arcana.Use{By: a.rat, Item: bomb, Hand: odd.Hand{Save: 1}, Targets: both})
		},
	} {
		a.refused(do, "One die")
	}

	// The hand-thrown 20 fails the weapon's own Save, and the STR Save that follows is rolled.
	tusk := odd.Item{Effect: odd.Effect{Damage: "d6", Save: odd.DEX}}
	a.do(func(s *odd.Scene) error {
		return a.Attack(s, odd.Attack{By: a.rat, Weapon: tusk, Hand: odd.Hand{Save: 20}}, a.toku)
	}, 6, 1)
	a.want(a.toku, 0, 8, "")
}
