package practice

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"testing"
)

func TestWhateverWasPlayedAPersonIsForgottenAndUndoDoesNotBringThemBack(t *testing.T) {
	traces := regexp.MustCompile(`u-ana|\bAna\b`)
	for seed := range uint64(4) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			m := newMonkey(t, 400+seed)
			for range 300 {
				m.step(t, append(slices.Clone(ending), "/pack add")...) // a recap that the referee uploads is the referee's own text
			}
			play(t, m.Table, "as Ana\n/forgetme\nclick Forget me\nwait 2s")
			file, err := os.ReadFile(m.Path())
			if err != nil {
				t.Fatal(err)
			}
			if at := traces.FindIndex(file); at != nil {
				t.Errorf("the file still has %q", file[max(at[0]-80, 0):at[1]])
			}
			if len(draft(t, m.Table).Table.Steps) == 0 {
				t.Error("there is nothing left to undo")
			}
			for range len(draft(t, m.Table).Table.Steps) {
				play(t, m.Table, "as Ref\n/undo\nclick Undo")
				g := draft(t, m.Table).Game
				if err := g.Validate(); err != nil || slices.Contains(g.Players(), "u-ana") {
					t.Fatalf("undo gave the players %v (%v)", g.Players(), err)
				}
			}
		})
	}
}
