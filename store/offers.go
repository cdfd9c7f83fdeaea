package store

import (
	"bytes"
	"time"

	bolt "go.etcd.io/bbolt"
)

const (
	// offerLife is how long a button that is stored keeps working.
	offerLife = 90 * 24 * time.Hour
	// An offer over bulkySize holds a file that waits for a press of Import, which is not worth months of disk.
	bulkySize = 256 << 10
	bulkyLife = 24 * time.Hour
)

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
	put, life := change{offersBucket, keyOf(d.ID).text(id), record}, offerLife
	if len(record) > bulkySize {
		life = bulkyLife
	}
	d.changes = append(d.changes, put, put.expiring(d.Now.Add(life)))
}
