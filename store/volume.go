package store

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
)

// volume begins the keys of all that a table has besides its two records: journal, undo, buttons, packs and sites.
// A table is deleted, restored or replaced by changing which volume it names, so that takes one small write at any size.
// A channel's first volume is named as the channel is.
type volume string

var volumeBuckets = []bucket{sitesBucket, visitsBucket, packsBucket, journalBucket, undoBucket, offersBucket, picturesBucket}

func (d *Draft) key() key { return keyOf(d.volume) }

// openVolume finds the volume of a table that was just loaded, and gives the Game its sites.
func (d *Draft) openVolume() {
	d.volume = cmp.Or(d.Table.Volume, volume(d.ID))
	if !d.Exists() {
		d.volume = d.freeVolume()
	}
	d.openArchive()
}

// freeVolume is the volume of the channel's next table. It is the same each time, since a channel with no table can have buttons.
func (d *Draft) freeVolume() volume {
	v := volume(d.ID)
	for v == d.volume && d.Exists() || d.get(takenBucket, keyOf(v)) != nil {
		v += "+"
	}
	return v
}

// taking keeps a volume from the channel's next table, until the sweeper has emptied it.
func (v volume) taking() change { return takenBucket.put(keyOf(v), present) }

// scrapping has the sweeper empty a volume, from a time on.
func (v volume) scrapping(from time.Time) change { return scrapBucket.put(keyOf(v), Encode(from)) }

func (s *Store) uniqueName(prefix string) string {
	return prefix + strconv.FormatUint(s.serial.Add(1), 36)
}

// fillTime is far longer than it takes to fill a volume.
const fillTime = time.Hour

// fillNewVolume gives the table a new volume, which is written ahead of the commit. If that never comes, the sweeper has it.
func (d *Draft) fillNewVolume() {
	d.volume = volume(d.store.uniqueName("imported-"))
	d.Table.Volume = d.volume
	d.bulky = true
	d.ahead = append(d.ahead, d.volume.scrapping(d.Now.Add(fillTime)))
	d.add(scrapBucket.remove(d.key()))
}

// writeAhead writes what need not wait for the commit, and is too large to share its transaction.
func (d *Draft) writeAhead() error {
	if d.bulky {
		first := len(d.ahead)
		d.changes = slices.DeleteFunc(d.changes, func(c change) bool {
			early := slices.Contains(volumeBuckets, c.bucket) && bytes.HasPrefix(c.key, d.key())
			if early {
				d.ahead = append(d.ahead, c)
			}
			return early
		})
		// In the order of their keys, a piece touches few pages and moves nothing within them. Sites come before their visits.
		slices.SortStableFunc(d.ahead[first:], func(a, b change) int {
			return cmp.Or(cmp.Compare(a.bucket, b.bucket), bytes.Compare(a.key, b.key))
		})
	}
	return d.store.applyInPieces(d.ahead)
}

// emptyScrapped deletes the volumes that have been scrapped, a piece at a time.
func (s *Store) emptyScrapped(now time.Time) error {
	var due []key
	err := s.view(func(tx *bolt.Tx) error {
		for k, record := range scan(scrapBucket.in(tx), nil) {
			var from time.Time
			if err := Decode(record, &from); err != nil {
				return err
			}
			if !from.After(now) {
				due = append(due, bytes.Clone(k))
			}
		}
		return nil
	})
	for _, k := range due {
		err = cmp.Or(err, s.emptyVolume(k))
	}
	return err
}

func (s *Store) emptyVolume(prefix key) error {
	for {
		var piece []change
		err := s.view(func(tx *bolt.Tx) error {
			for _, b := range volumeBuckets {
				for k := range scan(b.in(tx), prefix) {
					piece = append(piece, b.remove(bytes.Clone(k)))
					if len(piece) == pieceChanges {
						return nil
					}
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
		if len(piece) == 0 {
			s.sites.Purge()
			return s.apply(scrapBucket.remove(prefix), takenBucket.remove(prefix), scrubbing)
		}
		if err := s.apply(piece...); err != nil {
			return err
		}
	}
}
