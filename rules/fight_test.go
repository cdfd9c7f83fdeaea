package rules_test

import (
	"testing"

	"oddbot/rules"
	"oddbot/rules/career"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
)

func TestTheBestDEXThatFacesTheFoesSavesToGoFirst(t *testing.T) {
	a := newArena(t)
	a.add("Pip", odd.Companion).DEX = odd.Full(15)
	a.uthred.DEX = odd.Full(18)
	a.sendAhead(a.uthred)
	a.do(a.start(rules.Opening{}), 15)
	if saves := toldIn[odd.Saved](a); saves[0].Who != "Pip" || a.Fight.Acting() != fight.Party {
		t.Errorf("got %+v, and %s first", saves, a.Fight.Acting())
	}
	a.refused(a.start(rules.Opening{}), "already going on")
}

func TestTheHelplessDoNotLead(t *testing.T) {
	a := newArena(t)
	a.toku.Critical = &odd.Critical{}
	a.forbidden(func(s *odd.Scene) error { return a.Reaction(s, a.toku, 0) }, "can't lead", 1)
	a.forbidden(a.start(rules.Opening{Leader: a.toku}), "can't lead", 11)
	if a.Fight.Acting() != fight.Foes {
		t.Error("a failed Save let the party go first")
	}
}

func TestAVolleySpreadsOverThePartyAndHandsTheTurnBack(t *testing.T) {
	a := newArena(t)
	a.add("Rat 2", odd.Foe)
	a.refused(a.volley(rules.Volley{}), "No fight")
	a.do(a.start(rules.Opening{First: fight.Party}))
	a.do(a.volley(rules.Volley{}), 1, 2)
	a.want(a.toku, 3, 10, "")
	a.want(a.uthred, 2, 10, "")
	if a.Fight.Acting() != fight.Party || a.Fight.Round() != 2 {
		t.Errorf("got %+v", a.Fight)
	}
	a.do(a.volley(rules.Volley{}), 6, 20, 6, 20)
	if len(toldIn[rules.Mercy](a)) != 1 || a.Fight.Acting() != fight.Foes {
		t.Errorf("with nobody standing, got %+v", a.Fight)
	}
}

func TestAVolleyStaysInItsOwnRoom(t *testing.T) {
	a := newArena(t)
	a.sendAhead(a.toku)
	a.do(a.start(rules.Opening{First: fight.Foes}))
	a.do(a.volley(rules.Volley{Targets: odd.Creatures{a.toku}}))
	if !a.narrated("nobody in reach") {
		t.Error("the foes' idleness went unsaid")
	}
	a.do(a.volley(rules.Volley{}), 2)
	a.want(a.toku, 4, 10, "")
	a.want(a.uthred, 2, 10, "")
}

func TestThoseWhoFleeAreBackWhenTheFightEnds(t *testing.T) {
	a := newArena(t)
	a.do(a.start(rules.Opening{First: fight.Party}))
	a.do(func(s *odd.Scene) error { return a.Flee(s, a.Party(), 0) }, 10, 11)
	if !a.toku.Fled || a.uthred.Fled {
		t.Fatalf("fled: Toku %t, Uthred %t", a.toku.Fled, a.uthred.Fled)
	}
	a.do(a.EndFight)
	if a.toku.Fled || a.Fight.On() {
		t.Errorf("got %+v", a.Fight)
	}
}

func TestTheHeldCannotFleeUntilTheirHolderIsOutOfAction(t *testing.T) {
	a := newArena(t)
	a.toku.Conditions = []odd.Condition{{Name: "grabbed", Until: odd.UntilMakerFalls, Other: a.rat.ID}}
	flee := func(s *odd.Scene) error { return a.Flee(s, odd.Creatures{a.toku}, 0) }
	a.forbidden(flee, "get free", 20)
	a.do(func(s *odd.Scene) error {
		return a.Spring(s, odd.Hazard{Effect: odd.Effect{Damage: "10", To: odd.DEX}}, odd.Creatures{a.rat}, 0)
	})
	a.do(flee, 1)
}

