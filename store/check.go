package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"

	bolt "go.etcd.io/bbolt"
)

// check reads a file without writing to it.
func check(path string, records bool) (err error) {
	info, err := os.Stat(path)
	if err != nil {
		return err
	} else if info.Size() == 0 {
		return fmt.Errorf("%w: it is empty", ErrDamaged)
	}
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer recoverDamage(&err)
	db, err := openFile(path, true)
	if _, isSystem := errors.AsType[*fs.PathError](err); isSystem || errors.Is(err, ErrLocked) {
		return err
	} else if err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	defer db.Close()
	return db.View(func(tx *bolt.Tx) error {
		if tx.Size() > info.Size() {
			return fmt.Errorf("%w: it is cut short", ErrDamaged)
		}
		if err := checkFormat(tx); err != nil {
			return err
		}
		return checkContents(tx, records)
	})
}

func checkFormat(tx *bolt.Tx) error {
	var format int
	if meta := metaBucket.in(tx); meta == nil || Decode(meta.Get(formatKey), &format) != nil {
		return fmt.Errorf("%w: it names no format", ErrDamaged)
	} else if format > Format {
		return fmt.Errorf("%w (format %d, where this one reads %d)", errNewer, format, Format)
	}
	return nil
}

func checkContents(tx *bolt.Tx, records bool) (err error) {
	// This walk comes first because a fault here can be recovered, unlike one in Check's own goroutine.
	for _, b := range allBuckets {
		for _, value := range scan(b.in(tx), nil) {
			if records && len(value) > 0 && verify(value) != nil {
				return fmt.Errorf("%w: a record of %s fails its checksum", ErrDamaged, b)
			}
		}
	}
	for fault := range tx.Check() {
		if err == nil {
			err = fmt.Errorf("%w: %w", ErrDamaged, fault)
		}
	}
	return err
}
