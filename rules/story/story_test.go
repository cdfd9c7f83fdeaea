package story

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"oddbot/rules/goods"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

func TestAStoryHoldsWhatTheTableSawAndIsWorthRetelling(t *testing.T) {
	toku := &odd.Creature{ID: "t", Name: "Toku", Kind: odd.Explorer, Death: &odd.Death{Cause: "a fall"}}
	world := &odd.World{Creatures: odd.Creatures{toku}}
	for name, c := range map[string]struct {
		events []odd.Event
		want   *Story
	}{
		"a new place":       {[]odd.Event{site.Arrived{Title: "Hall", First: true}}, &Story{Found: []string{"Hall"}}},
		"a return":          {[]odd.Event{site.Arrived{Title: "Hall"}}, nil},
		"a hidden death":    {[]odd.Event{odd.Aside{Fact: odd.Fell{ID: "l", Who: "Lurker", Plight: odd.Dead}}}, nil},
		"a foe's coin":      {[]odd.Event{odd.Aside{Fact: odd.CoinChanged{By: 100}}}, nil},
		"a wound":           {[]odd.Event{odd.Fell{ID: "t", Who: "Toku", Plight: odd.CriticalDamage}}, nil},
		"a death":           {[]odd.Event{odd.Fell{ID: "t", Who: "Toku", Plight: odd.Dead}}, &Story{Died: []Fall{{"t", "Toku", "a fall"}}}},
		"a defeat":          {[]odd.Event{odd.Fell{ID: "o", Who: "Ogre", Plight: odd.Dead}}, &Story{Defeated: []Fall{{ID: "o", Who: "Ogre"}}}},
		"a find":            {[]odd.Event{odd.Stashed{Names: []string{"Ring"}, Coin: 7}}, &Story{Loot: []string{"Ring"}, Coin: 7}},
		"coin handed round": {[]odd.Event{odd.CoinChanged{By: -5}, odd.CoinChanged{By: 5}}, nil},
		"a sale":            {[]odd.Event{goods.Sold{}, odd.CoinChanged{By: 5}}, nil},
	} {
		if diff := cmp.Diff(c.want, Of(c.events, world)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestADeathThatDidNotStandIsNotRetold(t *testing.T) {
	s := Story{Died: []Fall{{ID: "a"}, {ID: "b"}, {ID: "erased"}}}
	s.Spare(odd.Creatures{{ID: "a"}, {ID: "b", Death: &odd.Death{}}})
	if diff := cmp.Diff([]Fall{{ID: "b"}, {ID: "erased"}}, s.Died); diff != "" {
		t.Error(diff)
	}
}
