package rules_test

import (
	"testing"

	"oddbot/rules"
	"oddbot/rules/arcana"
	"oddbot/rules/company"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
)

const passes, fails = 1, 20

func lucky(t *testing.T) *arena {
	a := newArena(t)
	a.toku.Rerolls = 2
	return a
}

// offer is the one Reroll that the last action offered.
func (a *arena) offer() odd.ID {
	a.Helper()
	offers := toldIn[odd.MayReroll](a)
	if len(offers) != 1 {
		a.Fatalf("got the offers %+v, want one", offers)
	}
	return offers[0].Roll
}

func (a *arena) noOffer() {
	a.Helper()
	if offers := toldIn[odd.MayReroll](a); len(offers) > 0 {
		a.Fatalf("got the offers %+v, want none", offers)
	}
}

func (a *arena) reroll(id odd.ID) deed {
	return func(s *odd.Scene) error {
		open, err := a.OpenRoll(id)
		if err != nil {
			return err
		}
		return a.Reroll(s, open)
	}
}

func (a *arena) risk(onFail odd.Effect) deed {
	return func(s *odd.Scene) error {
		return a.Save(s, rules.Peril{Ability: odd.DEX, OnFail: &odd.Hazard{Effect: onFail}}, odd.Creatures{a.toku}, 0)
	}
}

func TestARerolledCriticalDamageSaveKeepsTheWoundAndTakesBackTheRest(t *testing.T) {
	a := lucky(t)
	a.swallows()
	a.do(a.attack(a.rat, a.toku), 6, fails)
	a.do(a.reroll(a.offer()), 8)
	a.want(a.toku, 0, 8, "")
	if a.toku.Has("swallowed") || a.toku.Rerolls != 1 {
		t.Errorf("got %v and %d Rerolls", a.toku.Conditions, a.toku.Rerolls)
	}
}

func TestARerollIsAgainstTheScoreAsItWasAndTheNewResultStands(t *testing.T) {
	a := lucky(t)
	a.do(a.risk(odd.Effect{Damage: "6", To: odd.DEX}), fails)
	a.do(a.reroll(a.offer()), 10)
	if a.toku.DEX.Now != 10 {
		t.Errorf("got DEX %s", a.toku.DEX)
	}

	a = lucky(t)
	a.do(a.risk(odd.Effect{Damage: "d6"}), fails, 3)
	first := a.offer()
	a.do(a.reroll(first), 11)
	a.noOffer()
	a.want(a.toku, 1, 10, "")
	a.refused(a.reroll(first), "That roll stands")
}

func TestARerollCanTakeBackADeath(t *testing.T) {
	a := lucky(t)
	a.toku.Conditions = []odd.Condition{{Name: "poisoned"}}
	a.do(a.risk(odd.Effect{Damage: "40"}), fails)
	a.do(a.reroll(a.offer()), passes)
	a.want(a.toku, 4, 10, "")
	if !a.toku.Has("poisoned") {
		t.Error("dying and coming back cured the poison")
	}
}

func TestEitherOfTwoFailedSavesCanBeRerolled(t *testing.T) {
	a := lucky(t)
	a.do(a.risk(odd.Effect{Damage: "6"}), fails, fails)
	offers := toldIn[odd.MayReroll](a)
	if len(offers) != 2 || offers[0].Ability != odd.STR || offers[1].Ability != odd.DEX {
		t.Fatalf("got %+v", offers)
	}
	a.do(a.reroll(offers[1].Roll), fails)
	a.do(a.reroll(offers[0].Roll), passes)
	a.want(a.toku, 0, 8, "")
}

func TestARerolledAttackReplacesTheFirst(t *testing.T) {
	a := lucky(t)
	a.do(a.attack(a.toku, a.rat), 3)
	a.do(a.reroll(a.offer()), 2)
	a.want(a.rat, 2, 10, "")
	a.noOffer()

	a.do(a.attack(a.toku, nil), 1)
	a.do(a.reroll(a.offer()), 5)
	if swung := toldIn[odd.Swung](a); len(swung) != 1 || swung[0].Damage != 5 {
		t.Errorf("got %+v", swung)
	}
}

func TestARerolledBombIsNotSpentTwice(t *testing.T) {
	a := lucky(t)
	a.toku.Items = []odd.Item{{ID: "bomb", Count: 2, Consumable: true, Effect: odd.Effect{Damage: "d12", Reach: odd.Area}}}
	a.do(func(s *odd.Scene) error {
		return a.Use(s, arcana.Use{By: a.toku, Item: a.toku.Items[0], Targets: odd.Creatures{a.rat}})
	}, 1)
	a.do(a.reroll(a.offer()), 4)
	a.want(a.rat, 0, 10, "")
	if a.toku.Items[0].Count != 1 {
		t.Errorf("%d bombs are left", a.toku.Items[0].Count)
	}
}

func TestNoRerollIsOfferedWhereItCouldGainNothing(t *testing.T) {
	a := lucky(t)
	a.do(a.risk(odd.Effect{Damage: "1"}), passes)
	a.noOffer()
	a.do(a.attack(a.uthred, a.rat), 1) // he holds none
	a.noOffer()
	a.do(a.attack(a.toku, a.rat), 6, passes) // the best that the die shows
	a.noOffer()
	a.do(a.attack(a.toku, a.rat), 1, fails) // it fell
	a.noOffer()
}

