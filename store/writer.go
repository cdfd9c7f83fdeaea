package store

import (
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	bolt "go.etcd.io/bbolt"
)

// The ways in which a write fails.
var (
	// ErrNotSaved marks a write that left the file as it was, most often because the disk is full.
	ErrNotSaved = errors.New("not saved")
	// ErrHalted marks a write whose fate is unknown, and every write after it: only a restart can tell.
	ErrHalted = errors.New("writing has stopped until oddbot is restarted")
)

const (
	maxBatch = 512
	// tidyAfter is how long delivered letters wait for another write to carry their deletion.
	// A crash within it can show a follow-up twice.
	tidyAfter = 10 * time.Millisecond
)

// writer is the one goroutine that writes. Whatever is queued while it syncs shares the next transaction,
// so many tables cost one fsync and a lone one waits for nobody. bbolt's Batch would wait, and rerun functions.
type writer struct {
	queue    chan write
	stop     chan struct{}
	stopped  chan struct{}
	stopOnce sync.Once
	failure  atomic.Pointer[error] // of the latest transaction
	writing  sync.Mutex            // held through each transaction, and to keep them all out
}

type write struct {
	apply func(*bolt.Tx) error
	done  chan error
}

func (s *Store) startWriter() {
	s.queue, s.stop, s.stopped = make(chan write, maxBatch), make(chan struct{}), make(chan struct{})
	s.tidy = time.NewTimer(tidyAfter)
	go s.runWriter()
}

func (s *Store) stopWriter() {
	s.stopOnce.Do(func() { close(s.stop) })
	<-s.stopped
}

// update returns once the write is on disk. apply must fail only if the file does, since that fails its neighbours too.
func (s *Store) update(apply func(*bolt.Tx) error) error {
	w := write{apply, make(chan error, 1)}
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

func (s *Store) apply(changes ...change) error {
	return s.update(func(tx *bolt.Tx) error {
		for _, c := range changes {
			if err := c.apply(tx); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *Store) runWriter() {
	defer close(s.stopped)
	defer s.tidy.Stop()
	var batch []write
	for stopping := false; !stopping; batch = batch[:0] {
		select {
		case w := <-s.queue:
			batch = append(batch, w)
		case <-s.tidy.C:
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
	delivered := s.deliveredSoFar()
	if len(batch)+len(delivered) == 0 {
		return
	}
	err := s.transact(func(tx *bolt.Tx) error {
		for _, l := range delivered {
			if err := l.removal().apply(tx); err != nil {
				return err
			}
		}
		for _, w := range batch {
			if err := w.apply(tx); err != nil {
				return err
			}
		}
		return metaBucket.in(tx).SetSequence(s.serial.Load())
	})
	if err == nil {
		s.forgetDelivered(len(delivered))
	}
	for _, w := range batch {
		w.done <- err
	}
}

func (s *Store) transact(apply func(*bolt.Tx) error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if err := s.Health(); errors.Is(err, ErrHalted) {
		return err
	}
	id, err := s.attempt(apply)
	if err != nil {
		// If only the last sync failed, readers already see a write that a power cut could take back.
		landed := true
		_ = s.view(func(tx *bolt.Tx) error { landed = tx.ID() == id; return nil })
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
	if failure := s.failure.Load(); failure != nil {
		return *failure
	}
	return nil
}
