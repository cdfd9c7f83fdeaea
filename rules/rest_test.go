package rules_test

import (
	"testing"

	"oddbot/rules"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
	"oddbot/rules/sheet"
)

func (a *arena) tend(patient *odd.Creature, helpers ...*odd.Creature) deed {
	return func(s *odd.Scene) error { return a.Tend(s, patient, helpers) }
}

func (a *arena) shortRest(s *odd.Scene) error { return a.ShortRest(s, nil) }
func (a *arena) fullRest(s *odd.Scene) error  { return a.FullRest(s, nil) }

func felled(t *testing.T) *arena {
	a := newArena(t)
	a.do(a.damage("6", a.toku), 20)
	return a
}

func TestCriticalDamageTakesTendingAndThenARest(t *testing.T) {
	a := felled(t)
	a.do(a.shortRest)
	a.want(a.toku, 0, 8, odd.CriticalDamage)
	a.do(a.tend(a.toku, a.uthred))
	a.refused(func(s *odd.Scene) error { return a.Succumb(s, a.toku) }, "has been tended")
	a.do(a.shortRest)
	a.want(a.toku, 4, 8, "")
	a.do(a.fullRest)
	a.want(a.toku, 4, 10, "")
	if a.Time != odd.Week+2*odd.Turn {
		t.Errorf("%d minutes have passed", a.Time)
	}
}

func TestTendingTakesAnAllyWhoCanGetAtThePatient(t *testing.T) {
	a := felled(t)
	a.forbidden(a.tend(a.toku, a.toku, a.add("Mule", odd.Beast)), "can't tend themselves")

	a = felled(t)
	a.uthred.Conditions = []odd.Condition{{Name: "unconscious", Helpless: true}}
	a.forbidden(a.tend(a.toku, a.uthred), "on their feet")

	a = felled(t)
	a.sendAhead(a.uthred)
	a.forbidden(a.tend(a.toku, a.uthred), "another place")

	a = newArena(t)
	a.swallows()
	a.do(a.attack(a.rat, a.toku), 6, 20)
	a.forbidden(a.tend(a.toku, a.uthred), "swallowed")
}

func TestNobodyRestsUntilTheFightIsWon(t *testing.T) {
	for _, first := range []fight.Side{fight.Party, fight.Foes} {
		a := newArena(t)
		a.do(a.start(rules.Opening{First: first}))
		a.forbidden(a.shortRest, "middle of a fight")
		a.forbidden(a.fullRest, "middle of a fight")
		a.do(a.damage("40", a.rat))
		a.do(a.shortRest)
	}
}

func TestAConditionLastsItsRoundsAndAHazardGoesOnWithoutAFight(t *testing.T) {
	a := newArena(t)
	vines := odd.Hazard{Name: "Vines", Effect: odd.Effect{Condition: &odd.Condition{Name: "held", Damage: "d6"}}}
	a.do(func(s *odd.Scene) error { return a.Spring(s, vines, odd.Creatures{a.uthred}, 0) })
	a.do(func(s *odd.Scene) error { return a.AnotherRound(s, "held", a.Party()) }, 3)
	a.want(a.uthred, 1, 10, "")
	a.Remove(a.uthred)

	a.do(a.start(rules.Opening{First: fight.Foes}))
	a.do(func(s *odd.Scene) error { return a.Afflict(s, a.toku, odd.Condition{Name: "UNCONSCIOUS", Rounds: 1}) })
	for _, want := range []odd.Plight{odd.Helpless, odd.Helpless, ""} {
		a.do(a.NextTurn)
		a.want(a.toku, 4, 10, want)
	}
}

func (a *arena) edit(c *odd.Creature, e sheet.Edit) deed {
	return func(s *odd.Scene) error { return a.Edit(s, c, e) }
}

func TestAnEditFixesSlipsButWinsNothing(t *testing.T) {
	a := felled(t)
	a.forbidden(a.edit(a.toku, sheet.Edit{Footing: sheet.OnTheirFeet}), "Critical Damage")
	a.do(a.edit(a.toku, sheet.Edit{STR: &sheet.ScoreEdit{Now: -20, Relative: true}, HP: &sheet.ScoreEdit{Now: 6}}))
	a.want(a.toku, 6, 0, odd.Dead)
	a.forbidden(a.edit(a.toku, sheet.Edit{Footing: sheet.OnTheirFeet}), "is dead")
	a.want(a.toku, 6, 1, "")
	a.forbidden(a.edit(a.toku, sheet.Edit{Level: new(2)}), "Levels")
	a.forbidden(a.edit(a.toku, sheet.Edit{Expeditions: new(5)}), "Levels")
	a.forbidden(a.edit(a.toku, sheet.Edit{Rerolls: new(2)}), "Rerolls")
	a.do(a.edit(a.toku, sheet.Edit{Level: new(1), Rerolls: new(0)}))
}

func TestAFoesEditIsSecret(t *testing.T) {
	a := newArena(t)
	a.do(a.edit(a.rat, sheet.Edit{Damage: "d10", Name: new("Rat King"), Hidden: new(true)}))
	if len(toldIn[sheet.Edited](a)) > 0 || a.narrated("King") || a.rat.UsualWeapon().Damage != "d10" {
		t.Errorf("got %+v", a.scene.Events)
	}
}
