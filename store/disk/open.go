package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// ErrLocked marks a file that another process has open.
var ErrLocked = errors.New("in use by another oddbot")

var (
	formatKey = []byte("format")
	errNewer  = errors.New("from a newer oddbot")
)

const (
	lockWait = time.Second // bbolt would wait for ever for the file's lock
	// Start-up reads every record of a file up to this size. A larger one has only its pages checked,
	// and its records as they are used and when it is backed up.
	thoroughSize = 64 << 20
)

// Open opens the database, or makes a new one. It only writes to a file that has passed its checks.
// Its errors are one line that says what to do.
func Open(path string) (*File, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = create(path)
	} else if err == nil {
		err = checkFile(path, info.Size() <= thoroughSize)
	}
	f := &File{Path: path}
	if err == nil {
		f.db, err = openFile(path, false)
	}
	if err == nil {
		err = f.resume()
	}
	switch {
	case errors.Is(err, ErrLocked):
		return nil, fmt.Errorf("the database %s is %w: stop that one, or set ODDBOT_DATA to another file", path, err)
	case errors.Is(err, errNewer):
		return nil, fmt.Errorf("the database %s is %w and was left untouched: upgrade oddbot, or restore an older backup", path, err)
	case errors.Is(err, ErrDamaged):
		return nil, fmt.Errorf("the database %s is %w; it was left untouched: move it aside and copy the newest backup in its place", path, err)
	case err != nil:
		return nil, fmt.Errorf("cannot open the database (%w): set ODDBOT_DATA to a file in a folder that oddbot can write to", err)
	}
	f.startWriter()
	return f, nil
}

// resume picks up where the last run stopped, or else closes the file.
func (f *File) resume() error {
	err := f.upgrade()
	if err == nil {
		err = f.View(func(tx *bolt.Tx) error {
			// Serials also follow the clock, so that a restored backup repeats none.
			f.serial.Store(max(Meta.In(tx).Sequence(), uint64(time.Now().UnixMicro())))
			return nil
		})
	}
	if err != nil {
		return errors.Join(err, f.db.Close())
	}
	return nil
}

func openFile(path string, readOnly bool) (*bolt.DB, error) {
	// The default freelist, an array, slows down as the file fragments.
	options := &bolt.Options{Timeout: lockWait, ReadOnly: readOnly, FreelistType: bolt.FreelistMapType, NoStatistics: true}
	if !readOnly && runtime.GOOS != "windows" { // where the file would grow to this size at once
		options.InitialMmapSize = 1 << 30 // so that a read never blocks growth
	}
	db, err := bolt.Open(path, 0o600, options)
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, ErrLocked
	} else if err == nil {
		db.AllocSize = 1 << 20 // a small table makes a small file
	}
	return db, err
}

// create builds the file under another name, so that a crash leaves a whole database or none.
func create(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	fill := func(db *bolt.DB) error { return db.Update(func(tx *bolt.Tx) error { return migrate(tx, 0) }) }
	return writeBeside(path, fill, func(temporary string) error { return rename(temporary, path) })
}

// upgrade migrates a file of an older format, in one transaction.
func (f *File) upgrade() error {
	var format int
	err := ReadOne(f, Meta, formatKey, &format)
	if err == nil && (format < Format || f.lacksBuckets()) {
		err = f.db.Update(func(tx *bolt.Tx) error { return migrate(tx, format) })
	}
	return err
}

func (f *File) lacksBuckets() (lacks bool) {
	_ = f.View(func(tx *bolt.Tx) error { // the file has just been checked
		lacks = slices.ContainsFunc(addedBuckets, func(b Bucket) bool { return b.In(tx) == nil })
		return nil
	})
	return lacks
}

// migrate only adds buckets. A table of format 1 has its channel's own volume, and files its visits at its next change.
func migrate(tx *bolt.Tx, from int) error {
	for _, b := range append(slices.Concat(bucketsSince[from+1:]...), addedBuckets...) {
		if _, err := tx.CreateBucketIfNotExists([]byte(b)); err != nil {
			return err
		}
	}
	return Meta.In(tx).Put(formatKey, Encode(Format))
}

// writeBeside fills a temporary database next to path, checks it, and hands it to keep.
func writeBeside(path string, fill func(*bolt.DB) error, keep func(temporary string) error) error {
	temporary := path + ".part"
	if err := os.RemoveAll(temporary); err != nil {
		return err
	}
	defer os.Remove(temporary)
	db, err := openFile(temporary, false)
	if err != nil {
		return err
	}
	if err := errors.Join(fill(db), db.Close()); err != nil {
		return err
	}
	if err := checkFile(temporary, true); err != nil {
		return err
	}
	return keep(temporary)
}

// rename moves a file into place, and has its folder remember that through a power cut.
func rename(from, to string) error {
	err := os.Rename(from, to)
	if err != nil || runtime.GOOS == "windows" { // which cannot sync a folder
		return err
	}
	folder, err := os.Open(filepath.Dir(to))
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}
