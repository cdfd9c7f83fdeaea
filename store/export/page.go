package export

import (
	"bytes"
	"iter"
	"slices"
)

// page is a run of journal entries as JSON. A long journal in a few large pages is no work for the garbage collector.
type page struct {
	json    []byte // oldest first, with commas between
	entries int
	cast    cast
}

// pagesToAFile keeps a page small beside a file, which can be cut only between two of them.
const pagesToAFile = 256

var comma = []byte(",")

// pagesOf cuts a journal into pages of about a size. It takes entries and gives pages newest first.
func pagesOf(journal iter.Seq[Entry], size int) iter.Seq[page] {
	return func(yield func(page) bool) {
		var entries [][]byte
		spokenOf := cast{}
		length := 0
		turn := func() bool {
			slices.Reverse(entries)
			full := page{bytes.Join(entries, comma), len(entries), spokenOf}
			entries = entries[:0]
			spokenOf = cast{}
			length = 0
			return yield(full)
		}
		for e := range journal {
			e.At = e.At.UTC()
			written := bytes.TrimSpace(marshal(&e))
			if length > 0 && length+len(written) > size && !turn() {
				return
			}
			entries = append(entries, written)
			spokenOf.add(&e)
			length += len(written)
		}
		if length > 0 {
			turn()
		}
	}
}
