package disk

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
)

var scrubKey = Key("scrub")

// Scrubbing marks the file as holding erased data in its free pages.
var Scrubbing = Meta.Put(scrubKey, Present)

// scrubRest is how many times its own length a scrub waits before the next, since it reads and writes the whole file.
const scrubRest = 1000

type scrubber struct {
	// copying lets one copy be made at a time. Otherwise a scrub would wait for a backup to end, with every action behind it.
	copying   sync.Mutex
	nextScrub time.Time
	// missed gathers what is written while a scrub copies the file, and is nil at other times. writing guards it.
	missed *[]Change
}

// Scrub rewrites the file if something has been erased, because bbolt leaves deleted bytes in its free pages.
// Play goes on while it copies, and waits only while the copy takes the last few writes and the file's place.
// Call it often, from one goroutine.
func (f *File) Scrub(now time.Time) error {
	due, err := f.Has(Meta, scrubKey)
	if err != nil || !due || now.Before(f.nextScrub) || !f.copying.TryLock() {
		return err
	}
	defer f.copying.Unlock()
	if err := f.Health(); err != nil { // a full disk has no room for a copy
		return err
	}
	began := time.Now()
	defer func() { f.nextScrub = now.Add(min(time.Since(began)*scrubRest, 24*time.Hour)) }()
	f.gatherIn(new([]Change))
	defer f.gatherIn(nil)
	return writeBeside(f.Path, f.copyLive, f.replaceWith)
}

// gatherIn changes where writes are gathered, and returns those so far.
func (f *File) gatherIn(missed *[]Change) *[]Change {
	f.writing.Lock()
	defer f.writing.Unlock()
	before := f.missed
	f.missed = missed
	return before
}

func (f *File) replaceWith(scrubbed string) error {
	copied, err := openFile(scrubbed, false)
	if err != nil {
		return err
	}
	defer copied.Close()
	// A write that the copy already has does no harm, since all that followed it is made again too.
	catchUp := func(missed []Change) error {
		return copied.Update(func(tx *bolt.Tx) error { return f.applyWithSerial(tx, missed) })
	}
	const rounds = 4 // each has only the writes made during the last
	for range rounds {
		if err := catchUp(*f.gatherIn(new([]Change))); err != nil {
			return err
		}
	}
	if runtime.GOOS != "windows" { // which renames nothing over an open file
		// Freeing a large file is slow, and this puts it off until play has resumed.
		old, err := os.Open(f.Path)
		if err != nil {
			return err
		}
		defer old.Close()
	}

	f.writing.Lock()
	defer f.writing.Unlock()
	if err := errors.Join(f.Health(), catchUp(*f.missed), copied.Close()); err != nil {
		return err
	}
	f.swap.Lock()
	defer f.swap.Unlock()
	err = f.db.Close()
	if err == nil {
		err = rename(scrubbed, f.Path)
	}
	db, reopenErr := openFile(f.Path, false)
	if reopenErr != nil {
		f.failure.Store(new(fmt.Errorf("%w: %w", ErrHalted, reopenErr)))
		return errors.Join(err, reopenErr)
	}
	f.db = db
	return err
}
