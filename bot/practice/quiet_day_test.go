package practice

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Whichever face a day that hides something shows, a player can find nothing that tells it from that row's real day.
func TestADayThatHidesAnEncounterLooksLikeAQuietRow(t *testing.T) {
	for _, by := range []string{"overland", "underground", "voyage", "flight"} {
		for i, quietRow := range []int{8, 12, 16} {
			day := func(row int) []string {
				table := newTable(t)
				play(t, table, seated)
				table.Flavour.Faces = []int{i + 1}
				table.begin()
				play(t, table, fmt.Sprintf("/travel by:%s miles:900 event:%d", by, row))
				seen := onAnasScreen(table)
				for _, step := range []string{"as Ana\n/table status", "/journal", "/sheet", "/undo", "complete /attack target:"} {
					play(t, table, step)
					seen = slices.Concat(seen, onAnasScreen(table))
				}
				return seen
			}
			if diff := cmp.Diff(day(quietRow), day(3)); diff != "" {
				t.Errorf("%s, row %d: %s", by, quietRow, diff)
			}
		}
	}
}
