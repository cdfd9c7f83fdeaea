package store

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"

	"oddbot/store/disk"
)

// volume begins the keys of all that a table has besides its two records: journal, undo, buttons, packs and sites.
// A table is deleted, restored or replaced by changing which volume it names, so that takes one small write at any size.
// A channel's first volume is named as the channel is.
type volume string

var volumeBuckets = []disk.Bucket{disk.Sites, disk.Visits, disk.Packs, disk.Journal, disk.Undo, disk.Offers, disk.Pictures}

func (d *Draft) key() disk.Key { return disk.KeyOf(d.volume) }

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
	for v == d.volume && d.Exists() || d.get(disk.Taken, disk.KeyOf(v)) != nil {
		v += "+"
	}
	return v
}

// taking keeps a volume from the channel's next table, until the sweeper has emptied it.
func (v volume) taking() disk.Change { return disk.Taken.Put(disk.KeyOf(v), disk.Present) }

// scrapping has the sweeper empty a volume, from a time on.
func (v volume) scrapping(from time.Time) disk.Change {
	return disk.Scrap.Put(disk.KeyOf(v), disk.Encode(from))
}

func (s *Store) uniqueName(prefix string) string {
	return prefix + strconv.FormatUint(s.NextSerial(), 36)
}

// fillTime is far longer than it takes to fill a volume.
const fillTime = time.Hour

// fillNewVolume gives the table a new volume, which is written ahead of the commit. If that never comes, the sweeper has it.
func (d *Draft) fillNewVolume() {
	d.volume = volume(d.store.uniqueName("imported-"))
	d.Table.Volume = d.volume
	d.bulky = true
	d.ahead = append(d.ahead, d.volume.scrapping(d.Now.Add(fillTime)))
	d.add(disk.Scrap.Remove(d.key()))
}

// writeAhead writes what need not wait for the commit, and is too large to share its transaction.
func (d *Draft) writeAhead() error {
	pieces, rest, err := d.store.CutLong(d.changes)
	if err != nil {
		return err
	}
	d.ahead = append(d.ahead, pieces...)
	d.changes = rest
	if d.bulky {
		first := len(d.ahead)
		d.changes = slices.DeleteFunc(d.changes, func(c disk.Change) bool {
			early := slices.Contains(volumeBuckets, c.Bucket) && bytes.HasPrefix(c.Key, d.key())
			if early {
				d.ahead = append(d.ahead, c)
			}
			return early
		})
		// In the order of their keys, a piece touches few pages and moves nothing within them. Sites come before their visits.
		slices.SortStableFunc(d.ahead[first:], func(a, b disk.Change) int {
			return cmp.Or(cmp.Compare(a.Bucket, b.Bucket), bytes.Compare(a.Key, b.Key))
		})
	}
	if err := d.store.ApplyInPieces(d.ahead); err != nil {
		return err
	}
	return d.writeImportedJournal()
}

// emptyScrapped deletes the volumes that have been scrapped, a piece at a time.
func (s *Store) emptyScrapped(now time.Time) error {
	var due []disk.Key
	err := s.View(func(tx *bolt.Tx) error {
		for k, record := range disk.Scan(disk.Scrap.In(tx), nil) {
			var from time.Time
			if err := disk.Decode(record, &from); err != nil {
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

func (s *Store) emptyVolume(prefix disk.Key) error {
	for {
		var piece []disk.Change
		err := s.View(func(tx *bolt.Tx) error {
			for _, b := range volumeBuckets {
				for k := range disk.Scan(b.In(tx), prefix) {
					piece = append(piece, b.Remove(bytes.Clone(k)))
					if len(piece) == disk.PieceChanges {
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
			return s.Apply(disk.Scrap.Remove(prefix), disk.Taken.Remove(prefix), disk.Scrubbing)
		}
		if err := s.Apply(piece...); err != nil {
			return err
		}
	}
}
