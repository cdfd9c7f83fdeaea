package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"oddbot/rules"
	"oddbot/store/disk"
)

var noon = time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)

func noError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func opened(t testing.TB, path string) *Store {
	t.Helper()
	s, err := Open(path)
	noError(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

func fresh(t testing.TB) *Store { return opened(t, filepath.Join(t.TempDir(), "odd.db")) }

func begin(t testing.TB, s *Store, id TableID) *Draft {
	t.Helper()
	d, err := s.Begin(id, 0, noon)
	noError(t, err)
	return d
}

// moveTo is an action: it changes the Game, with a journal entry and an undo step.
func moveTo(d *Draft, where string) error {
	d.Table.Guild, d.Game.Where = "guild", where
	d.KeepGame()
	d.Record(Entry{Text: where})
	d.PushStep(Step{Label: where})
	return d.Commit()
}

func journal(d *Draft, streams ...Stream) (texts []string) {
	for e := range d.Journal(streams...) {
		texts = append(texts, e.Text)
	}
	return texts
}

func TestTheJournalReadsBackwardsAcrossItsStreamsAndNoFurther(t *testing.T) {
	s := fresh(t)
	for _, id := range []TableID{"1", "12", "2"} {
		d := begin(t, s, id)
		for i := range 400 {
			d.Record(Entry{Text: fmt.Sprint(id, ":", i), Secret: i%3 == 0})
		}
		noError(t, d.Commit())
	}
	d := begin(t, s, "1")
	if got := journal(d, PublicEntries, SecretEntries); len(got) != 400 || !slices.Equal(got[:3], []string{"1:399", "1:398", "1:397"}) {
		t.Errorf("got %d entries, from %v", len(got), got[:3])
	}
	if got := journal(begin(t, s, "2"), SecretEntries); len(got) != 134 || got[1] != "2:396" {
		t.Errorf("got %d secrets, from %v", len(got), got[:2])
	}
}

func TestUndoKeepsTwentyStepsUntilTheyExpire(t *testing.T) {
	s := fresh(t)
	for i := range 25 {
		noError(t, moveTo(begin(t, s, "t"), fmt.Sprint(i)))
	}
	for range MaxSteps - 1 {
		d := begin(t, s, "t")
		d.Undo(slices.Collect(d.Steps())[0])
		d.KeepGame()
		noError(t, d.Commit())
	}
	if d := begin(t, s, "t"); d.Game.Where != "5" || slices.Collect(d.Steps())[0].Label != "5" || len(d.Table.Steps) != 1 {
		t.Fatalf("got %q with %d steps", d.Game.Where, len(d.Table.Steps))
	}
	noError(t, s.Sweep(noon.Add(StepLife+time.Hour+time.Second))) // an hour’s steps expire as one
	if step := slices.Collect(begin(t, s, "t").Steps()); step != nil {
		t.Errorf("%q outlived its time", step[0].Label)
	}
}

func TestAnOfferThatHoldsAFileGoesAfterADay(t *testing.T) {
	s := fresh(t)
	d := begin(t, s, "t")
	d.PutOffer("small", make([]byte, 20_000))
	d.PutOffer("file", make([]byte, 1<<20))
	noError(t, d.Commit())
	for _, after := range []struct{ hours, small, file int }{{23, 20_000, 1 << 20}, {25, 20_000, 0}, {91 * 24, 0, 0}} {
		noError(t, s.Sweep(noon.Add(time.Duration(after.hours)*time.Hour)))
		if d := begin(t, s, "t"); len(d.Offer("small")) != after.small || len(d.Offer("file")) != after.file {
			t.Errorf("after %d hours, got %d and %d bytes", after.hours, len(d.Offer("small")), len(d.Offer("file")))
		}
	}
}

func TestAChangeThatWasNotCommittedReachesNoLaterDraft(t *testing.T) {
	s := fresh(t)
	noError(t, moveTo(begin(t, s, "t"), "cellar"))
	looked := begin(t, s, "t")
	looked.Game.Where = "roof" // by a look that breaks its word
	noError(t, looked.Commit())
	abandoned := begin(t, s, "t")
	abandoned.Game.Where = "attic"
	abandoned.KeepGame()
	if got := begin(t, s, "t").Game.Where; got != "cellar" {
		t.Errorf("got %q", got)
	}
}

func TestDecodedTablesAreKeptUpToATotalSize(t *testing.T) {
	var s tableCache
	s.init()
	for _, id := range []TableID{"a", "b", "b", "c", "d"} {
		s.put(id, &decodedTable{game: decoded[rules.Game]{stored: make([]byte, maxDecodedSize/3)}})
	}
	taken := func(id TableID) bool { return s.take(id).game.stored != nil }
	if taken("a") || !taken("b") || taken("b") || s.size != 2*(maxDecodedSize/3) {
		t.Errorf("it holds %v, in %d bytes", s.tables.Keys(), s.size)
	}
}

func TestTablesShareCommitsAndLoseNothing(t *testing.T) {
	s := fresh(t)
	var tables sync.WaitGroup
	for n := range 50 {
		tables.Go(func() {
			for i := range 10 {
				if d, err := s.Begin(TableID(fmt.Sprint(n)), 0, noon); err != nil || moveTo(d, fmt.Sprint(i)) != nil {
					t.Errorf("table %d could not save: %v", n, err)
				}
			}
		})
	}
	tables.Wait()
	noError(t, s.Close())
	s = opened(t, s.Path)
	for n := range 50 {
		if d := begin(t, s, TableID(fmt.Sprint(n))); d.Game.Where != "9" || len(journal(d, PublicEntries)) != 10 {
			t.Errorf("table %d is at %q", n, d.Game.Where)
		}
	}
}

func TestAFileThatIsNotFitToOpenIsNamedAndLeftUntouched(t *testing.T) {
	page := os.Getpagesize()
	for name, c := range map[string]struct {
		spoil func([]byte) []byte
		want  string
	}{
		"empty":       {func([]byte) []byte { return nil }, "damaged"},
		"no database": {func([]byte) []byte { return bytes.Repeat([]byte("notes\n"), 5000) }, "damaged"},
		"cut short":   {func(file []byte) []byte { return file[:3*page] }, "damaged"},
		"bad pages": {func(file []byte) []byte {
			return append(file[:2*page], bytes.Repeat([]byte{0xab}, len(file)-2*page)...)
		}, "damaged"},
		"one bad bit": {func(file []byte) []byte { return bytes.ReplaceAll(file, []byte("cellar"), []byte("celmar")) }, "checksum"},
		"newer": {func(file []byte) []byte {
			return bytes.ReplaceAll(file, disk.Encode(disk.Format), disk.Encode(disk.Format+1))
		}, "newer oddbot"},
	} {
		s := fresh(t)
		noError(t, errors.Join(moveTo(begin(t, s, "t"), "cellar"), s.Close()))
		file, err := os.ReadFile(s.Path)
		file = c.spoil(file)
		noError(t, errors.Join(err, os.WriteFile(s.Path, file, 0o600)))

		_, err = Open(s.Path)
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), s.Path) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s: got %v", name, err)
		}
		if after, _ := os.ReadFile(s.Path); !bytes.Equal(file, after) {
			t.Errorf("%s: the file was changed", name)
		}
	}
}

