package rules_test

import (
	"slices"
	"testing"

	"oddbot/rules"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
)

func TestPlayersWhoAreNotHereRollTheirOwnSaves(t *testing.T) {
	a := newArena(t)
	gas := odd.Hazard{Name: "Gas", Effect: odd.Effect{Text: "It is the mayor’s doing.", Save: odd.STR, Damage: "2", Condition: &odd.Condition{Name: "choking"}}}
	a.do(func(s *odd.Scene) error { return a.Threaten(s, gas, a.Creatures, a.toku.Player, prompt.Terms{}) }, 20, 1)
	a.want(a.toku, 2, 10, "")
	a.want(a.rat, 4, 10, "")
	a.want(a.uthred, 4, 10, "")
	save := a.Saves[0]
	if !slices.Equal(save.Asked, []odd.ID{a.uthred.ID}) {
		t.Fatalf("asked %v", save.Asked)
	}
	if stake := save.Known().OnFail; stake.Damage != "2" || stake.Text != "" {
		t.Fatalf("players are told %+v", stake)
	}
	a.do(func(s *odd.Scene) error {
		_, _, err := a.RollGroupSave(s, save.ID, func(*odd.Creature) bool { return true })
		return err
	}, 20)
	a.want(a.uthred, 2, 10, "")
	if len(toldIn[rules.Lingers](a)) != 1 {
		t.Error("the Condition is not told to linger")
	}
}
