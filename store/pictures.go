package store

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"

	"oddbot/content"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/store/disk"
	"oddbot/store/export"
)

// A picture stays for as long as some record of its table has its name, so nothing has to claim or release one.

// pictureHead stands for a picture, whose bytes are in pieces under other keys.
type pictureHead struct {
	Size  int       `json:"size"`
	Added time.Time `json:"added"`
}

const (
	// pictureGrace is how long a picture that nothing names waits for the press that will keep it.
	pictureGrace = time.Hour
	// tidyEvery is how often a table that is being played looks for pictures that it no longer needs.
	tidyEvery = 24 * time.Hour
	// maxStored also counts the pictures that are only there for an undo, or were shown within the grace.
	maxStored = 4 * odd.MaxPictures
)

func (v volume) headKey(p odd.Picture) disk.Key   { return disk.KeyOf(v).Text("h" + string(p)) }
func (v volume) piecesKey(p odd.Picture) disk.Key { return disk.KeyOf(v).Text("p" + string(p)) }
func (v volume) tidyKey() disk.Key                { return disk.KeyOf(v).Text("t") }

// AddPicture stores a picture at once, a piece at a time, and so even if the action then stops to ask a question.
func (d *Draft) AddPicture(file []byte) (odd.Picture, error) {
	p, err := content.NamePicture(file)
	if err != nil {
		return "", err
	}
	d.TidyPictures(d.Now.Add(-pictureGrace))
	heads := d.pictureHeads()
	heads[p] = pictureHead{Size: len(file)}
	if totalSize(heads) > maxStored {
		return "", check.Refusal("This table has been sent too many pictures just now. Try again in an hour.")
	}
	d.fail(d.store.ApplyInPieces(d.storingPicture(p, file)))
	return p, nil
}

// storingPicture has the head first, so that the pieces of a write that was cut short are found and tidied.
func (d *Draft) storingPicture(p odd.Picture, file []byte) []disk.Change {
	changes := []disk.Change{
		disk.Pictures.Put(d.volume.tidyKey(), disk.Encode(d.Now.Add(tidyEvery))),
		disk.Pictures.Put(d.volume.headKey(p), disk.Encode(pictureHead{Size: len(file), Added: d.Now})),
	}
	return disk.Pictures.AppendPieces(changes, d.volume.piecesKey(p), file)
}

// MustHaveRoom refuses to keep a stored picture that would take the table past its limit.
func (d *Draft) MustHaveRoom(p odd.Picture) error {
	heads := d.pictureHeads()
	if _, stored := heads[p]; !stored {
		return check.Refusal("I no longer have that picture. Send the command again, with the file.")
	}
	kept := d.picturesInPlay()
	maps.DeleteFunc(heads, func(other odd.Picture, _ pictureHead) bool { return other != p && !kept[other] })
	if !kept[p] && totalSize(heads) > odd.MaxPictures {
		return check.Refuse("A table keeps up to %d MB of pictures, and this one would not fit. "+
			"The referee can make room by removing a handout, a portrait or a place’s picture.", odd.MaxPictures>>20)
	}
	return nil
}

func totalSize(heads map[odd.Picture]pictureHead) (size int) {
	for _, head := range heads {
		size += head.Size
	}
	return size
}

func (d *Draft) pictureHeads() map[odd.Picture]pictureHead {
	heads := map[odd.Picture]pictureHead{}
	prefix := d.volume.headKey("")
	d.read(func(tx *bolt.Tx) error {
		for k, record := range disk.Scan(disk.Pictures.In(tx), prefix) {
			var head pictureHead
			if err := disk.Decode(record, &head); err != nil {
				return err
			}
			heads[odd.Picture(k[len(prefix):])] = head
		}
		return nil
	})
	return heads
}

// Picture reads a table's picture. It is nil if the table does not have the whole of it.
func (s *Store) Picture(table TableID, p odd.Picture) ([]byte, error) {
	t, err := s.Table(table)
	if err != nil {
		return nil, err
	}
	return s.readPicture(cmp.Or(t.Volume, volume(table)), p)
}

