package rules_test

import (
	"slices"
	"testing"

	"oddbot/rules/odd"
)

func TestOptionsAreOnlyWhatCanBeDoneNow(t *testing.T) {
	a := newArena(t)
	a.toku.Items = []odd.Item{
		{ID: "rope", Name: "Rope"},
		{ID: "bomb", Name: "Bomb", Consumable: true, Effect: odd.Effect{Damage: "d12", Reach: odd.Area}},
		{ID: "axe", Name: "Axe", Effect: odd.Effect{Damage: "d8"}},
		{ID: "lamp", Name: "Lamp", Tier: odd.Starting},
		{ID: "bell", Name: "Bell", Tier: odd.Starting, Charges: 1, Spent: 1, Recharge: odd.Day},
		{ID: "hand", Name: "Hand", Tier: odd.Starting, Effect: odd.Effect{Power: odd.Resurrect}},
		{ID: "orb", Name: "Orb", Truth: &odd.Item{Name: "Heat Ray"}},
	}
	a.uthred.Critical = &odd.Critical{}
	is := func(items []odd.Item, want ...odd.ID) {
		t.Helper()
		if !slices.EqualFunc(items, want, func(i odd.Item, id odd.ID) bool { return i.ID == id }) {
			t.Errorf("got %v, want %v", items, want)
		}
	}
	can := a.OptionsOf(a.toku)
	is(can.Arms, "axe", "bomb", "unarmed")
	is(can.Usable, "lamp", "rope")
	is(can.Puzzles, "orb")
	if !slices.Equal(can.Patients, odd.Creatures{a.uthred}) || can.CanFlee {
		t.Errorf("before a fight, could tend %v and flee: %v", can.Patients.Names(), can.CanFlee)
	}
	is(a.OptionsOf(a.uthred).Arms)

	a.rat.Hidden = true
	can = a.OptionsOf(a.toku)
	is(can.Arms)
	is(can.Usable, "bomb", "lamp", "rope")
}
