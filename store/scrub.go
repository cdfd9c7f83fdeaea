package store

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
)

var scrubKey = key("scrub")

// scrubbing marks the file as holding erased data in its free pages.
var scrubbing = metaBucket.put(scrubKey, present)

// scrubRest is how many times its own length a scrub waits before the next, since it reads and writes the whole file.
const scrubRest = 1000

type scrubber struct {
	// copying lets one copy be made at a time. Otherwise a scrub would wait for a backup to end, with every action behind it.
	copying   sync.Mutex
	nextScrub time.Time
	// missed gathers what is written while a scrub copies the file, and is nil at other times. writing guards it.
	missed *[]change
}

// Scrub rewrites the file if something has been erased, because bbolt leaves deleted bytes in its free pages.
// Play goes on while it copies, and waits only while the copy takes the last few writes and the file's place.
// Call it often, from one goroutine.
func (s *Store) Scrub(now time.Time) error {
	due, err := s.has(metaBucket, scrubKey)
	if err != nil || !due || now.Before(s.nextScrub) || !s.copying.TryLock() {
		return err
	}
	defer s.copying.Unlock()
	if err := s.Health(); err != nil { // a full disk has no room for a copy
		return err
	}
	began := time.Now()
	defer func() { s.nextScrub = now.Add(min(time.Since(began)*scrubRest, 24*time.Hour)) }()
	s.gatherIn(new([]change))
	defer s.gatherIn(nil)
	return writeBeside(s.path, s.copyLive, s.replaceWith)
}

// gatherIn changes where writes are gathered, and returns those so far.
func (s *Store) gatherIn(missed *[]change) *[]change {
	s.writing.Lock()
	defer s.writing.Unlock()
	before := s.missed
	s.missed = missed
	return before
}

func (s *Store) replaceWith(scrubbed string) error {
	copied, err := openFile(scrubbed, false)
	if err != nil {
		return err
	}
	defer copied.Close()
	// A write that the copy already has does no harm, since all that followed it is made again too.
	catchUp := func(missed []change) error {
		return copied.Update(func(tx *bolt.Tx) error { return s.applyWithSerial(tx, missed) })
	}
	const rounds = 4 // each has only the writes made during the last
	for range rounds {
		if err := catchUp(*s.gatherIn(new([]change))); err != nil {
			return err
		}
	}
	if runtime.GOOS != "windows" { // which renames nothing over an open file
		// Freeing a large file is slow, and this puts it off until play has resumed.
		old, err := os.Open(s.path)
		if err != nil {
			return err
		}
		defer old.Close()
	}

	s.writing.Lock()
	defer s.writing.Unlock()
	if err := errors.Join(s.Health(), catchUp(*s.missed), copied.Close()); err != nil {
		return err
	}
	s.swap.Lock()
	defer s.swap.Unlock()
	err = s.db.Close()
	if err == nil {
		err = rename(scrubbed, s.path)
	}
	db, reopenErr := openFile(s.path, false)
	if reopenErr != nil {
		s.failure.Store(new(fmt.Errorf("%w: %w", ErrHalted, reopenErr)))
		return errors.Join(err, reopenErr)
	}
	s.db = db
	return err
}