func TestARollStandsOncePlayHasMovedOn(t *testing.T) {
	for name, moveOn := range map[string]func(*arena){
		"its target is hit again": func(a *arena) { a.do(a.attack(a.uthred, a.rat), 1) },
		"its maker rolls again":   func(a *arena) { a.do(a.risk(odd.Effect{}), passes) },
		"time passes":             func(a *arena) { a.do(func(s *odd.Scene) error { return a.ShortRest(s, nil) }) },
		"its target has gone":     func(a *arena) { a.Remove(a.rat) },
	} {
		t.Run(name, func(t *testing.T) {
			a := lucky(t)
			a.do(a.attack(a.toku, a.rat), 1)
			offer := a.offer()
			moveOn(a)
			a.refused(a.reroll(offer), "That roll stands")
		})
	}
}

func TestARerollInAGroupSaveOutlastsTheOthersRolls(t *testing.T) {
	a := lucky(t)
	a.add("Ezekiel", odd.Explorer)
	peril := rules.Peril{Ability: odd.DEX, OnFail: &odd.Hazard{Effect: odd.Effect{Damage: "2"}}}
	a.do(func(s *odd.Scene) error { return a.AskSave(s, peril, a.Characters(), prompt.Terms{}) })
	save := a.Saves[0]
	roll := func(who *odd.Creature) deed {
		return func(s *odd.Scene) error {
			_, _, err := a.RollGroupSave(s, save.ID, func(c *odd.Creature) bool { return c == who })
			return err
		}
	}
	a.do(roll(a.toku), fails)
	offer := a.offer()
	a.do(roll(a.uthred), fails)
	a.do(a.reroll(offer), passes)
	a.want(a.toku, 4, 10, "")
	a.want(a.uthred, 2, 10, "")
	if !a.Saves[0].Answers[a.toku.ID].Passed {
		t.Error("the group's Save still shows the first roll")
	}
}

func TestARerolledSaveWinsWhatWasAtStake(t *testing.T) {
	a := lucky(t)
	redo := func() {
		t.Helper()
		a.do(a.reroll(a.offer()), passes)
		a.toku.Rerolls = 2
	}
	a.do(func(s *odd.Scene) error { return a.Reaction(s, a.toku, 0) }, fails)
	redo()
	if !a.narrated("fair first impression") {
		t.Error("the impression stayed bad")
	}

	a.do(a.start(rules.Opening{}), fails)
	redo()
	if a.Fight.Acting() != fight.Party || a.Fight.Round() != 1 {
		t.Errorf("got %+v", a.Fight)
	}

	a.toku.Conditions = []odd.Condition{{Name: "burning", Save: odd.WIL, Damage: "2"}}
	a.do(a.NextTurn)
	a.do(a.NextTurn, fails)
	redo()
	a.want(a.toku, 4, 10, "")
	if a.toku.Has("burning") {
		t.Error("still burning")
	}

	a.do(func(s *odd.Scene) error { return a.Flee(s, odd.Creatures{a.toku}, 0) }, fails)
	redo()
	if !a.toku.Fled {
		t.Error("still pursued")
	}
}

func TestWhoWentFirstIsSettledOnceTheFoesHaveActed(t *testing.T) {
	a := lucky(t)
	a.do(a.start(rules.Opening{}), fails)
	offer := a.offer()
	a.do(a.NextTurn)
	a.refused(a.reroll(offer), "That roll stands")
}

func TestALeadersRerollRalliesAUnit(t *testing.T) {
	a := lucky(t)
	guard := loneUnit(company.Force{ID: "guard"})
	guard.Company.Forces = []*company.Force{guard.Force}
	a.Companies.Companies = []*company.Company{guard.Company}
	a.do(func(s *odd.Scene) error { return company.Nerve(s, guard, a.toku, 0) }, fails)
	routed := guard.Force.Routed
	a.do(a.reroll(a.offer()), passes)
	if !routed || guard.Force.Routed {
		t.Errorf("routed at first: %t, and after the Reroll: %t", routed, guard.Force.Routed)
	}
}

func TestABendingCanBeRerolledUnlessItHasGoneOffAtSomeone(t *testing.T) {
	a := lucky(t)
	ray := odd.Item{ID: "ray", Name: "Ray", Tier: odd.Starting, Effect: odd.Effect{Damage: "1"}}
	bend := func(targets ...*odd.Creature) deed {
		return func(s *odd.Scene) error {
			return a.Bend(s, arcana.Use{By: a.toku, Item: ray, Targets: targets}, "to warm the soup", 0)
		}
	}
	a.do(bend(a.rat), fails)
	a.noOffer()
	a.do(bend(), fails)
	a.do(a.reroll(a.offer()), passes)
	if !a.narrated("The Arcanum bends after all.") || a.toku.Rerolls != 1 {
		t.Errorf("the Reroll won nothing, and left %d", a.toku.Rerolls)
	}
}

func TestALoneAttackOnAUnitCanBeRerolledUntilTheUnitChanges(t *testing.T) {
	a := lucky(t)
	guards := &company.Force{ID: "guards", Name: "Guards", Kind: company.Unit, HP: odd.Full(7), Size: odd.Full(20)}
	watch := &company.Company{Name: "Watch", Members: 20, Enemy: true, Forces: []*company.Force{guards}}
	a.Companies.Companies = []*company.Company{watch}
	charge := func(by *odd.Creature) deed {
		return func(s *odd.Scene) error {
			return a.Battle(s, company.Assault{By: company.Combatant{Creature: by}, Target: company.Combatant{Company: watch, Force: guards}, Weapon: by.UsualWeapon()})
		}
	}
	a.do(charge(a.toku), 2)
	a.do(a.reroll(a.offer()), 1)
	a.noOffer()
	if guards.HP.Now != 6 || a.toku.Rerolls != 1 {
		t.Fatalf("got HP %s and %d Rerolls", guards.HP, a.toku.Rerolls)
	}
	a.do(charge(a.toku), 1)
	offer := a.offer()
	a.do(charge(a.uthred), 1)
	a.refused(a.reroll(offer), "That roll stands")
}
