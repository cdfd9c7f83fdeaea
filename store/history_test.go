package store

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"oddbot/rules"
	"oddbot/store/disk"
)

func TestAStepIsAsSmallAsItsChange(t *testing.T) {
	s := fresh(t)
	long := strings.Repeat("A long way down. ", 1000)
	noError(t, moveTo(begin(t, s, "t"), long+"The cellar."))
	d := begin(t, s, "t")
	d.Game.Time++
	d.KeepGame()
	d.PushStep(Step{})
	noError(t, d.Commit())
	d = begin(t, s, "t")
	if size := len(d.get(disk.Undo, d.stepKey(d.Table.Steps[1]))); size > 100 {
		t.Errorf("it takes %d bytes", size)
	}
}

func TestEachStepKeepsItsGameWhateverBecomesOfTheOthers(t *testing.T) {
	s := fresh(t)
	r := rand.New(rand.NewPCG(1, 2))
	var before []string // where the party was before each step
	for n := range 300 {
		d := begin(t, s, "t")
		was := d.Game.Where
		where := strings.Repeat("Down and down. ", r.IntN(9)) + strconv.Itoa(n)
		switch kind := r.IntN(8); {
		case kind == 0: // a change that is not for undoing
			d.Game.Where = where
			d.KeepGame()
		case kind == 1: // a note
			d.PushStep(Step{})
			before = append(before, was)
		case kind == 2 && len(before) > 0:
			i := r.IntN(len(before))
			d.dropStep(i)
			before = slices.Delete(before, i, i+1)
		case kind == 3 && len(before) > 1:
			for _, step := range slices.Collect(d.Steps())[:2] {
				d.Undo(step)
			}
			d.KeepGame()
			before = before[:len(before)-2]
		default:
			d.Game.Where = where
			d.KeepGame()
			d.PushStep(Step{})
			before = append(before, was)
		}
		noError(t, d.Commit())
		before = before[max(len(before)-MaxSteps, 0):]

		var got []string
		for step := range begin(t, s, "t").Steps() {
			var game rules.Game
			noError(t, disk.Decode(step.Game, &game))
			got = slices.Insert(got, 0, game.Where)
		}
		if !slices.Equal(got, before) {
			t.Fatalf("after %d actions, got %q, want %q", n+1, got, before)
		}
	}
}
