package store

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/store/disk"
)

// act is an action at the table "t" that can be undone.
func act(t testing.TB, s *Store, do func(*site.State, *odd.Scene)) {
	t.Helper()
	d := begin(t, s, "t")
	d.Table.Guild = "guild"
	do(&d.Game.Explored, &odd.Scene{World: &d.Game.World, Dice: dice.Seeded(1)})
	if d.KeepGame() {
		d.PushStep(Step{})
	}
	noError(t, d.Commit())
}

func cave(name string) *site.Site {
	return &site.Site{Name: name, Places: []site.Place{{Key: "1", Title: "Mouth"}}}
}

func visit(t testing.TB, s *Store, name string) {
	act(t, s, func(explored *site.State, scene *odd.Scene) {
		explored.Start(scene, cave(name), false, site.Wanderers{})
		explored.Remembered(name).Annotate("1", "Been to "+name)
	})
}

func TestAnyNumberOfSitesIsKeptAndTheGameDoesNotGrow(t *testing.T) {
	s := fresh(t)
	visit(t, s, "Cave 100")
	size := len(begin(t, s, "t").stored.game)
	for n := 101; n < 160; n++ {
		visit(t, s, fmt.Sprint("Cave ", n))
	}
	d := begin(t, s, "t")
	if len(d.stored.game) != size || len(d.Game.Explored.Sites()) != 60 || d.Game.Explored.Remembered("cave 100").Notes["1"] != "Been to Cave 100" {
		t.Errorf("the Game went from %d bytes to %d, with %d sites", size, len(d.stored.game), len(d.Game.Explored.Sites()))
	}
	if d.KeepGame() {
		t.Error("looking at a kept site changed the Game")
	}
}

func TestAPlacesNotesKeepTheirOldestWords(t *testing.T) {
	s := fresh(t)
	visit(t, s, "Cave")
	for range 3 {
		act(t, s, func(explored *site.State, _ *odd.Scene) {
			explored.Remembered("Cave").Annotate("1", strings.Repeat("x", check.MaxText))
		})
	}
	out, err := begin(t, s, "t").Export("", 1<<20)
	noError(t, err)
	importAll(t, s, "copy", out.Files)
	notes := begin(t, s, "copy").Game.Explored.Remembered("Cave").Notes["1"]
	if !strings.HasPrefix(notes, "Been to Cave") || strings.Count(notes, "x") != 3*check.MaxText {
		t.Errorf("got %d bytes, from %.20q", len(notes), notes)
	}
}

func TestUndoPutsEverySiteBackAndLeavesNoneBehind(t *testing.T) {
	for seed := range uint64(10) {
		s, r := fresh(t), dice.Seeded(seed)
		whole := func() string {
			out, err := begin(t, s, "t").Export("", 1<<20)
			noError(t, err)
			return string(out.Files[0])
		}
		var before []string
		for len(before) < MaxSteps {
			was, steps := whole(), len(begin(t, s, "t").Table.Steps)
			act(t, s, func(explored *site.State, scene *odd.Scene) {
				name := fmt.Sprint("Cave ", r.Roll(dice.D4))
				known := explored.Remembered(name)
				switch roll := r.Roll(dice.D8); {
				case roll == 1:
					explored.End(scene)
				case roll == 2:
					explored.Start(scene, nil, false, site.Wanderers{})
				case roll == 3 && known != nil:
					_ = explored.Remove(known.ID) // refused where the party is
				case roll == 4 && known != nil:
					known.Annotate("1", "A note")
				default:
					explored.Start(scene, cave(name), roll == 5, site.Wanderers{})
				}
			})
			if len(begin(t, s, "t").Table.Steps) > steps {
				before = append(before, was)
			}
		}
		for _, want := range slices.Backward(before) {
			s.sites.Purge()
			d := begin(t, s, "t")
			d.Undo(slices.Collect(d.Steps())[0])
			d.KeepGame()
			noError(t, d.Commit())
			s.sites.Purge()
			if got := whole(); got != want {
				t.Fatalf("seed %d: got %s\nwant %s", seed, got, want)
			}
		}
		if left, err := disk.ReadAll[site.Site](s.File, disk.Sites); err != nil || len(left) > 0 {
			t.Errorf("seed %d: %d sites are left (%v)", seed, len(left), err)
		}
	}
}
