package store

import (
	"time"

	bolt "go.etcd.io/bbolt"
)

// change is one write to a bucket, made ready outside the transaction. A nil value deletes.
type change struct {
	bucket bucket
	key    key
	value  []byte
}

// present is the value of a key that only has to exist.
var present = []byte{}

func (c change) apply(tx *bolt.Tx) error {
	b := c.bucket.in(tx)
	if c.value == nil {
		return b.Delete(c.key)
	}
	if c.bucket == journalBucket || c.bucket == seenBucket || c.bucket == expiryBucket {
		b.FillPercent = 0.9 // these grow at their ends, so a page that splits gets no more
	}
	return b.Put(c.key, c.value)
}

// expiring is the change that has the sweeper delete another's key in time.
func (c change) expiring(at time.Time) change {
	return change{expiryBucket, append(append(timeKey(at), keyOf(c.bucket)...), c.key...), present}
}
