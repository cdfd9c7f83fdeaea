package travel

import (
	"testing"

	"oddbot/rules/odd"
	"oddbot/rules/prompt"
)

func TestEachPlayerHasOneVoteAndATieTakesTheFirstOption(t *testing.T) {
	w := &odd.World{Creatures: odd.Creatures{
		{ID: "1", Player: "ana"}, {ID: "2", Player: "ana"}, {ID: "3", Player: "ana"}, {ID: "4", Player: "ben"}, {ID: "5", Player: "cleo"},
	}}
	for votes, want := range map[string]int{"": 0, "111": 1, "1112": 0, "11122": 2, "11100": 0, "22212": 2} {
		c := Choice{Prompt: prompt.Open[int](w.Creatures, prompt.Terms{}), Dilemma: Dilemma{Options: make([]Option, 3)}}
		for i, vote := range votes {
			c.Answer(w.Creatures[i].ID, int(vote-'0'))
		}
		if _, voters := c.votes(w); c.winner(w) != want || voters != 3 {
			t.Errorf("%q: option %d wins among %d voters, want %d among 3", votes, c.winner(w), voters, want)
		}
	}
}
