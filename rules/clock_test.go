package rules_test

import (
	"testing"

	"oddbot/rules/arcana"
	"oddbot/rules/duration"
	"oddbot/rules/odd"
)

func rung(s *odd.Scene) (names []string) {
	for _, e := range s.Events {
		if rang, ok := e.(duration.Rang); ok {
			names = append(names, rang.Clock.Name)
		}
	}
	return names
}

func TestClocksRingOnceAndInOrder(t *testing.T) {
	a := newArena(t)
	for name, span := range map[string]odd.Minutes{"tide": odd.Day, "fuse": odd.Turn, "guard": odd.Hour, "debt": odd.Month} {
		a.do(func(s *odd.Scene) error { return a.SetClock(s, name, span) })
	}
	for _, step := range []struct {
		span odd.Minutes
		rung []string
	}{{9, nil}, {1, []string{"fuse"}}, {odd.Week, []string{"guard", "tide"}}, {odd.Week, nil}} {
		s := &odd.Scene{World: &a.World}
		duration.PassElsewhere(s, step.span)
		mustList(t, "rung", rung(s), step.rung...)
	}
}

func TestUsingAnItemRunsItDown(t *testing.T) {
	for _, c := range []struct {
		name  string
		count int
		left  []string
		lit   bool
	}{
		{"Torch", 1, nil, true},
		{"torch", 2, []string{"torch"}, true},
		{"Torches (6)", 1, []string{"Torches (5)"}, true},
		{"Torches (1)", 1, nil, true},
		{"Blowtorch", 1, []string{"Blowtorch"}, false},
		{"Chalk (3 uses)", 1, []string{"Chalk (2 uses)"}, false},
		{"Salve (green, 2 Doses left)", 2, []string{"Salve (green, 2 Doses left)", "Salve (green, 1 dose)"}, false},
		{"Chalk (1 use)", 1, nil, false},
		{"Rod (1 charge)", 1, []string{"Rod (0 charges)"}, false},
		{"Rope (50)", 1, []string{"Rope (50)"}, false},
	} {
		a := newArena(t)
		a.toku.Items = []odd.Item{{ID: "thing", Name: c.name, Count: c.count}}
		a.do(func(s *odd.Scene) error { return a.Use(s, arcana.Use{By: a.toku, Item: a.toku.Items[0]}) })
		var left []string
		for _, item := range a.toku.Items {
			left = append(left, item.Counted())
		}
		mustList(t, c.name, left, c.left...)
		if lit := a.toku.Has(duration.Torchlight.Name); lit != c.lit {
			t.Errorf("%s: lit is %t", c.name, lit)
		}
	}
}
