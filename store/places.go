package store

import (
	"bytes"
	"cmp"
	"strconv"
	"strings"

	bolt "go.etcd.io/bbolt"

	"oddbot/store/disk"
)

// Placed is where a live message ended up, which is known only after its action was saved.
type Placed struct {
	Channel string `json:"channel"`
	Message string `json:"message"`
	Receipt string `json:"receipt,omitempty"` // of a request whose answer it is
}

// Sending names a live message, or its copy on a screen.
type Sending struct {
	Number uint64
	Copy   bool
}

const copyMark = "c"

func (m Sending) key(places disk.Key) disk.Key {
	k := disk.Key(strconv.AppendUint(bytes.Clone(places), m.Number, 10))
	if m.Copy {
		return k.Text(copyMark)
	}
	return k
}

// keptPlaces is how many messages may follow one that has been retired, before its last edit is given up.
const keptPlaces = 16

// placesOf begins the keys of a table's places. They are kept among its offers, under names that no offer has.
func (s *Store) placesOf(table TableID) (disk.Key, error) {
	var t struct {
		Volume volume `json:"volume"`
	}
	err := disk.ReadOne(s.File, disk.Tables, disk.KeyOf(table), &t)
	return disk.KeyOf(cmp.Or(t.Volume, volume(table))).Text("@"), err
}

// Place notes where a live message is, without waiting for the disk.
func (s *Store) Place(table TableID, m Sending, at Placed) error {
	places, err := s.placesOf(table)
	if err != nil {
		return err
	}
	s.ApplySoon(disk.Offers.Put(m.key(places), disk.Encode(at)))
	if m.Number%keptPlaces > 0 {
		return nil
	}
	return s.forgetOldPlaces(table, places)
}

func (s *Store) forgetOldPlaces(table TableID, places disk.Key) error {
	t, err := s.Table(table)
	if err != nil {
		return err
	}
	return s.View(func(tx *bolt.Tx) error {
		for k := range disk.Scan(disk.Offers.In(tx), places) {
			number, _ := strconv.ParseUint(strings.TrimSuffix(string(k[len(places):]), copyMark), 10, 64) // as Place wrote it
			if number+keptPlaces < t.Live.Count && !t.Live.Has(number) {
				s.ApplySoon(disk.Offers.Remove(bytes.Clone(k)))
			}
		}
		return nil
	})
}

// PlaceOf is where a live message is, or nil if it has not been seen to arrive.
func (s *Store) PlaceOf(table TableID, m Sending) (at *Placed, err error) {
	places, err := s.placesOf(table)
	if err != nil {
		return nil, err
	}
	k := m.key(places)
	if record, _ := s.Coming(disk.Offers, k); record != nil {
		err = disk.Decode(record, &at)
	} else {
		err = disk.ReadOne(s.File, disk.Offers, k, &at)
	}
	return at, err
}
