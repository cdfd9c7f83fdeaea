package practice

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"oddbot/rules/dice"
)

// newTable is a practice table whose dice, where a script does not load them, fall the same way each run.
// It prints its transcript if the test fails, or with -v.
func newTable(t testing.TB) *Table {
	t.Helper()
	var transcript strings.Builder
	table, err := Open(&transcript)
	if err != nil {
		t.Fatal(err)
	}
	table.Dice.Then = dice.Seeded(1)
	t.Cleanup(func() {
		if table.Faults.Len() > 0 {
			t.Errorf("the bot logged:\n%s", table.Faults.String())
		}
		if _, isTest := t.(*testing.T); isTest && (t.Failed() || testing.Verbose()) {
			t.Log("\n" + transcript.String())
		}
		if err := table.Close(); err != nil {
			t.Error(err)
		}
	})
	return table
}

func play(t testing.TB, table *Table, script string) {
	t.Helper()
	if err := table.Play(strings.NewReader(script)); err != nil {
		t.Fatal(err)
	}
}

func TestScripts(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no scripts: %v", err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			t.Parallel()
			script, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			play(t, newTable(t), string(script))
		})
	}
}
