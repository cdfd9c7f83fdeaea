package practice

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// Each released format has a database and its export in store/testdata. They are never made again:
// every later version must open both, whole, and play on from them.
func TestEveryReleasedFormatOpensWhole(t *testing.T) {
	exports, err := filepath.Glob("../../store/testdata/format-*.json")
	if err != nil || len(exports) == 0 {
		t.Fatalf("found no formats: %v", err)
	}
	const playOn = "as Ana\n/sheet\nexpect \"grey mitten\"\nas Ref\n/foe add name:Soot Hound\nexpect public \"Soot Hound\"\n/expedition status\nexpect private \"Founder\""
	for _, path := range exports {
		released, err := os.ReadFile(path)
		database, dbErr := os.ReadFile(strings.TrimSuffix(path, ".json") + ".db")
		if err := errors.Join(err, dbErr); err != nil {
			t.Fatal(err)
		}

		table := newTable(t)
		if err := errors.Join(table.Store.Close(), os.WriteFile(table.Path(), database, 0o600), table.start()); err != nil {
			t.Fatal(err)
		}
		table.requests = 1000 // past those that the file has seen
		// The file's Prompts are long overdue, so it is read before any timer runs.
		fromDatabase, err := draft(t, table).Export("", len(released)*100)
		if err != nil {
			t.Fatal(err)
		}
		holdsAll(t, released, fromDatabase.Files[0])
		play(t, table, playOn)

		table = newTable(t)
		play(t, table, "as Ref\n/table start\n/table import file:@"+path+"\nclick Import\n"+playOn)
	}
}

// holdsAll fails unless every value of the released file is still there. A later format may add more.
func holdsAll(t *testing.T, released, now []byte) {
	t.Helper()
	var want, got map[string]any
	if err := errors.Join(json.Unmarshal(released, &want), json.Unmarshal(now, &got)); err != nil {
		t.Fatal(err)
	}
	delete(want, "oddbot_format")
	added := cmp.FilterPath(func(p cmp.Path) bool {
		_, isKey := p.Last().(cmp.MapIndex)
		before, _ := p.Last().Values()
		return isKey && !before.IsValid()
	}, cmp.Ignore())
	if diff := cmp.Diff(want, got, added); diff != "" {
		t.Error(diff)
	}
}

// Times are read back in the local zone, and the samples were made in UTC.
func init() { time.Local = time.UTC }
