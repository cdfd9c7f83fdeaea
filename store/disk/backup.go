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
	// copyBatch bounds the memory that a copy takes, and how long its syncs keep the disk from the writer's.
	copyBatch = 1 << 20
	// alwaysKept is how many backups outlive any age, so that a long stop or a wrong clock never leaves only the newest.
	alwaysKept = 3
)

// copyLive fills a new file with the live data only, so nothing that was deleted comes along. The caller holds copying.
// bbolt's Compact would commit its last values after its read has ended, when play may have reused their pages.
func (f *File) copyLive(to *bolt.DB) error {
	err := f.View(func(from *bolt.Tx) error {
		return from.ForEach(func(name []byte, b *bolt.Bucket) error { return copyBucket(to, name, b) })
	})
	if err != nil {
		return err
	}
	return to.Update(Meta.Remove(scrubKey).makeIn)
}

func copyBucket(to *bolt.DB, name []byte, from *bolt.Bucket) error {
	cursor := from.Cursor()
	k, value := cursor.First()
	batch := func(tx *bolt.Tx) error {
		b, err := tx.CreateBucketIfNotExists(name)
		if err != nil {
			return err
		}
		b.FillPercent = 1
		for size := 0; k != nil && size < copyBatch; k, value = cursor.Next() {
			if err := b.Put(k, value); err != nil {
				return err
			}
			size += len(k) + len(value)
		}
		return b.SetSequence(from.Sequence())
	}
	for {
		if err := to.Update(batch); err != nil || k == nil {
			return err
		}
	}
}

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
		return errors.Join(f.copyLive(to), to.Update(Meta.Put(backupOfKey, Encode(database)).makeIn))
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
