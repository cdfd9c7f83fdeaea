package rules_test

import (
	"slices"
	"testing"
	"time"

	"oddbot/rules"
	"oddbot/rules/arcana"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
)

func (a *arena) awaits(names ...string) {
	a.Helper()
	if got := a.Awaited().Names(); !slices.Equal(got, names) {
		a.Fatalf("the turn waits for %v, want %v", got, names)
	}
}

func (a *arena) pass(idle ...*odd.Creature) deed {
	return func(s *odd.Scene) error { return a.Pass(s, idle) }
}

func TestEveryWayOfActingTakesTheTurn(t *testing.T) {
	lamp := odd.Item{ID: "lamp", Name: "Lamp", Tier: "common"}
	ways := map[string]struct {
		act   func(*arena, *odd.Scene) error
		faces []int
	}{
		"attack":    {func(a *arena, s *odd.Scene) error { return a.attack(a.toku, a.rat)(s) }, []int{1}},
		"no target": {func(a *arena, s *odd.Scene) error { return a.attack(a.toku, nil)(s) }, []int{1}},
		"use":       {func(a *arena, s *odd.Scene) error { return a.Use(s, arcana.Use{By: a.toku, Item: lamp}) }, nil},
		"bend":      {func(a *arena, s *odd.Scene) error { return a.Bend(s, arcana.Use{By: a.toku, Item: lamp}, "to sing", 1) }, nil},
		"flight":    {func(a *arena, s *odd.Scene) error { return a.Flee(s, odd.Creatures{a.toku}, 20) }, nil},
		"tending": {func(a *arena, s *odd.Scene) error {
			boy := a.add("Boy", odd.Hireling)
			boy.Critical = &odd.Critical{}
			return a.Tend(s, boy, odd.Creatures{a.toku})
		}, nil},
	}
	for name, way := range ways {
		t.Run(name, func(t *testing.T) {
			a := newArena(t)
			act := func(s *odd.Scene) error { return way.act(a, s) }
			a.do(a.start(rules.Opening{First: fight.Party}))
			a.do(act, way.faces...)
			a.awaits("Uthred")
			if told := toldIn[fight.OutOfTurn](a); len(told) > 0 {
				t.Fatalf("the first action was out of turn: %v", told)
			}
			a.do(act, way.faces...)
			if told := toldIn[fight.OutOfTurn](a); len(told) != 1 || !told[0].Again {
				t.Fatalf("the second action was told as %v", told)
			}
		})
	}
}

func TestAllActedIsToldOnceATurn(t *testing.T) {
	a := newArena(t)
	a.do(a.start(rules.Opening{First: fight.Party}))
	for i, step := range []struct {
		do   deed
		told int
	}{{a.pass(a.toku), 0}, {a.pass(a.uthred), 1}, {a.damage("1", a.rat), 0}, {a.NextTurn, 0}, {a.NextTurn, 0}, {a.pass(a.toku, a.uthred), 1}} {
		a.do(step.do)
		if told := len(toldIn[fight.AllActed](a)); told != step.told {
			t.Fatalf("step %d told it %d times", i, told)
		}
	}
	a.refused(a.pass(a.toku), "nothing to pass")
}

func TestOnlyThePartyActsOutOfTurn(t *testing.T) {
	a := newArena(t)
	a.do(a.start(rules.Opening{First: fight.Foes}))
	a.awaits()
	a.do(a.attack(a.rat, a.toku), 1)
	if told := toldIn[fight.OutOfTurn](a); len(told) > 0 {
		t.Fatalf("a foe was out of turn: %v", told)
	}
	a.do(a.attack(a.toku, a.rat), 1)
	if told := toldIn[fight.OutOfTurn](a); len(told) != 1 || told[0].Again {
		t.Fatalf("an attack in the foes' turn was told as %v", told)
	}
	a.do(a.NextTurn)
	a.awaits("Toku", "Uthred")
}

func TestTheTurnWaitsOnlyForThoseInTheFight(t *testing.T) {
	a := newArena(t)
	a.add("Mule", odd.Beast).Items = nil
	a.add("Vex", odd.Explorer).Critical = &odd.Critical{}
	a.sendAhead(a.uthred)
	a.do(a.start(rules.Opening{First: fight.Party}))
	if got := a.Awaited(); len(got) != 1 || !a.Together(got[0], a.rat) {
		t.Fatalf("the turn waits for %v", got.Names())
	}
	a.do(a.attack(a.Awaited()[0], a.rat), 6, 20)
	if v := a.View(); len(v.Awaited)+len(v.InReach) > 0 {
		t.Fatalf("a fight that is won waits for %v to attack %v", v.Awaited, v.InReach)
	}
}

func TestAPlayersCreaturesActInOrder(t *testing.T) {
	a := newArena(t)
	guard := a.add("Guard", odd.Hireling)
	guard.Player = a.toku.Player
	a.do(a.start(rules.Opening{First: fight.Party}))
	for _, want := range []*odd.Creature{a.toku, guard} {
		if next := a.InTurnOrder(a.toku.Player)[0]; next != want {
			t.Fatalf("%s is next, want %s", next.Name, want.Name)
		}
		a.do(a.pass(want))
	}
}

func TestTheDeadlinePassesForTheAbsent(t *testing.T) {
	a := newArena(t)
	terms := prompt.Terms{Deadline: time.Unix(1000, 0)}
	a.do(a.start(rules.Opening{First: fight.Party}))
	a.TimeTurn(&odd.Scene{Unrefereed: true}, terms)
	if !a.Game.Deadline().IsZero() {
		t.Fatal("with no referee, a deadline runs though nobody is kept waiting")
	}
	a.do(a.pass(a.toku))
	a.TimeTurn(&odd.Scene{Unrefereed: true}, terms)
	a.TimeTurn(&odd.Scene{}, prompt.Terms{Deadline: time.Unix(2000, 0)})
	if !a.Game.Deadline().Equal(terms.Deadline) {
		t.Fatalf("the deadline is %v", a.Game.Deadline())
	}
	a.do(func(s *odd.Scene) error {
		a.PassForAbsent(s)
		return nil
	})
	a.awaits()
	if told := toldIn[rules.Passed](a); len(told) != 1 || !slices.Equal(told[0].Names, []string{"Uthred"}) || !a.Game.Deadline().IsZero() {
		t.Fatalf("told %v, and the deadline is %v", told, a.Game.Deadline())
	}
}
