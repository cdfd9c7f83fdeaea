package store

import (
	"bytes"
	"cmp"
	"hash/crc32"
	"iter"
	"math"
	"time"

	bolt "go.etcd.io/bbolt"

	"oddbot/content/giveway"
	"oddbot/store/disk"
	"oddbot/store/export"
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
func (d *Draft) Record(e Entry) { d.add(d.recording(d.store.NextSerial(), recordOf(&e))) }

// entryRecord is an entry that is ready to be stored.
type entryRecord struct {
	secret bool
	record []byte
}

func recordOf(e *Entry) entryRecord { return entryRecord{e.Secret, disk.Encode(e)} }

func (d *Draft) recording(serial uint64, e entryRecord) disk.Change {
	stream := PublicEntries
	if e.secret {
		stream = SecretEntries
	}
	return disk.Journal.Put(d.key().Text(string(stream)).Number(serial), e.record)
}

// recorded is the keys of the entries that the draft adds.
func (d *Draft) recorded() (keys []disk.Key) {
	for _, c := range d.changes {
		if c.Bucket == disk.Journal {
			keys = append(keys, c.Key)
		}
	}
	return keys
}

// unrecord is for the entries of an action that is undone. A note goes, and any other stays in the log but leaves the story.
func (d *Draft) unrecord(keys []disk.Key) {
	for _, k := range keys {
		record := d.get(disk.Journal, k)
		if record == nil {
			continue
		}
		var e Entry
		d.fail(disk.Decode(record, &e))
		if e.Note {
			d.add(disk.Journal.Remove(k))
			continue
		}
		e.Undone = true
		e.Story = nil
		d.add(disk.Journal.Rewrite(k, disk.Encode(e)))
	}
}

// Journal yields the entries of the streams, newest first.
func (d *Draft) Journal(streams ...Stream) iter.Seq[Entry] {
	return d.Search(func([]byte) bool { return true }, streams...)
}

// Search is Journal for the entries whose text passes a test. What passes must also pass with more text around it,
// since records are tried before they are decoded. It takes many short reads, since a scrub waits for a long one.
func (d *Draft) Search(fits func(text []byte) bool, streams ...Stream) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		before := uint64(math.MaxUint64)
		var job giveway.Job
		var entries []Entry
		for most := 16; before > 0 && d.fault == nil; most = min(2*most, 128) {
			job.Step()
			entries, before = d.entriesBefore(entries[:0], before, most, streams, fits)
			for _, e := range entries {
				if !yield(e) {
					return
				}
			}
		}
	}
}

// textField comes before an entry's text in its record.
var textField = disk.Encode("text")[crc32.Size:]

// entriesBefore tries up to most entries, and adds those that fit to a list. oldest is the serial of the last, or 0 if they have run out.
func (d *Draft) entriesBefore(entries []Entry, serial uint64, most int, streams []Stream, fits func([]byte) bool) (_ []Entry, oldest uint64) {
	d.read(func(tx *bolt.Tx) error {
		var readers []*backwards
		for _, stream := range streams {
			readers = append(readers, newBackwards(disk.Journal.In(tx), d.key().Text(string(stream)), serial))
		}
		for range most {
			r := newest(readers)
			if r == nil {
				oldest = 0
				break
			}
			record := r.value
			oldest = r.serial
			r.land(r.cursor.Prev())
			_, rest, hasText := bytes.Cut(record, textField)
			if hasText && !fits(rest) {
				continue
			}
			var e Entry
			if err := disk.Decode(record, &e); err != nil {
				return err
			}
			if fits([]byte(e.Text)) {
				entries = append(entries, e)
			}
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
	prefix disk.Key
	serial uint64
	value  []byte
}

func newBackwards(b *bolt.Bucket, prefix disk.Key, before uint64) *backwards {
	r := &backwards{cursor: b.Cursor(), prefix: prefix}
	k, _ := r.cursor.Seek(disk.Key(bytes.Clone(prefix)).Number(before))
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
		r.serial = disk.LastNumber(k)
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
