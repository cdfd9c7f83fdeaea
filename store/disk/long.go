package disk

import (
	"bytes"
	"fmt"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// A long record is stored in pieces, under keys that begin with its own, and in its place is the serial that they carry.
// Whole, it would hold up the writer, and then again whenever a neighbour changed, since bbolt rewrites a leaf with all its values.

// longBuckets may hold long records. Read those with Get and Walk.
var longBuckets = []Bucket{Packs, Sites, Undo, Offers}

const (
	longRecord = 64 << 10
	pieceSize  = 8000 // two to four of them share a leaf
	serialSize = 13   // as a record, at most
)

func piecesKey(k Key) Key { return slices.Concat(k, Key{0}) }

// AppendPieces adds the changes that store bytes under keys that begin with a prefix.
func (b Bucket) AppendPieces(changes []Change, prefix Key, data []byte) []Change {
	for piece := range slices.Chunk(data, pieceSize) {
		changes = append(changes, b.Put(slices.Clip(prefix).Number(uint64(len(changes))), Encode(piece)))
	}
	return changes
}

// JoinPieces reads what AppendPieces stored.
func (b Bucket) JoinPieces(tx *bolt.Tx, prefix Key) ([]byte, error) {
	var pieces [][]byte
	for _, record := range Scan(b.In(tx), prefix) {
		var piece []byte
		if err := Decode(record, &piece); err != nil {
			return nil, err
		}
		pieces = append(pieces, piece)
	}
	return slices.Concat(pieces...), nil
}

// CutLong takes the long records out of some changes, as pieces that do nothing until the changes are made.
// Those then also delete the pieces of any record that they replace. Nothing else may write their keys meanwhile.
func (f *File) CutLong(changes []Change) (pieces, rest []Change, err error) {
	rest = changes
	err = f.View(func(tx *bolt.Tx) error {
		for i, c := range changes {
			if !slices.Contains(longBuckets, c.Bucket) {
				continue
			}
			for k := range Scan(c.Bucket.In(tx), piecesKey(c.Key)) {
				rest = append(rest, c.Bucket.Remove(bytes.Clone(k)))
			}
			if len(c.Value) > longRecord {
				serial := f.NextSerial()
				pieces = c.Bucket.AppendPieces(pieces, piecesKey(c.Key).Number(serial), c.Value)
				rest[i].Value = Encode(serial)
			}
		}
		return nil
	})
	if err != nil {
		return nil, nil, fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	return pieces, rest, nil
}

// Get reads a record, long or not, or returns nil. It may die with the transaction.
func (b Bucket) Get(tx *bolt.Tx, k Key) []byte { return b.whole(tx, k, b.In(tx).Get(k)) }

// ApplyLong writes changes that may have long records, in as many transactions as that takes.
func (f *File) ApplyLong(changes ...Change) error {
	pieces, rest, err := f.CutLong(changes)
	if err != nil {
		return err
	}
	return f.ApplyInPieces(append(pieces, rest...))
}

// whole gives a long record that has lost a piece as one that fails its checksum.
func (b Bucket) whole(tx *bolt.Tx, k Key, stored []byte) []byte {
	var serial uint64
	if stored == nil || len(stored) > serialSize || !slices.Contains(longBuckets, b) || Decode(stored, &serial) != nil {
		return stored
	}
	record, _ := b.JoinPieces(tx, piecesKey(k).Number(serial))
	if record == nil {
		return Present
	}
	return record
}
