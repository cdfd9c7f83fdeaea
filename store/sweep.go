package store

import (
	"bytes"
	"time"

	bolt "go.etcd.io/bbolt"
)

const (
	// sweepBatch keeps a sweep from holding up the actions that share its transaction.
	sweepBatch = 5000
	// seenSpan is how far behind the newest request a replay is still recognised: five minutes, in the
	// arithmetic of Discord's ids, where one can be answered for three seconds.
	seenSpan = uint64(5*time.Minute/time.Millisecond) << 22
)

// Sweep deletes some of what has expired: undo steps, buttons, held letters and the ids of old requests.
// Call it often. With nothing to delete, it does not write.
func (s *Store) Sweep(now time.Time) error {
	var changes []change
	err := s.view(func(tx *bolt.Tx) error {
		for _, k := range keysBefore(expiryBucket.in(tx), timeKey(now), sweepBatch) {
			name, expired, _ := bytes.Cut(k[numberSize:], []byte{0})
			changes = append(changes, change{bucket: expiryBucket, key: k}, change{bucket: bucket(name), key: expired})
		}
		if k, _ := seenBucket.in(tx).Cursor().Last(); k != nil && lastNumber(k) > seenSpan {
			for _, k := range keysBefore(seenBucket.in(tx), key{}.number(lastNumber(k)-seenSpan), 2*sweepBatch) {
				changes = append(changes, change{bucket: seenBucket, key: k})
			}
		}
		return nil
	})
	if err != nil || len(changes) == 0 {
		return err
	}
	return s.apply(changes...)
}