func TestALeadersWILStandsInOnlyIfItIsBetter(t *testing.T) {
	for leaders, want := range map[int]int{4: 10, 15: 15} {
		a := newArena(t)
		a.add("Rat 2", odd.Foe)
		a.rat.WIL, a.rat.Nature.Leader = odd.Full(leaders), true
		morale := func(s *odd.Scene) error { return a.Morale(s, nil, 0) }
		a.do(morale, want)
		held := !a.rat.Fled
		a.do(morale, want+1)
		if !held || !a.rat.Fled {
			t.Errorf("with a leader's WIL of %d, the band did not Save on %d", leaders, want)
		}
	}
}

func TestALoneHirelingChecksMoraleAtNoHP(t *testing.T) {
	a := newArena(t)
	a.add("Old Boy", odd.Hireling).Death = &odd.Death{}
	a.Time = odd.Day
	boy := a.add("Lighter Boy", odd.Hireling)
	for _, want := range []int{0, 1, 0} { // at 2 HP, at 0, and not again
		a.do(func(s *odd.Scene) error {
			return a.Spring(s, odd.Hazard{Effect: odd.Effect{Damage: "2"}}, odd.Creatures{boy}, 1)
		})
		if got := len(toldIn[fight.MoraleDue](a)); got != want {
			t.Fatalf("at HP %s, morale fell due %d times", boy.HP, got)
		}
	}
	a.do(func(s *odd.Scene) error { return a.Morale(s, boy, 0) }, 11)
	if boy.Present() {
		t.Error("he stayed")
	}
}

func TestScoresAreNotSwappedOnceAFightHasBegun(t *testing.T) {
	a := newArena(t)
	a.toku.MaySwap = true
	a.do(a.start(rules.Opening{First: fight.Party}))
	a.forbidden(func(s *odd.Scene) error { return career.Swap(s, a.toku, odd.STR, odd.DEX) }, "too late")

	newcomer := a.add("Ezekiel", odd.Explorer)
	newcomer.MaySwap, newcomer.STR = true, odd.Full(5)
	a.do(func(s *odd.Scene) error { return career.Swap(s, newcomer, odd.STR, odd.DEX) })
	a.want(newcomer, 4, 10, "")
}

func TestAFoeThatChangesSidesHasNoMoreSecrets(t *testing.T) {
	a := newArena(t)
	a.rat.Hidden, a.rat.Nature.Drive = true, "cheese"
	a.do(func(s *odd.Scene) error {
		a.Assign(s, a.rat, "Toku")
		return nil
	})
	if a.rat.Kind != odd.Hireling || a.rat.Hidden || a.rat.Nature.Drive != "" || a.rat.Player != "Toku" || a.Character("Toku") != a.toku {
		t.Errorf("got %+v", a.rat)
	}
}

func TestFoesComeAndGo(t *testing.T) {
	a := newArena(t)
	a.do(func(s *odd.Scene) error {
		return a.AddFoes(s, []odd.Group{{Count: "d4", Monster: odd.Monster{Name: "Bat"}}}, true)
	}, 2)
	bats := a.Creatures.Hidden()
	a.sendAhead(a.uthred)
	bringOn := func(s *odd.Scene) error { return a.BringOn(s, bats) }
	a.do(bringOn)
	a.refused(bringOn, "already appeared")
	a.do(func(s *odd.Scene) error { return a.PutWith(s, bats, a.uthred) })
	if len(a.Near(a.uthred, a.Foes())) != 2 {
		t.Errorf("with Uthred are %v", a.Near(a.uthred, a.Foes()).Names())
	}
	a.refused(func(s *odd.Scene) error { return a.RemoveFoes(s, odd.Creatures{a.toku}) }, "one of the party")
	a.do(func(s *odd.Scene) error { return a.RemoveFoes(s, bats) })
	if len(a.Foes()) != 1 {
		t.Errorf("got %v", a.Foes().Names())
	}
}
