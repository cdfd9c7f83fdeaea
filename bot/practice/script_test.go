package practice

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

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
	table.Flavour.Then = dice.Seeded(2)
	opened := time.Now()
	table.Clock = func() time.Time { return opened } // so that no timer fires because a test is slow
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
			table := newTable(t)
			play(t, table, string(script))
			matchGolden(t, filepath.Join("testdata", "transcripts", filepath.Base(path)), fmt.Sprint(table.out))
		})
	}
}

var update = flag.Bool("update", false, "write the transcripts of the play scripts")

// incidental is the numbers of controls and the sizes of files, which would turn one change into a long diff.
var incidental = regexp.MustCompile(`(\[)\d+ ?|, \d+ bytes`)

func matchGolden(t *testing.T, path, transcript string) {
	t.Helper()
	transcript = incidental.ReplaceAllString(transcript, "$1")
	if *update {
		if err := os.WriteFile(path, []byte(transcript), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	golden, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.Split(string(golden), "\n"), strings.Split(transcript, "\n")); diff != "" {
		t.Errorf("the transcript has changed; if that is meant, run go test ./bot/practice -run Scripts -update\n%s", diff)
	}
}
