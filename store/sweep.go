package store

import (
	"bytes"
	"errors"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"
)

const (
	// sweepBatch bounds the memory that one sweep takes.
	sweepBatch = 5000
	// seenSpan is how far behind the newest request a replay is still recognised: five minutes, in the
	// arithmetic of Discord's ids, where one can be answered for three seconds.
	seenSpan = uint64(5*time.Minute/time.Millisecond) << 22
)

// expiring is the change that has the sweeper delete all the keys that begin with a prefix, in time.
func (b bucket) expiring(prefix key, at time.Time) change {
	return expiryBucket.put(slices.Concat(timeKey(at), keyOf(b), prefix), present)
}

// hour counts hours since 1970. It begins the names of undo steps and offers, so that an hour's at a table expire as one.
type hour uint64

func hourOf(t time.Time) hour { return hour(max(t.Unix(), 0) / 3600) }

func (h hour) end() time.Time { return time.Unix(int64(h+1)*3600, 0) }

// Sweep deletes erased tables, and some of what has expired: undo steps, buttons, held letters and the ids of old requests.
// Call it often. With nothing to delete, it does not write.
func (s *Store) Sweep(now time.Time) error {
	var changes []change
	err := s.view(func(tx *bolt.Tx) error {
		for _, k := range keysBefore(expiryBucket.in(tx), timeKey(now), sweepBatch) {
			name, prefix, _ := bytes.Cut(k[numberSize:], []byte{0})
			for expired := range scan(bucket(name).in(tx), prefix) {
				changes = append(changes, bucket(name).remove(bytes.Clone(expired)))
			}
			changes = append(changes, expiryBucket.remove(k))
			if len(changes) > sweepBatch {
				break
			}
		}
		newest, _ := seenBucket.in(tx).Cursor().Last()
		if newest != nil && lastNumber(newest) > seenSpan {
			for _, k := range keysBefore(seenBucket.in(tx), key{}.number(lastNumber(newest)-seenSpan), 2*sweepBatch) {
				changes = append(changes, seenBucket.remove(k))
			}
		}
		return nil
	})
	return errors.Join(err, s.applyInPieces(changes), s.emptyScrapped(now))
}
