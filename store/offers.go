package store

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"

	"oddbot/store/disk"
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
	return d.get(disk.Offers, d.offerKey(id))
}

// offerKey keeps an offer where it was read, so that the button which deleted a table is still spent when that is restored.
func (d *Draft) offerKey(id string) disk.Key {
	if k, read := d.pressed[id]; read {
		return k
	}
	return d.key().Text(id)
}

// An offer's id is its hour, and then something that nobody can guess.
const (
	offerHourSize   = 4
	offerRandomSize = 12
)

// NewOffer is the id for one more offer.
func (d *Draft) NewOffer() string {
	return fmt.Sprintf("%0*s%s", offerHourSize, strconv.FormatUint(uint64(hourOf(d.Now)), 36), rand.Text()[:offerRandomSize])
}

// PutOffer stores the record of what a message's buttons do.
func (d *Draft) PutOffer(id string, record []byte) {
	k := d.offerKey(id)
	d.add(disk.Offers.Put(k, record), expiring(disk.Offers, k[:len(k)-len(id)+offerHourSize], hourOf(d.Now).end().Add(offerLife)))
	if len(record) > bulkySize {
		d.add(expiring(disk.Offers, k, d.Now.Add(bulkyLife)))
	}
}

// KeepFile stores an upload that waits for a press, since its link does not last, and returns its id.
// It is written in pieces, and even if the action is then refused with a question.
func (d *Draft) KeepFile(file []byte) string {
	id := d.store.uniqueName("file-")
	life := offerLife
	if len(file) > bulkySize {
		life = bulkyLife
	}
	changes := []disk.Change{expiring(disk.Offers, d.fileKey(id), d.Now.Add(life))}
	for piece := range slices.Chunk(file, disk.PieceSize) {
		changes = append(changes, disk.Offers.Put(d.fileKey(id).Number(uint64(len(changes))), disk.Encode(piece)))
	}
	d.fail(d.store.ApplyInPieces(changes))
	return id
}

func (d *Draft) fileKey(id string) disk.Key { return append(d.key(), disk.KeyOf(id)...) }

// TakeFile reads a kept file, and deletes it with the commit. It is empty if it has expired.
func (d *Draft) TakeFile(id string) (file []byte) {
	d.read(func(tx *bolt.Tx) (err error) {
		for k := range disk.Scan(disk.Offers.In(tx), d.fileKey(id)) {
			d.add(disk.Offers.Remove(slices.Clone(k)))
		}
		file, err = joinPieces(disk.Offers.In(tx), d.fileKey(id))
		return err
	})
	return file
}

func joinPieces(b *bolt.Bucket, prefix disk.Key) ([]byte, error) {
	var pieces [][]byte
	for _, record := range disk.Scan(b, prefix) {
		var piece []byte
		if err := disk.Decode(record, &piece); err != nil {
			return nil, err
		}
		pieces = append(pieces, piece)
	}
	return slices.Concat(pieces...), nil
}
