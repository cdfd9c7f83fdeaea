package store

import (
	"bytes"
	"errors"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"

	"oddbot/store/disk"
)

const (
	// sweepBatch bounds the memory that one sweep takes.
	sweepBatch = 5000
	// seenSpan is how far behind the newest request a replay is still recognised: five minutes, in the
	// arithmetic of Discord's ids, where one can be answered for three seconds.
	seenSpan = uint64(5*time.Minute/time.Millisecond) << 22
)

// expiring is the change that has the sweeper delete all the keys that begin with a prefix, in time.
func expiring(b disk.Bucket, prefix disk.Key, at time.Time) disk.Change {
	return disk.Expiry.Put(slices.Concat(disk.TimeKey(at), disk.KeyOf(b), prefix), disk.Present)
}

// hour counts hours since 1970. It begins the names of undo steps and offers, so that an hour's at a table expire as one.
type hour uint64

func hourOf(t time.Time) hour { return hour(max(t.Unix(), 0) / 3600) }

func (h hour) end() time.Time { return time.Unix(int64(h+1)*3600, 0) }

// Sweep deletes erased tables, and some of what has expired: undo steps, buttons, held letters and the ids of old requests.
// Call it often. With nothing to delete, it does not write.
func (s *Store) Sweep(now time.Time) error {
	var changes []disk.Change
	err := s.View(func(tx *bolt.Tx) error {
		for _, k := range disk.KeysBefore(disk.Expiry.In(tx), disk.TimeKey(now), sweepBatch) {
			name, prefix, _ := bytes.Cut(k[disk.NumberSize:], []byte{0})
			for expired := range disk.Scan(disk.Bucket(name).In(tx), prefix) {
				changes = append(changes, disk.Bucket(name).Remove(bytes.Clone(expired)))
			}
			changes = append(changes, disk.Expiry.Remove(k))
			if len(changes) > sweepBatch {
				break
			}
		}
		newest, _ := disk.Seen.In(tx).Cursor().Last()
		if newest != nil && disk.LastNumber(newest) > seenSpan {
			for _, k := range disk.KeysBefore(disk.Seen.In(tx), disk.Key{}.Number(disk.LastNumber(newest)-seenSpan), 2*sweepBatch) {
				changes = append(changes, disk.Seen.Remove(k))
			}
		}
		return nil
	})
	return errors.Join(err, s.ApplyInPieces(changes), s.emptyScrapped(now))
}