func TestARecordThatGoesBadCostsOnlyItsTable(t *testing.T) {
	s := fresh(t)
	noError(t, errors.Join(moveTo(begin(t, s, "bad"), "cellar"), moveTo(begin(t, s, "good"), "attic")))
	noError(t, s.Apply(disk.Games.Put(disk.KeyOf("bad"), []byte("rubbish"))))
	if _, err := s.Begin("bad", 0, noon); !errors.Is(err, disk.ErrDamaged) || begin(t, s, "good").Game.Where != "attic" {
		t.Errorf("got %v", err)
	}
	if _, err := s.Backup(t.TempDir(), noon, time.Hour); !errors.Is(err, disk.ErrDamaged) {
		t.Errorf("a damaged copy passed for a backup: %v", err)
	}
}

func TestBackupsOpenAndExpire(t *testing.T) {
	s, dir := fresh(t), t.TempDir()
	const day = 24 * time.Hour
	var last string
	for n := range 5 {
		noError(t, moveTo(begin(t, s, "t"), fmt.Sprint("day ", n)))
		var err error
		last, err = s.Backup(dir, noon.Add(time.Duration(n)*day), 2*day)
		noError(t, err)
	}
	if files := disk.Backups(dir, s.Path); len(files) != 3 || !files[2].Made.Equal(noon.Add(4*day)) {
		t.Errorf("got %v", files)
	}
	if got := begin(t, opened(t, last), "t").Game.Where; got != "day 4" {
		t.Errorf("the backup is at %q", got)
	}
}

func TestLettersWaitThroughARestartUntilDelivered(t *testing.T) {
	s := fresh(t)
	d := begin(t, s, "t")
	sent, _ := d.Post([]byte("sent")), d.Post([]byte("owed"))
	noError(t, d.Commit())
	if len(s.Owing()) > 0 {
		t.Errorf("the sender got letters that their action is still seeing to")
	}
	s.Delivered(sent)
	noError(t, s.Close())
	var bodies []string
	for l, err := range opened(t, s.Path).Letters("t") {
		noError(t, err)
		bodies = append(bodies, string(l.Body))
	}
	if !slices.Equal(bodies, []string{"owed"}) {
		t.Errorf("got %q", bodies)
	}
}

func surely[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAKeptFileGoesWholeWhenSomeoneInItIsForgotten(t *testing.T) {
	s := fresh(t)
	d := begin(t, s, "t")
	d.Table.Guild = "guild"
	hers := d.KeepFile([]byte("Ana" + strings.Repeat(" ", 200_000) + "u-ana"))
	other := d.KeepFile(make([]byte, 200_000))
	noError(t, d.Commit())
	d = begin(t, s, "t")
	d.Forget(Forgetting{Player: "u-ana", Volumes: []volume{"t"}}, Wording{Mention: "<@u-ana>", Escape: strings.Clone})
	noError(t, d.Commit())
	d = begin(t, s, "t")
	if len(d.TakeFile(hers)) != 0 || len(d.TakeFile(other)) != 200_000 {
		t.Errorf("hers has %d bytes, and the other %d", len(d.TakeFile(hers)), len(d.TakeFile(other)))
	}
	noError(t, d.Commit())
	noError(t, s.View(func(tx *bolt.Tx) error {
		if left := disk.Offers.In(tx).Stats().KeyN; left > 0 {
			t.Errorf("%d pieces are left", left)
		}
		return nil
	}))
}
