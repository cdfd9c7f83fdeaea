package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	bolt "go.etcd.io/bbolt"
)

const (
	backupName = "oddbot-20060102-150405.db"
	// alwaysKept is how many backups outlive any age, so that a long stop or a wrong clock never leaves only the newest.
	alwaysKept = 3
)

// Backup writes a checked copy into a folder while play goes on.
// Only then does it delete copies older than keep, and never the newest few.
func (f *File) Backup(dir string, now time.Time, keep time.Duration) (path string, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	f.copying.Lock()
	defer f.copying.Unlock()
	database := filepath.Base(f.Path)
	fill := func(to *bolt.DB) error {
		defer f.gatherIn(nil)
		if err := f.copyLive(to); err != nil {
			return err
		}
		missed := f.gatherIn(nil)
		if err := f.Health(); errors.Is(err, ErrHalted) { // the copy may have a part of the write that failed
			return err
		}
		return f.catchUp(to, append(missed, Meta.Put(backupOfKey, Encode(database))))
	}
	keepCopy := func(made string) error {
		for at := now; ; at = at.Add(time.Second) {
			path = filepath.Join(dir, at.UTC().Format(backupName))
			if isBackupOf(path, database) { // or of nothing yet
				return rename(made, path)
			}
		}
	}
	// One temporary name for all its backups, so that a crash leaves no more than one behind.
	if err := writeBeside(filepath.Join(dir, strings.TrimSuffix(database, ".db")), fill, keepCopy); err != nil {
		return "", err
	}
	all := Backups(dir, f.Path)
	for _, old := range all[:max(len(all)-alwaysKept, 0)] {
		if old.Made.Before(now.Add(-keep)) {
			err = errors.Join(err, os.Remove(old.Path))
		}
	}
	return path, err
}

// BackupFile is one backup.
type BackupFile struct {
	Path string
	Made time.Time
}

// Backups lists a database's backups in a folder, oldest first.
func Backups(dir, database string) (found []BackupFile) {
	entries, _ := os.ReadDir(dir) // a folder that is not there has none
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		made, err := time.Parse(backupName, entry.Name())
		if err == nil && isBackupOf(path, filepath.Base(database)) {
			found = append(found, BackupFile{path, made})
		}
	}
	return found
}

var backupOfKey = Key("backup of")

// isBackupOf tells apart the backups of databases that share a folder, by the name that each holds.
// One that gives no name, being old or damaged, counts as any database's.
func isBackupOf(path, database string) bool {
	name := database
	_ = peek(path, func(tx *bolt.Tx, _ fs.FileInfo) error { return Decode(Meta.In(tx).Get(backupOfKey), &name) })
	return name == database
}
