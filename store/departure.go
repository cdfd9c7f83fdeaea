package store

import (
	"bytes"
	"time"

	bolt "go.etcd.io/bbolt"
)

// Departure is a server that removed the bot, or a table whose channel was deleted. Its data waits out a grace period.
type Departure struct {
	Guild GuildID   `json:"guild,omitempty"`
	Table TableID   `json:"table,omitempty"`
	At    time.Time `json:"at"`
}

func (d Departure) key() key { return keyOf(d.Guild).text(string(d.Table)) }

// Depart starts a grace period, unless one is running.
func (s *Store) Depart(d Departure) error {
	if departed, err := s.has(leavingBucket, d.key()); departed || err != nil {
		return err
	}
	return s.apply(change{leavingBucket, d.key(), Encode(d)})
}

// Settle ends a grace period: the bot is back, or the data is gone.
func (s *Store) Settle(d Departure) error {
	if departed, err := s.has(leavingBucket, d.key()); !departed || err != nil {
		return err
	}
	return s.apply(change{bucket: leavingBucket, key: d.key()})
}

// Departures lists the grace periods that began before a time.
func (s *Store) Departures(before time.Time) (departures []Departure, err error) {
	err = s.view(func(tx *bolt.Tx) error {
		for _, record := range scan(leavingBucket.in(tx), nil) {
			var d Departure
			if err := Decode(record, &d); err != nil {
				return err
			} else if d.At.Before(before) {
				departures = append(departures, d)
			}
		}
		return nil
	})
	return departures, err
}

// Guilds lists the servers that have tables.
func (s *Store) Guilds() (guilds []GuildID, err error) {
	err = s.view(func(tx *bolt.Tx) error {
		for k := range scan(guildsBucket.in(tx), nil) {
			if id, _, _ := bytes.Cut(k, []byte{0}); len(guilds) == 0 || string(guilds[len(guilds)-1]) != string(id) {
				guilds = append(guilds, GuildID(id))
			}
		}
		return nil
	})
	return guilds, err
}
