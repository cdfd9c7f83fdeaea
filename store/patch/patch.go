// Package patch says how one record differs from another that is much like it.
package patch

import "bytes"

// Patch makes a record out of its base, piece by piece.
type Patch []piece

// piece is some new bytes, and then a stretch of the base.
type piece struct {
	_        struct{} `cbor:",toarray"`
	New      []byte
	From, To int
}

const (
	// anchor is how many bytes have to match, for the two records to be in step again.
	anchor = 16
	// reach is how far they are looked for, so that the time stays in proportion to the records.
	reach = 16 << 10
)

// Between is the Patch that turns base into record.
func Between(base, record []byte) (p Patch) {
	for at := 0; len(record) > 0; {
		skipped, from := rejoin(base, at, record)
		shared := sharedLength(base[from:], record[skipped:])
		at = from + shared
		p = append(p, piece{New: record[:skipped], From: from, To: at})
		record = record[skipped+shared:]
	}
	return p
}

// rejoin finds how much of a record to skip before it follows the base again, and where in the base that is.
// It looks after a place and then before it.
func rejoin(base []byte, at int, record []byte) (skipped, from int) {
	for skipped = 1; skipped+anchor <= len(record); skipped *= 2 {
		for _, start := range []int{at, max(at-reach, 0)} {
			i := bytes.Index(base[start:min(start+reach, len(base))], record[skipped:skipped+anchor])
			if i >= 0 {
				return skipped, start + i
			}
		}
	}
	return len(record), at
}

func sharedLength(a, b []byte) (n int) {
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// Apply makes the record. It is nil if the base is too short to be the right one.
func (p Patch) Apply(base []byte) []byte {
	record := make([]byte, 0, len(base))
	for _, piece := range p {
		if piece.To > len(base) {
			return nil
		}
		record = append(append(record, piece.New...), base[piece.From:piece.To]...)
	}
	return record
}
