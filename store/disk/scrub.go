package disk

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"sync"
	"time"
)

var scrubKey = Key("scrub")

// Scrubbing marks the file as holding erased data in its free pages.
var Scrubbing = Meta.Put(scrubKey, Present)

// scrubRest is how many times its own length a scrub waits before the next, since it reads and writes the whole file.
const scrubRest = 1000

type scrubber struct {
	// copying lets one copy be made at a time.
	copying   sync.Mutex
	nextScrub time.Time
	// missed gathers what is written while the file is copied, and is nil at other times. writing guards it.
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
	defer f.gatherIn(nil)
	return writeBeside(f.Path, f.copyLive, f.replaceWith)
}

func (f *File) replaceWith(scrubbed string) error {
	copied, err := openFile(scrubbed, false)
	if err != nil {
		return err
	}
	defer copied.Close()
	const rounds = 4 // each has only the writes made during the last
	for range rounds {
		if err := f.catchUp(copied, f.gatherIn(new([]Change))); err != nil {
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
	if err := errors.Join(f.Health(), f.catchUp(copied, *f.missed), copied.Close()); err != nil {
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
