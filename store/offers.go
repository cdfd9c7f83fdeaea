package store

import (
	"bytes"
	"time"

	bolt "go.etcd.io/bbolt"
)

// offerLife is how long a button that is stored keeps working.
const offerLife = 90 * 24 * time.Hour

// Offer reads the record of what a message's buttons do, or nil if it has gone.
func (d *Draft) Offer(id string) (record []byte) {
	d.read(func(tx *bolt.Tx) error {
		record = bytes.Clone(offersBucket.in(tx).Get(keyOf(d.ID).text(id)))
		return nil
	})
	return record
}

// PutOffer stores the record of what a message's buttons do.
func (d *Draft) PutOffer(id string, record []byte) {
	put := change{offersBucket, keyOf(d.ID).text(id), record}
	d.changes = append(d.changes, put, put.expiring(d.Now.Add(offerLife)))
}
