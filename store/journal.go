package store

import (
	"bytes"
	"iter"
	"math"
	"time"

	bolt "go.etcd.io/bbolt"

	"oddbot/rules/odd"
)

// Entry is what one action showed to one audience.
type Entry struct {
	At     time.Time  `json:"at"`
	By     odd.Player `json:"by,omitempty"`
	Text   string     `json:"text"` // Markdown
	Secret bool       `json:"secret,omitempty"`
	// Only narrows a secret to one reader: a hidden roll at a table with no referee.
	Only odd.Player `json:"only,omitempty"`
}

// Stream is the public entries or the secret ones. They are stored apart, so reading one never wades through the other.
type Stream string

// The streams.
const (
	PublicEntries Stream = "p"
	SecretEntries Stream = "s"
)

// Record adds an entry to the journal.
func (d *Draft) Record(e Entry) {
	stream := PublicEntries
	if e.Secret {
		stream = SecretEntries
	}
	k := keyOf(d.ID).text(string(stream)).number(d.store.serial.Add(1))
	d.changes = append(d.changes, change{journalBucket, k, Encode(e)})
}

// Journal yields the entries of the streams, newest first. The loop runs inside a read, and must not use the store.
func (d *Draft) Journal(streams ...Stream) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		d.read(func(tx *bolt.Tx) error {
			var readers []*backwards
			for _, stream := range streams {
				readers = append(readers, newBackwards(journalBucket.in(tx), keyOf(d.ID).text(string(stream))))
			}
			for r := newest(readers); r != nil; r = newest(readers) {
				var e Entry
				if err := Decode(r.value, &e); err != nil || !yield(e) {
					return err
				}
				r.land(r.cursor.Prev())
			}
			return nil
		})
	}
}

// backwards reads the keys of one prefix from the last. Its serial is 0 once they have run out.
type backwards struct {
	cursor *bolt.Cursor
	prefix key
	serial uint64
	value  []byte
}

func newBackwards(b *bolt.Bucket, prefix key) *backwards {
	r := &backwards{cursor: b.Cursor(), prefix: prefix}
	if k, _ := r.cursor.Seek(key(bytes.Clone(prefix)).number(math.MaxUint64)); k == nil {
		r.land(r.cursor.Last())
	} else {
		r.land(r.cursor.Prev())
	}
	return r
}

func (r *backwards) land(k, value []byte) {
	if r.serial, r.value = 0, value; bytes.HasPrefix(k, r.prefix) {
		r.serial = lastNumber(k)
	}
}

func newest(readers []*backwards) (best *backwards) {
	for _, r := range readers {
		if r.serial > 0 && (best == nil || r.serial > best.serial) {
			best = r
		}
	}
	return best
}
