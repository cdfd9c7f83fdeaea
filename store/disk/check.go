package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"
	"slices"

	bolt "go.etcd.io/bbolt"

	"oddbot/content/giveway"
)

// checkFile reads a file through, without writing to it.
func checkFile(path string, records bool) error {
	return peek(path, func(tx *bolt.Tx, info fs.FileInfo) error {
		if tx.Size() > info.Size() {
			return fmt.Errorf("%w: it is cut short", ErrDamaged)
		}
		format, err := readFormat(tx)
		if err != nil {
			return err
		}
		return checkContents(tx, format, records)
	})
}

// peek reads a file that may be damaged in any way.
func peek(path string, read func(*bolt.Tx, fs.FileInfo) error) (err error) {
	info, err := os.Stat(path)
	if err != nil {
		return err
	} else if info.Size() == 0 {
		return fmt.Errorf("%w: it is empty", ErrDamaged)
	}
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer recoverDamage(&err)
	db, err := openFile(path, true)
	_, isSystem := errors.AsType[*fs.PathError](err)
	if isSystem || errors.Is(err, ErrLocked) {
		return err
	} else if err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	defer db.Close()
	return db.View(func(tx *bolt.Tx) error { return read(tx, info) })
}

func readFormat(tx *bolt.Tx) (format int, err error) {
	meta := Meta.In(tx)
	if meta == nil || Decode(meta.Get(formatKey), &format) != nil || format < 1 {
		return 0, fmt.Errorf("%w: it names no format", ErrDamaged)
	}
	if format > Format {
		return 0, fmt.Errorf("%w (format %d, where this one reads %d)", errNewer, format, Format)
	}
	return format, nil
}

func checkContents(tx *bolt.Tx, format int, records bool) (err error) {
	// This walk comes first because a fault here can be recovered, unlike one in Check's own goroutine.
	added := slices.DeleteFunc(slices.Clone(addedBuckets), func(b Bucket) bool { return b.In(tx) == nil })
	for _, b := range append(slices.Concat(bucketsSince[:format+1]...), added...) {
		for _, value := range giveway.Over(Scan(b.In(tx), nil)) {
			if records && len(value) > 0 && Verify(value) != nil {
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
