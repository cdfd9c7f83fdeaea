package disk

import (
	"bytes"

	bolt "go.etcd.io/bbolt"
)

// Change is one write to a bucket, made ready outside the transaction. A nil value deletes.
// All writing is done in changes, so nothing slow runs in the writer, and a copy of the file can catch up on them.
type Change struct {
	Bucket Bucket
	Key    Key
	Value  []byte
	// ifThere leaves a key alone if it has been deleted since it was read.
	ifThere bool
}

// Present is the value of a key that only has to exist.
var Present = []byte{}

// Put writes a record, or with nil deletes it.
func (b Bucket) Put(k Key, value []byte) Change { return Change{Bucket: b, Key: k, Value: value} }

// Remove deletes a record.
func (b Bucket) Remove(k Key) Change { return Change{Bucket: b, Key: k} }

// Rewrite is Put, unless the record has been deleted meanwhile.
func (b Bucket) Rewrite(k Key, value []byte) Change {
	return Change{Bucket: b, Key: bytes.Clone(k), Value: value, ifThere: true}
}

func (c Change) makeIn(tx *bolt.Tx) error {
	b := c.Bucket.In(tx)
	switch {
	case c.Value == nil:
		return b.Delete(c.Key)
	case c.ifThere && b.Get(c.Key) == nil:
		return nil
	case c.Bucket == Expiry && b.Get(c.Key) != nil: // which spares its page
		return nil
	case c.Bucket == Journal, c.Bucket == Seen, c.Bucket == Expiry:
		b.FillPercent = 0.9 // these grow at their ends, so a page that splits gets no more
	}
	return b.Put(c.Key, c.Value)
}

func applyAll(tx *bolt.Tx, changes []Change) error {
	for _, c := range changes {
		if err := c.makeIn(tx); err != nil {
			return err
		}
	}
	return nil
}

// holds reports whether the file is already as the change would leave it.
func (c Change) holds(tx *bolt.Tx) bool { return bytes.Equal(c.Bucket.In(tx).Get(c.Key), c.Value) }

// A large job writes about as much at a time as a busy moment's actions, which share its transaction and wait for it.
const (
	PieceChanges = 250
	pieceBytes   = 64 << 10
)

// ApplyInPieces writes many changes, a transaction for each piece, so that other tables get their turn in between.
func (f *File) ApplyInPieces(changes []Change) error {
	for len(changes) > 0 {
		n, size := 0, 0
		for n < min(len(changes), PieceChanges) && size < pieceBytes {
			size += len(changes[n].Value)
			n++
		}
		if err := f.Apply(changes[:n]...); err != nil {
			return err
		}
		changes = changes[n:]
	}
	return nil
}
