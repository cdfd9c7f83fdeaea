package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	bolt "go.etcd.io/bbolt"
)

const (
	backupName = "oddbot-20060102-150405.db"
	// copyBatch bounds the memory that a copy takes.
	copyBatch = 4 << 20
)

// copyLive fills a new file with the live data only, so nothing that was deleted comes along.
func (s *Store) copyLive(to *bolt.DB) (err error) {
	defer recoverDamage(&err)
	to.NoSync = true // it is not yet anyone's only copy, and is synced once below
	if err := bolt.Compact(to, s.db, copyBatch); err != nil {
		return err
	}
	if err := to.Update(func(tx *bolt.Tx) error { return metaBucket.in(tx).Delete(scrubKey) }); err != nil {
		return err
	}
	return to.Sync()
}

// Backup writes a checked copy into a folder while play goes on. Only then does it delete copies older than keep.
func (s *Store) Backup(dir string, now time.Time, keep time.Duration) (path string, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	path = filepath.Join(dir, now.UTC().Format(backupName))
	s.swap.RLock()
	defer s.swap.RUnlock()
	// One temporary name for all backups, so that a crash leaves no more than one behind.
	if err := writeBeside(filepath.Join(dir, "oddbot"), s.copyLive, func(made string) error { return rename(made, path) }); err != nil {
		return "", err
	}
	for name, made := range backups(dir) {
		if made.Before(now.Add(-keep)) && name != path {
			err = errors.Join(err, os.Remove(name))
		}
	}
	return path, err
}

// LastBackup is when the newest backup in a folder was made, or zero.
func LastBackup(dir string) (last time.Time) {
	for _, made := range backups(dir) {
		if made.After(last) {
			last = made
		}
	}
	return last
}

func backups(dir string) map[string]time.Time {
	found := map[string]time.Time{}
	entries, _ := os.ReadDir(dir) // a folder that is not there has none
	for _, entry := range entries {
		if made, err := time.Parse(backupName, entry.Name()); err == nil {
			found[filepath.Join(dir, entry.Name())] = made
		}
	}
	return found
}

var scrubKey = []byte("scrub")

// scrubRest is how many times its own length a scrub waits before the next, since actions wait while it runs.
const scrubRest = 1000

type scrubber struct {
	scrubDue  atomic.Bool
	nextScrub time.Time
}

// Scrub rewrites the file if something has been erased, because bbolt leaves deleted bytes in its free pages.
// Call it often, from one goroutine.
func (s *Store) Scrub(now time.Time) error {
	if !s.scrubDue.Load() || now.Before(s.nextScrub) {
		return nil
	}
	began := time.Now()
	defer func() { s.nextScrub = now.Add(min(time.Since(began)*scrubRest, 24*time.Hour)) }()
	s.writing.Lock()
	defer s.writing.Unlock()
	if err := s.Health(); err != nil {
		return err
	}
	return writeBeside(s.path, s.copyLive, s.replaceWith)
}

func (s *Store) replaceWith(scrubbed string) error {
	s.swap.Lock()
	defer s.swap.Unlock()
	err := s.db.Close()
	if err == nil {
		err = rename(scrubbed, s.path)
	}
	db, reopenErr := openFile(s.path, false)
	if reopenErr != nil {
		s.failure.Store(new(fmt.Errorf("%w: %w", ErrHalted, reopenErr)))
		return errors.Join(err, reopenErr)
	}
	s.db = db
	s.scrubDue.Store(err != nil)
	return err
}
