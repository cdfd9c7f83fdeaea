// Package disk is the one bbolt file: its buckets, keys and records, the group commit, checks, backups and scrubs.
// It knows nothing of what the records mean.
package disk

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	bolt "go.etcd.io/bbolt"
)

// File is an open database. It is safe for concurrent use.
type File struct {
	Path string
	swap sync.RWMutex // held to use db, and held alone to replace it
	db   *bolt.DB

	serial atomic.Uint64
	writer
	scrubber
}

// NextSerial is a number above all that came before it. Serials order journal entries and letters.
func (f *File) NextSerial() uint64 { return f.serial.Add(1) }

// ErrDamaged marks a file or a record that is not as it was written.
var ErrDamaged = errors.New("damaged")

// View runs a short read. bbolt panics on a bad page, which is one more way for a read to fail.
func (f *File) View(read func(*bolt.Tx) error) (err error) {
	f.swap.RLock()
	defer f.swap.RUnlock()
	defer recoverDamage(&err)
	return f.db.View(read)
}

// ViewBetweenWrites is View with every write kept out.
func (f *File) ViewBetweenWrites(read func(*bolt.Tx) error) error {
	f.writing.Lock()
	defer f.writing.Unlock()
	return f.View(read)
}

// Has reports whether a key is there.
func (f *File) Has(b Bucket, k Key) (found bool, err error) {
	err = f.View(func(tx *bolt.Tx) error {
		found = b.In(tx).Get(k) != nil
		return nil
	})
	return found, err
}

// ReadOne leaves the value as it is if there is no such record.
func ReadOne[T any](f *File, b Bucket, k Key, into *T) error {
	return f.View(func(tx *bolt.Tx) error {
		record := b.In(tx).Get(k)
		if record == nil {
			return nil
		}
		return Decode(record, into)
	})
}

// ReadAll decodes a whole bucket.
func ReadAll[T any](f *File, b Bucket) (values []T, err error) {
	err = f.View(func(tx *bolt.Tx) error {
		for _, record := range Scan(b.In(tx), nil) {
			var value T
			if err := Decode(record, &value); err != nil {
				return err
			}
			values = append(values, value)
		}
		return nil
	})
	return values, err
}

func recoverDamage(err *error) {
	cause := recover()
	if cause != nil {
		*err = fmt.Errorf("%w: %v", ErrDamaged, cause)
	}
}

// Close finishes the writes that are queued, and closes the file.
func (f *File) Close() error {
	f.stopWriter()
	f.swap.Lock()
	defer f.swap.Unlock()
	return f.db.Close()
}
