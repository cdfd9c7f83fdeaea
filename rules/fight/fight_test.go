package fight

import (
	"slices"
	"testing"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

func field(t *testing.T, g odd.Group, faces ...int) (*odd.Scene, odd.Creatures) {
	s := &odd.Scene{World: &odd.World{}, Dice: dice.Scripted(faces...)}
	foes, err := s.Spawn(g)
	if err != nil {
		t.Fatal(err)
	}
	s.Reveal(foes)
	return s, foes
}

func due(f *State, s *odd.Scene) bool {
	s.Events = nil
	f.WatchMorale(s)
	return len(s.Events) > 0
}

func TestAGroupChecksMoraleOnceAtHalf(t *testing.T) {
	s, foes := field(t, odd.Group{Count: "5", Monster: odd.Monster{Name: "Rat"}})
	var f State
	var got []bool
	for _, foe := range foes[:4] {
		s.Kill(foe, "")
		got = append(got, due(&f, s))
	}
	if want := []bool{false, false, true, false}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestALoneFoeChecksAtNoHPUnlessItIsFearless(t *testing.T) {
	for _, fearless := range []bool{false, true} {
		s, foes := field(t, odd.Group{Monster: odd.Monster{Name: "Hulk", HP: "4", Nature: odd.Nature{Fearless: fearless}}})
		s.Harm(foes[0], odd.Blow{Damage: 4})
		if got := due(&State{}, s); got == fearless {
			t.Errorf("fearless %t: due is %t", fearless, got)
		}
	}
}

func TestALeadersWILStandsIn(t *testing.T) {
	s, foes := field(t, odd.Group{Count: "3", Monster: odd.Monster{Name: "Thug", WIL: "5"}}, 15, 15)
	foes[2].WIL, foes[2].Nature.Leader = odd.Full(15), true
	var f State
	if err := f.Morale(s, foes[0], 0); err != nil || foes[0].Fled {
		t.Fatalf("the band fled past its leader: %v", err)
	}
	s.Kill(foes[2], "")
	if err := f.Morale(s, foes[0], 0); err != nil || !foes[0].Fled || !foes[1].Fled {
		t.Errorf("the band held with no leader: %v", err)
	}
}

func TestWhoeverGoesFirstHasTheFirstTurnOfEachRound(t *testing.T) {
	s, _ := field(t, odd.Group{Monster: odd.Monster{Name: "Rat"}})
	var f State
	f.Begin(s, Foes)
	for _, want := range []TurnBegan{{Round: 1, Side: Foes}, {Round: 1, Side: Party}, {Round: 2, Side: Foes}} {
		if f.Round() != want.Round || f.Acting() != want.Side || f.Next(s) != nil {
			t.Errorf("got round %d and %s, want %+v", f.Round(), f.Acting(), want)
		}
	}
}

func TestAMonsterWithManyArmsStrikesEachTargetOnce(t *testing.T) {
	_, foes := field(t, odd.Group{Monster: odd.Monster{Name: "Anemone", Attacks: []odd.Item{{Targets: 4, Effect: odd.Effect{Damage: "d6"}}}}})
	party := odd.Creatures{{Name: "A"}, {Name: "B"}}
	if got := Plan(foes, func(*odd.Creature) odd.Creatures { return party })[0].Targets; !slices.Equal(got, party) {
		t.Errorf("got %v", got.Names())
	}
}
