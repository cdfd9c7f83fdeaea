package store

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"oddbot/rules/odd"

	bolt "go.etcd.io/bbolt"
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
	expects []change // which must already hold, or nothing is written
	changes []change
	done    chan error
}

// errOvertaken refuses a write whose reads are out of date.
const errOvertaken odd.Refusal = "That table has just changed, so nothing was done. Try again."

func (s *Store) startWriter() {
	s.queue = make(chan write, maxBatch)
	s.stop = make(chan struct{})
	s.stopped = make(chan struct{})
	s.soon.timer = time.NewTimer(soonAfter)
	go s.runWriter()
}

func (s *Store) stopWriter() {
	s.stopOnce.Do(func() { close(s.stop) })
	<-s.stopped
}

// apply returns once the changes are on disk.
func (s *Store) apply(changes ...change) error { return s.applyIf(nil, changes) }

func (s *Store) applyIf(expects, changes []change) error {
	w := write{expects, changes, make(chan error, 1)}
	select {
	case s.queue <- w:
	case <-s.stopped:
	}
	select {
	case err := <-w.done:
		return err
	case <-s.stopped:
	}
	select {
	case err := <-w.done:
		return err
	default:
		return fmt.Errorf("%w: the database is closed", ErrNotSaved)
	}
}

func (s *Store) runWriter() {
	defer close(s.stopped)
	defer s.soon.timer.Stop()
	var batch []write
	for stopping := false; !stopping; batch = batch[:0] {
		select {
		case w := <-s.queue:
			batch = append(batch, w)
		case <-s.soon.timer.C:
		case <-s.stop:
			stopping = true
		}
		runtime.Gosched() // actions that are about to queue get to share this sync; with none, it returns at once
		for len(s.queue) > 0 && (stopping || len(batch) < maxBatch) {
			batch = append(batch, <-s.queue)
		}
		s.flush(batch)
	}
}

func (s *Store) flush(batch []write) {
	made := s.soon.soFar()
	carried := len(made)
	if len(batch)+carried == 0 {
		return
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	overtaken := make([]error, len(batch))
	err := s.transact(func(tx *bolt.Tx) error {
		err := s.applyWithSerial(tx, made)
		for i, w := range batch {
			if slices.ContainsFunc(w.expects, func(c change) bool { return !c.holds(tx) }) {
				overtaken[i] = errOvertaken
				continue
			}
			err = cmp.Or(err, applyAll(tx, w.changes))
			if s.missed != nil {
				made = append(made, w.changes...)
			}
		}
		return err
	})
	if err == nil {
		s.soon.written(carried)
	}
	if err == nil && s.missed != nil {
		*s.missed = append(*s.missed, made...)
	}
	for i, w := range batch {
		w.done <- cmp.Or(err, overtaken[i])
	}
}

func (s *Store) applyWithSerial(tx *bolt.Tx, changes []change) error {
	return errors.Join(applyAll(tx, changes), metaBucket.in(tx).SetSequence(s.serial.Load()))
}

func (s *Store) transact(apply func(*bolt.Tx) error) error {
	if errors.Is(s.Health(), ErrHalted) {
		return s.Health()
	}
	id, err := s.attempt(apply)
	if err != nil {
		// If only the last sync failed, readers already see a write that a power cut could take back.
		landed := true
		_ = s.view(func(tx *bolt.Tx) error {
			landed = tx.ID() == id
			return nil
		})
		if landed {
			err = fmt.Errorf("%w: %w", ErrHalted, err)
		} else {
			err = fmt.Errorf("%w: %w", ErrNotSaved, err)
		}
	}
	s.failure.Store(&err)
	return err
}

func (s *Store) attempt(apply func(*bolt.Tx) error) (id int, err error) {
	defer recoverDamage(&err)
	err = s.db.Update(func(tx *bolt.Tx) error {
		id = tx.ID()
		return apply(tx)
	})
	return id, err
}

// Health is the failure of the latest write, or nil if that was saved.
func (s *Store) Health() error {
	failure := s.failure.Load()
	if failure != nil {
		return *failure
	}
	return nil
}
