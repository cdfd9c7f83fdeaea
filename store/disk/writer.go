package disk

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	bolt "go.etcd.io/bbolt"

	"oddbot/rules/check"
)

// The ways in which a write fails.
var (
	// ErrNotSaved marks a write that left the file as it was, most often because the disk is full.
	ErrNotSaved = errors.New("not saved")
	// ErrHalted marks a write whose fate is unknown, and every write after it: only a restart can tell.
	ErrHalted = errors.New("writing has stopped until oddbot is restarted")
)

const maxBatch = 512

// writer is the one goroutine that writes. Whatever is queued while it syncs shares the next transaction,
// so many tables cost one fsync and a lone one waits for nobody. bbolt's Batch would wait, and rerun functions.
type writer struct {
	queue    chan write
	stop     chan struct{}
	stopped  chan struct{}
	stopOnce sync.Once
	failure  atomic.Pointer[error] // of the latest transaction
	soon     soon
	writing  sync.Mutex // held through each transaction, and to keep them all out
}

type write struct {
	expects []Change // which must already hold, or nothing is written
	changes []Change
	done    chan error
}

// ErrOvertaken refuses a write whose reads are out of date.
const ErrOvertaken check.Refusal = "That table has just changed, so nothing was done. Try again."

func (f *File) startWriter() {
	f.queue = make(chan write, maxBatch)
	f.stop = make(chan struct{})
	f.stopped = make(chan struct{})
	f.soon.timer = time.NewTimer(soonAfter)
	go f.runWriter()
}

func (f *File) stopWriter() {
	f.stopOnce.Do(func() { close(f.stop) })
	<-f.stopped
}

// Apply returns once the changes are on disk.
func (f *File) Apply(changes ...Change) error { return f.ApplyIf(nil, changes) }

// ApplyIf is Apply, unless the file no longer holds what is expected.
func (f *File) ApplyIf(expects, changes []Change) error {
	w := write{expects, changes, make(chan error, 1)}
	select {
	case f.queue <- w:
	case <-f.stopped:
	}
	select {
	case err := <-w.done:
		return err
	case <-f.stopped:
	}
	select {
	case err := <-w.done:
		return err
	default:
		return fmt.Errorf("%w: the database is closed", ErrNotSaved)
	}
}

func (f *File) runWriter() {
	defer close(f.stopped)
	defer f.soon.timer.Stop()
	var batch []write
	for stopping := false; !stopping; {
		busy := len(batch) > 1
		batch = batch[:0]
		select {
		case w := <-f.queue:
			batch = append(batch, w)
		case <-f.soon.timer.C:
		case <-f.stop:
			stopping = true
		}
		// Actions that are about to queue get to share this sync. In quiet times, yielding would only wait behind heavy work.
		if busy {
			runtime.Gosched()
		}
		for len(f.queue) > 0 && (stopping || len(batch) < maxBatch) {
			batch = append(batch, <-f.queue)
		}
		f.flush(batch)
	}
}

func (f *File) flush(batch []write) {
	made := f.soon.soFar()
	carried := len(made)
	if len(batch)+carried == 0 {
		return
	}
	f.writing.Lock()
	defer f.writing.Unlock()
	overtaken := make([]error, len(batch))
	err := f.transact(func(tx *bolt.Tx) error {
		err := f.applyWithSerial(tx, made)
		for i, w := range batch {
			if slices.ContainsFunc(w.expects, func(c Change) bool { return !c.holds(tx) }) {
				overtaken[i] = ErrOvertaken
				continue
			}
			err = cmp.Or(err, applyAll(tx, w.changes))
			if f.missed != nil {
				made = append(made, w.changes...)
			}
		}
		return err
	})
	if err == nil {
		f.soon.written(carried)
	}
	if err == nil && f.missed != nil {
		*f.missed = append(*f.missed, made...)
	}
	for i, w := range batch {
		w.done <- cmp.Or(err, overtaken[i])
	}
}

func (f *File) applyWithSerial(tx *bolt.Tx, changes []Change) error {
	return errors.Join(applyAll(tx, changes), Meta.In(tx).SetSequence(f.serial.Load()))
}

func (f *File) transact(apply func(*bolt.Tx) error) error {
	if errors.Is(f.Health(), ErrHalted) {
		return f.Health()
	}
	id, err := f.attempt(apply)
	if err != nil {
		// If only the last sync failed, readers already see a write that a power cut could take back.
		landed := true
		_ = f.View(func(tx *bolt.Tx) error {
			landed = tx.ID() == id
			return nil
		})
		if landed {
			err = fmt.Errorf("%w: %w", ErrHalted, err)
		} else {
			err = fmt.Errorf("%w: %w", ErrNotSaved, err)
		}
	}
	f.failure.Store(&err)
	return err
}

func (f *File) attempt(apply func(*bolt.Tx) error) (id int, err error) {
	defer recoverDamage(&err)
	err = f.db.Update(func(tx *bolt.Tx) error {
		id = tx.ID()
		return apply(tx)
	})
	return id, err
}

// Health is the failure of the latest write, or nil if that was saved.
func (f *File) Health() error {
	failure := f.failure.Load()
	if failure != nil {
		return *failure
	}
	return nil
}
