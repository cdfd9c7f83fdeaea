package disk

import (
	"bytes"

	bolt "go.etcd.io/bbolt"

	"oddbot/content/giveway"
)

// Walk visits the records whose keys begin with a prefix, each long one whole.
// It takes many short reads, since a scrub waits for a long one. A visit comes between two of them, and so may write.
func (f *File) Walk(b Bucket, prefix Key, visit func(k Key, record []byte)) error {
	var job giveway.Job
	var found []Change
	for next := append(Key{}, prefix...); next != nil; {
		err := f.View(func(tx *bolt.Tx) error {
			found, next = b.readSome(tx, found[:0], prefix, next)
			return nil
		})
		if err != nil {
			return err
		}
		for _, c := range found {
			job.Step()
			visit(c.Key, c.Value)
		}
	}
	return nil
}

// readSome adds copies of a few records to a list, from a key on, and returns the key after them if that has the prefix too.
func (b Bucket) readSome(tx *bolt.Tx, found []Change, prefix, first Key) (_ []Change, next Key) {
	const enough = 16 << 10
	cursor := b.In(tx).Cursor()
	k, stored := cursor.Seek(first)
	for size := 0; k != nil && bytes.HasPrefix(k, prefix); {
		if size >= enough {
			return found, bytes.Clone(k)
		}
		record := bytes.Clone(b.whole(tx, k, stored))
		found = append(found, b.Put(bytes.Clone(k), record))
		size += len(k) + len(record)
		pieces := piecesKey(k)
		k, stored = cursor.Next()
		for bytes.HasPrefix(k, pieces) {
			k, stored = cursor.Next()
		}
	}
	return found, nil
}
