package disk

import (
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"
)

func TestABackupTakenDuringWritesIsTheFileAtOneMoment(t *testing.T) {
	f := openedFile(t, filepath.Join(t.TempDir(), "odd.db"))
	const records = 10 * PieceChanges
	key := func(n int) Key { return Key{}.Number(uint64(n)) }
	var changes []Change
	for n := range records {
		changes = append(changes, Journal.Put(key(n), Encode(1)))
	}
	if err := f.Apply(changes...); err != nil {
		t.Fatal(err)
	}

	// Each write moves a count from the last record to the first, which a copy reads in different batches.
	stop := make(chan struct{})
	var writing sync.WaitGroup
	writing.Go(func() {
		for moved := 1; ; moved++ {
			if err := f.Apply(Journal.Put(key(0), Encode(1+moved)), Journal.Put(key(records-1), Encode(1-moved))); err != nil {
				t.Error(err)
			}
			select {
			case <-stop:
				return
			default:
			}
		}
	})
	path := must(f.Backup(t.TempDir(), time.Now(), time.Hour))
	close(stop)
	writing.Wait()

	counts := must(ReadAll[int](openedFile(t, path), Journal))
	if len(counts) != records || counts[0]+counts[records-1] != 2 || slices.Max(counts[1:]) != 1 {
		t.Errorf("it has %d records, from %d to %d", len(counts), counts[0], counts[len(counts)-1])
	}
}
