package store

import (
	"crypto/rand"
	"fmt"
	"strconv"
	"time"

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
	k := d.key().Text(id)
	d.fail(d.store.Apply(expiring(disk.Offers, k, d.Now.Add(life)))) // first, so that a write that is cut short expires too
	d.fail(d.store.ApplyLong(disk.Offers.Put(k, disk.Encode(file))))
	return id
}

// TakeFile reads a kept file, and deletes it with the commit. It is empty if it has expired.
func (d *Draft) TakeFile(id string) (file []byte) {
	k := d.key().Text(id)
	if record := d.get(disk.Offers, k); record != nil {
		d.fail(disk.Decode(record, &file))
		d.add(disk.Offers.Remove(k))
	}
	return file
}
