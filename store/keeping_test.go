package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	bolt "go.etcd.io/bbolt"

	"oddbot/rules/odd"
	"oddbot/store/disk"
)

func lastWrite(t *testing.T, s *Store) (id int) {
	noError(t, s.View(func(tx *bolt.Tx) error {
		id = tx.ID()
		return nil
	}))
	return id
}

func TestLookingNeverWritesHoweverTheRecordsAreEncoded(t *testing.T) {
	s := fresh(t)
	table := map[string]any{"guild": "guild", "open": false, "a_later_field": 1}
	game := map[string]any{"where": "cellar", "a_later_field": 1}
	noError(t, s.Apply(disk.Tables.Put(disk.KeyOf("t"), disk.Encode(table)), disk.Games.Put(disk.KeyOf("t"), disk.Encode(game))))
	before := lastWrite(t, s)
	for range 2 { // decoded, and then cached
		d := begin(t, s, "t")
		if d.KeepGame() || d.Game.Where != "cellar" {
			t.Errorf("a look at %q counts as a change", d.Game.Where)
		}
		noError(t, d.Commit())
	}
	noError(t, s.Look("t", noon, func(d *Draft) {
		d.Table.Referees = []odd.Player{"mal"}
		if d.Commit() == nil {
			t.Error("a table that was lent could be saved")
		}
	}))
	if lastWrite(t, s) != before || begin(t, s, "t").Table.Running() != "" {
		t.Error("a look wrote, or reached the next action")
	}
}

func TestAScrubKeepsWhatIsPlayedWhileItRuns(t *testing.T) {
	s := fresh(t)
	const tables, moves = 4, 60
	var playing sync.WaitGroup
	for n := range tables {
		playing.Go(func() {
			for i := range moves {
				d, err := s.Begin(TableID(fmt.Sprint(n)), 0, noon)
				if err != nil || moveTo(d, fmt.Sprint(i)) != nil {
					t.Errorf("table %d could not save: %v", n, err)
				}
			}
		})
	}
	for day := range 5 {
		noError(t, moveTo(begin(t, s, "doomed"), "a guilty secret"))
		d := begin(t, s, "doomed")
		d.Erase()
		now := noon.AddDate(0, 0, 2*day)
		noError(t, errors.Join(d.Commit(), s.Sweep(now), s.Scrub(now)))
	}
	playing.Wait()
	noError(t, s.Close())
	if bytes.Contains(surely(os.ReadFile(s.Path)), []byte("guilty")) {
		t.Error("what was erased is still in the file")
	}
	s = opened(t, s.Path)
	for n := range tables {
		d := begin(t, s, TableID(fmt.Sprint(n)))
		if d.Game.Where != fmt.Sprint(moves-1) || len(journal(d, PublicEntries)) != moves || len(slices.Collect(d.Steps())) != MaxSteps {
			t.Errorf("table %d is at %q, with %d entries", n, d.Game.Where, len(journal(d, PublicEntries)))
		}
	}
}

func TestADeletedTableIsRestoredOnceAndNotErasedAfterwards(t *testing.T) {
	s := fresh(t)
	noError(t, moveTo(begin(t, s, "t"), "cellar"))
	d := begin(t, s, "t")
	id := d.Delete()
	noError(t, d.Commit())

	first, second, erasing := begin(t, s, "first"), begin(t, s, "second"), begin(t, s, id)
	first.Restore(first.Beside(id), "guild")
	second.Restore(second.Beside(id), "guild")
	erasing.Erase()
	noError(t, first.Commit())
	if !errors.Is(second.Commit(), disk.ErrOvertaken) || !errors.Is(erasing.Commit(), disk.ErrOvertaken) {
		t.Error("a write went ahead on a table that had moved")
	}
	noError(t, errors.Join(s.Sweep(noon), moveTo(begin(t, s, "t"), "attic")))
	got := [][]string{journal(begin(t, s, "first"), PublicEntries), journal(begin(t, s, "t"), PublicEntries)}
	if fmt.Sprint(got) != "[[cellar] [attic]]" || begin(t, s, "second").Exists() {
		t.Errorf("got %v", got)
	}
}

func TestAFileOfTheFirstFormatCanBeSwept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "odd.db")
	noError(t, os.WriteFile(path, surely(os.ReadFile("testdata/format-1.db")), 0o600))
	for range 2 { // migrated, and then reopened
		s := opened(t, path)
		noError(t, errors.Join(s.Sweep(noon), s.Close()))
	}
}
