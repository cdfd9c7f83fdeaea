package store

import (
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"
)

const (
	// offerLife is how long a button that is stored keeps working.
	offerLife = 90 * 24 * time.Hour
	// An offer over bulkySize holds a file that waits for a press, which is not worth months of disk.
	bulkySize = 256 << 10
	bulkyLife = 24 * time.Hour
)

// Offer reads the record of what a message's buttons do, or nil if it has gone.
func (d *Draft) Offer(id string) []byte {
	setIn(&d.pressed, id, d.offerKey(id))
	return d.get(offersBucket, d.offerKey(id))
}

// offerKey keeps an offer where it was read, so that the button which deleted a table is still spent when that is restored.
func (d *Draft) offerKey(id string) key {
	if k, read := d.pressed[id]; read {
		return k
	}
	return d.key().text(id)
}

// PutOffer stores the record of what a message's buttons do.
func (d *Draft) PutOffer(id string, record []byte) {
	put := offersBucket.put(d.offerKey(id), record)
	d.add(put, put.expiring(d.Now.Add(lifeOf(record))))
}

func lifeOf(offer []byte) time.Duration {
	if len(offer) > bulkySize {
		return bulkyLife
	}
	return offerLife
}

// KeepFile stores an upload that waits for a press, since its link does not last, and returns its id.
// It is written in pieces, and even if the action is then refused with a question.
func (d *Draft) KeepFile(file []byte) string {
	id := d.store.uniqueName("file-")
	expiry := d.Now.Add(lifeOf(file))
	var changes []change
	for piece := range slices.Chunk(file, pieceSize) {
		put := offersBucket.put(d.fileKey(id).number(uint64(len(changes))), Encode(piece))
		changes = append(changes, put.expiring(expiry), put)
	}
	d.fail(d.store.applyInPieces(changes))
	return id
}

func (d *Draft) fileKey(id string) key { return append(d.key(), keyOf(id)...) }

// TakeFile reads a kept file, and deletes it with the commit. It is empty if it has expired.
func (d *Draft) TakeFile(id string) (file []byte) {
	d.read(func(tx *bolt.Tx) (err error) {
		for k := range scan(offersBucket.in(tx), d.fileKey(id)) {
			d.add(offersBucket.remove(slices.Clone(k)))
		}
		file, err = joinPieces(offersBucket.in(tx), d.fileKey(id))
		return err
	})
	return file
}

func joinPieces(b *bolt.Bucket, prefix key) ([]byte, error) {
	var pieces [][]byte
	for _, record := range scan(b, prefix) {
		var piece []byte
		if err := Decode(record, &piece); err != nil {
			return nil, err
		}
		pieces = append(pieces, piece)
	}
	return slices.Concat(pieces...), nil
}
