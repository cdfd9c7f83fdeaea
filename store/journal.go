package store

import (
	"bytes"
	"cmp"
	"iter"
	"math"
	"time"

	"oddbot/store/export"

	bolt "go.etcd.io/bbolt"
)

// Entry is one entry of the journal, which is stored as it is exported.
type Entry = export.Entry

// Stream is the public entries or the secret ones. They are stored apart, so reading one never wades through the other.
type Stream string

// The streams.
const (
	PublicEntries Stream = "p"
	SecretEntries Stream = "s"
)

// Record adds an entry to the journal.
func (d *Draft) Record(e Entry) { d.recordAt(d.store.serial.Add(1), e) }

func (d *Draft) recordAt(serial uint64, e Entry) {
	stream := PublicEntries
	if e.Secret {
		stream = SecretEntries
	}
	d.add(journalBucket.put(d.key().text(string(stream)).number(serial), Encode(e)))
}

// Journal yields the entries of the streams, newest first. It takes many short reads, since a scrub waits for a long one.
func (d *Draft) Journal(streams ...Stream) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		before := uint64(math.MaxUint64)
		for most := 16; d.fault == nil; most = min(2*most, 1024) {
			var entries []Entry
			entries, before = d.entriesBefore(before, most, streams)
			for _, e := range entries {
				if !yield(e) {
					return
				}
			}
			if len(entries) < most {
				return
			}
		}
	}
}

func (d *Draft) entriesBefore(serial uint64, most int, streams []Stream) (entries []Entry, oldest uint64) {
	d.read(func(tx *bolt.Tx) error {
		var readers []*backwards
		for _, stream := range streams {
			readers = append(readers, newBackwards(journalBucket.in(tx), d.key().text(string(stream)), serial))
		}
		for r := newest(readers); r != nil && len(entries) < most; r = newest(readers) {
			var e Entry
			if err := Decode(r.value, &e); err != nil {
				return err
			}
			entries = append(entries, e)
			oldest = r.serial
			r.land(r.cursor.Prev())
		}
		return nil
	})
	return entries, oldest
}

// LastPlayed is the time of a table's newest journal entry, or zero.
func (s *Store) LastPlayed(id TableID) (at time.Time, err error) {
	t, err := s.Table(id)
	d := Draft{ID: id, store: s, fault: err, work: work{volume: cmp.Or(t.Volume, volume(id))}}
	for e := range d.Journal(PublicEntries, SecretEntries) {
		return e.At, nil
	}
	return at, d.fault
}

// backwards reads the keys of one prefix from the last. Its serial is 0 once they have run out.
type backwards struct {
	cursor *bolt.Cursor
	prefix key
	serial uint64
	value  []byte
}

func newBackwards(b *bolt.Bucket, prefix key, before uint64) *backwards {
	r := &backwards{cursor: b.Cursor(), prefix: prefix}
	k, _ := r.cursor.Seek(key(bytes.Clone(prefix)).number(before))
	if k == nil {
		r.land(r.cursor.Last())
	} else {
		r.land(r.cursor.Prev())
	}
	return r
}

func (r *backwards) land(k, value []byte) {
	r.serial = 0
	r.value = value
	if bytes.HasPrefix(k, r.prefix) {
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
