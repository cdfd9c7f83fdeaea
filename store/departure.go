package store

import (
	"bytes"
	"time"

	bolt "go.etcd.io/bbolt"

	"oddbot/store/disk"
)

// Departure is a server that the bot is not a member of, or a table that has lost its channel. Its data waits out a grace period.
type Departure struct {
	Guild GuildID   `json:"guild,omitempty"`
	Table TableID   `json:"table,omitempty"`
	At    time.Time `json:"at"`
	// Playing is set on a server that has the commands without the bot's member. At is then when it last played.
	Playing bool `json:"playing,omitempty"`
}

func (d Departure) key() disk.Key { return disk.KeyOf(d.Guild).Text(string(d.Table)) }

func (d Departure) saving() disk.Change { return disk.Leaving.Put(d.key(), disk.Encode(d)) }

// Depart starts a grace period, unless one is running.
func (s *Store) Depart(d Departure) error {
	departed, err := s.Has(disk.Leaving, d.key())
	if departed || err != nil {
		return err
	}
	return s.Apply(d.saving())
}

// NotePlay records that a server without the bot's member is playing. It writes once a day.
func (s *Store) NotePlay(g GuildID, now time.Time) error {
	playing := Departure{Guild: g, At: now, Playing: true}
	var last Departure
	if err := disk.ReadOne(s.File, disk.Leaving, playing.key(), &last); err != nil {
		return err
	}
	if last.Playing && now.Sub(last.At) < 24*time.Hour {
		return nil
	}
	return s.Apply(playing.saving())
}

// Settle ends a grace period: the bot is back, or the data is gone.
func (s *Store) Settle(d Departure) error {
	departed, err := s.Has(disk.Leaving, d.key())
	if !departed || err != nil {
		return err
	}
	return s.Apply(disk.Leaving.Remove(d.key()))
}

// Departures lists the grace periods that are running.
func (s *Store) Departures() ([]Departure, error) {
	return disk.ReadAll[Departure](s.File, disk.Leaving)
}

// Guilds lists the servers that have tables.
func (s *Store) Guilds() (guilds []GuildID, err error) {
	err = s.View(func(tx *bolt.Tx) error {
		for k := range disk.Scan(disk.Guilds.In(tx), nil) {
			id, _, _ := bytes.Cut(k, []byte{0})
			if len(guilds) == 0 || string(guilds[len(guilds)-1]) != string(id) {
				guilds = append(guilds, GuildID(id))
			}
		}
		return nil
	})
	return guilds, err
}