func (d *Draft) picture(p odd.Picture) []byte {
	file, err := d.store.readPicture(d.volume, p)
	d.fail(err)
	return file
}

func (s *Store) readPicture(v volume, p odd.Picture) (file []byte, err error) {
	var head pictureHead
	if err := disk.ReadOne(s.File, disk.Pictures, v.headKey(p), &head); err != nil || head.Size == 0 {
		return nil, err
	}
	err = s.View(func(tx *bolt.Tx) error {
		file, err = disk.Pictures.JoinPieces(tx, v.piecesKey(p))
		return err
	})
	if len(file) != head.Size {
		return nil, err
	}
	return file, err
}

// pictureSet is the pictures that some records name.
type pictureSet map[odd.Picture]bool

func (set pictureSet) findIn(record []byte) {
	for mark := []byte(odd.PictureMark); ; record = record[len(mark):] {
		i := bytes.Index(record, mark)
		if i < 0 {
			return
		}
		record = record[i:]
		set[odd.Picture(odd.PictureName.Find(record))] = true
	}
}

func (d *Draft) findPictures(set pictureSet, b disk.Bucket, prefix disk.Key) {
	d.fail(d.store.Walk(b, prefix, func(_ disk.Key, record []byte) { set.findIn(record) }))
}

// picturesInPlay is those that the Game and its sites name, as they are on disk.
func (d *Draft) picturesInPlay() pictureSet {
	set := pictureSet{}
	set.findIn(d.stored.game)
	for _, b := range []disk.Bucket{disk.Sites, disk.Visits, disk.Packs} {
		d.findPictures(set, b, d.key())
	}
	return set
}

// exportPictures yields the pictures in play, one at a time.
func (d *Draft) exportPictures(yield func(export.Picture) bool) {
	for _, p := range slices.Sorted(maps.Keys(d.picturesInPlay())) {
		file := d.picture(p)
		if file != nil && !yield(file) {
			return
		}
	}
}

// Portraits reads the kept portraits of some creatures.
func (d *Draft) Portraits(group odd.Creatures) (files []export.Picture) {
	for _, c := range group {
		file := d.picture(odd.Picture(c.Portrait))
		if file != nil {
			files = append(files, file)
		}
	}
	return files
}

// TidyPictures deletes, at once, the pictures added up to a time that no record on disk names.
func (d *Draft) TidyPictures(addedBy time.Time) {
	heads := d.pictureHeads()
	if len(heads) == 0 || d.Table.Awaited != nil { // the part that names one may be still to come
		return
	}
	needed := d.picturesInPlay()
	d.findPictures(needed, disk.Undo, d.key())
	for step := range d.Steps() { // whose patches may have only a part of a name
		needed.findIn(step.Game)
	}
	d.findPictures(needed, disk.Held, disk.KeyOf(d.ID))
	d.findPictures(needed, disk.Outbox, nil)
	var changes []disk.Change
	d.read(func(tx *bolt.Tx) error {
		for p, head := range heads {
			if needed[p] || head.Added.After(addedBy) {
				continue
			}
			for k := range disk.Scan(disk.Pictures.In(tx), d.volume.piecesKey(p)) {
				changes = append(changes, disk.Pictures.Remove(bytes.Clone(k)))
			}
			changes = append(changes, disk.Pictures.Remove(d.volume.headKey(p)), disk.Scrubbing)
		}
		return nil
	})
	if d.fault == nil {
		d.fail(d.store.ApplyInPieces(changes))
	}
}

// tidyPicturesIfDue costs all but one action a day a single small read.
func (d *Draft) tidyPicturesIfDue() {
	var due time.Time
	d.fail(disk.ReadOne(d.store.File, disk.Pictures, d.volume.tidyKey(), &due))
	if !due.IsZero() && !due.After(d.Now) {
		d.Beside(d.ID).TidyPictures(d.Now.Add(-pictureGrace)) // the draft may have just been given another table's volume
		d.add(disk.Pictures.Put(d.volume.tidyKey(), disk.Encode(d.Now.Add(tidyEvery))))
	}
}
