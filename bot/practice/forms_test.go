package practice

import "testing"

// leaveOpen opens a form, lets something else happen, and comes back to the form.
func leaveOpen(t *testing.T, table *Table, open, meanwhile string) {
	play(t, table, open)
	form, shown := table.form, table.latest
	play(t, table, meanwhile)
	table.form, table.latest = form, shown
}

func TestAFormLeftOpenWritesNoOldTextOverNew(t *testing.T) {
	table := newTable(t)
	play(t, table, seated+"as Ana")
	leaveOpen(t, table, "/char edit", "/char edit notes:Owes Darius traits:One eye\nclick Replace")
	play(t, table, `form "Name"="Tok"
		/sheet
		expect "Owes Darius"
		expect "One eye"
		expect no "Toku"`)

	leaveOpen(t, table, "/char edit", "/char edit traits:No eyes\nclick Replace")
	play(t, table, `form "Traits"="One eye; a limp"
		expect private "It now reads: No eyes"
		click "Replace it"
		/sheet
		expect "a limp"`)
}

func TestEachOpeningOfAFormHasItsOwnID(t *testing.T) {
	table := newTable(t)
	play(t, table, seated)
	seen := map[string]bool{}
	for _, open := range []string{"/char edit who:Toku", "/foe paste", "/pack paste"} {
		for range 2 {
			play(t, table, open)
			if seen[table.form.CustomID] {
				t.Errorf("%s used its id again", open)
			}
			seen[table.form.CustomID] = true
		}
	}
}
