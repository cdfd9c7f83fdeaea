package store

import (
	"bytes"

	bolt "go.etcd.io/bbolt"
)

// change is one write to a bucket, made ready outside the transaction. A nil value deletes.
// All writing is done in changes, so nothing slow runs in the writer, and a copy of the file can catch up on them.
type change struct {
	bucket bucket
	key    key
	value  []byte
	// rewrite leaves a key alone if it has been deleted since it was read.
	rewrite bool
}

// present is the value of a key that only has to exist.
var present = []byte{}

func (b bucket) put(k key, value []byte) change { return change{bucket: b, key: k, value: value} }

func (b bucket) remove(k key) change { return change{bucket: b, key: k} }

func (b bucket) rewrite(k key, value []byte) change {
	return change{bucket: b, key: bytes.Clone(k), value: value, rewrite: true}
}

func (c change) apply(tx *bolt.Tx) error {
	b := c.bucket.in(tx)
	switch {
	case c.value == nil:
		return b.Delete(c.key)
	case c.rewrite && b.Get(c.key) == nil:
		return nil
	case c.bucket == expiryBucket && b.Get(c.key) != nil: // which spares its page
		return nil
	case c.bucket == journalBucket, c.bucket == seenBucket, c.bucket == expiryBucket:
		b.FillPercent = 0.9 // these grow at their ends, so a page that splits gets no more
	}
	return b.Put(c.key, c.value)
}

func applyAll(tx *bolt.Tx, changes []change) error {
	for _, c := range changes {
		if err := c.apply(tx); err != nil {
			return err
		}
	}
	return nil
}

// holds reports whether the file is already as the change would leave it.
func (c change) holds(tx *bolt.Tx) bool { return bytes.Equal(c.bucket.in(tx).Get(c.key), c.value) }

// A piece of a large job is about as much as a busy moment's actions, which share its transaction and wait for it.
const (
	pieceChanges = 500
	pieceSize    = 128 << 10
)

// applyInPieces writes many changes, a transaction for each piece, so that other tables get their turn in between.
func (s *Store) applyInPieces(changes []change) error {
	for len(changes) > 0 {
		n, size := 0, 0
		for n < min(len(changes), pieceChanges) && size < pieceSize {
			size += len(changes[n].value)
			n++
		}
		if err := s.apply(changes[:n]...); err != nil {
			return err
		}
		changes = changes[n:]
	}
	return nil
}
