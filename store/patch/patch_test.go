package patch

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
)

func noise(r *rand.Rand, length, letters int) []byte {
	b := make([]byte, length)
	for i := range b {
		b[i] = byte(r.IntN(letters))
	}
	return b
}

func edited(r *rand.Rand, record []byte, edits, longest int) []byte {
	for range edits {
		from := r.IntN(len(record) + 1)
		to := min(from+r.IntN(longest), len(record))
		record = slices.Concat(record[:from], noise(r, r.IntN(longest), 256), record[to:])
	}
	return record
}

func TestAPatchMakesItsRecord(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for i := range 2000 {
		base := noise(r, r.IntN(1<<r.IntN(17)), 1<<r.IntN(9))
		record := edited(r, base, r.IntN(6), 1<<r.IntN(16))
		if got := Between(base, record).Apply(base); !bytes.Equal(got, record) {
			t.Fatalf("case %d: got %d bytes, that are not the record’s %d", i, len(got), len(record))
		}
	}
}

func TestAPatchHoldsLittleMoreThanTheChange(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	base := noise(r, 1<<20, 256)
	size := 0
	for _, piece := range Between(base, edited(r, base, 10, 20)) {
		size += len(piece.New)
	}
	if size > 400 {
		t.Errorf("ten edits of under 20 bytes took %d", size)
	}
}
