package store

import (
	"bytes"
	"errors"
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

// Sweep deletes erased tables, and some of what has expired: undo steps, buttons, held letters and the ids of old requests.
// Call it often. With nothing to delete, it does not write.
func (s *Store) Sweep(now time.Time) error {
	var changes []change
	err := s.view(func(tx *bolt.Tx) error {
		for _, k := range keysBefore(expiryBucket.in(tx), timeKey(now), sweepBatch) {
			name, expired, _ := bytes.Cut(k[numberSize:], []byte{0})
			changes = append(changes, bucket(name).remove(expired), expiryBucket.remove(k))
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
