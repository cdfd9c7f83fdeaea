package store

import (
	"maps"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"

	"oddbot/rules/odd"
	"oddbot/store/disk"
	"oddbot/store/export"
)

// TableID is the channel whose game it is.
type TableID string

// GuildID is the server that a table is on. A DM's is empty.
type GuildID string

// Table is what surrounds a Game: who runs it and how. Undo leaves it alone, and an export leaves it behind.
type Table struct {
	Guild GuildID `json:"guild,omitempty"`
	Name  string  `json:"name,omitempty"` // its channel's, to pick it by from elsewhere
	// Referees is those with the seat. The first is running the game, and gets its secrets.
	Referees []odd.Player `json:"referees,omitempty"`
	Open     bool         `json:"open,omitempty"` // played with no referee
	// Vacant is set when the only referee was forgotten. Their secrets are still here, so the seat is not for whoever asks.
	Vacant   bool            `json:"vacant,omitempty"`
	Settings export.Settings `json:"settings,omitzero"`
	Screens  []Screen        `json:"screens,omitempty"`
	Admission
	// People has the name of everyone who has left a trace here.
	People map[odd.Player]string `json:"people,omitempty"`
	// FormerNames has the other names that they went by, which the journal may hold.
	FormerNames map[odd.Player][]string `json:"former_names,omitempty"`
	// Owner is whose DM it is, where a game that came from elsewhere has brought other People.
	Owner odd.Player `json:"owner,omitempty"`

	Volume  volume    `json:"volume,omitempty"`  // if it is not the channel's first
	Origin  TableID   `json:"origin,omitempty"`  // the channel where it began, once it has left that
	Deleted *Deletion `json:"deleted,omitempty"` // set while it waits to be restored
	Awaited *Awaited  `json:"awaited,omitempty"` // set until every part of an import has come

	// Taught names the rules that have been explained here, as each is the first time that it comes up.
	Taught []string `json:"taught,omitempty"`

	Live Live      `json:"live"`
	Pin  *Pin      `json:"pin,omitempty"`
	Idle Idle      `json:"idle,omitzero"`
	Due  time.Time `json:"due,omitzero"` // when the timer next has work here

	Steps   []uint64   `json:"steps,omitempty"`    // that can be undone, oldest first
	MayUndo odd.Player `json:"may_undo,omitempty"` // the player who may take back the newest that is no secret
	Packs   uint64     `json:"packs,omitempty"`    // the serial of their latest change
}

// Pin is the status message that is kept current.
type Pin struct {
	Channel string    `json:"channel"`
	Message string    `json:"message,omitempty"`
	Shown   uint32    `json:"shown,omitempty"`  // the checksum of what it says
	EditAt  time.Time `json:"edit_at,omitzero"` // set while it is out of date
	Warned  bool      `json:"warned,omitempty"` // the referee knows that it cannot be posted or pinned
}

// Idle is the wandering check that real time brings.
type Idle struct {
	At    time.Time `json:"at,omitzero"`
	Quiet bool      `json:"quiet,omitempty"` // nobody has played since the last one
}

// Seated reports whether someone holds a referee's seat.
func (t *Table) Seated(p odd.Player) bool { return slices.Contains(t.Referees, p) }

// Running is the referee who gets the secrets, if there is one.
func (t *Table) Running() odd.Player {
	if len(t.Referees) == 0 {
		return ""
	}
	return t.Referees[0]
}

// soloPlayer is whose DM the table is, if that is known.
func (t *Table) soloPlayer() odd.Player {
	if t.Owner == "" && len(t.People) == 1 {
		return slices.Collect(maps.Keys(t.People))[0]
	}
	return t.Owner
}

// keepFormerNames notes the names that have changed, and reports whether there were any.
func (t *Table) keepFormerNames(before *Table) (kept bool) {
	for p, was := range before.People {
		is, known := t.People[p]
		if known && was != "" && was != is && !slices.Contains(t.FormerNames[p], was) {
			setIn(&t.FormerNames, p, append(t.FormerNames[p], was))
			kept = true
		}
	}
	return kept
}

// Exists reports whether anything has been played at a table.
func (s *Store) Exists(id TableID) (bool, error) { return s.Has(disk.Tables, disk.KeyOf(id)) }

// Table reads a table without its Game. One that does not exist is empty.
func (s *Store) Table(id TableID) (t Table, err error) {
	err = disk.ReadOne(s.File, disk.Tables, disk.KeyOf(id), &t)
	return t, err
}

// Due lists tables whose timer has come, earliest first.
func (s *Store) Due(now time.Time, most int) (tables []TableID, err error) {
	err = s.View(func(tx *bolt.Tx) error {
		for _, k := range disk.KeysBefore(disk.Due.In(tx), disk.TimeKey(now.Add(time.Second)), most) {
			tables = append(tables, TableID(k[disk.NumberSize:]))
		}
		return nil
	})
	return tables, err
}

// TablesOf lists the tables where a player has left a trace.
func (s *Store) TablesOf(p odd.Player) ([]TableID, error) {
	return s.indexed(disk.People, disk.KeyOf(p))
}

// TablesOn lists a server's tables.
func (s *Store) TablesOn(g GuildID) ([]TableID, error) { return s.indexed(disk.Guilds, disk.KeyOf(g)) }

func (s *Store) indexed(index disk.Bucket, prefix disk.Key) (tables []TableID, err error) {
	err = s.View(func(tx *bolt.Tx) error {
		for k := range disk.Scan(index.In(tx), prefix) {
			tables = append(tables, TableID(k[len(prefix):]))
		}
		return nil
	})
	return tables, err
}

// indexEntry is a key of an index, in a form that can be compared.
type indexEntry struct {
	bucket disk.Bucket
	key    string
}

// indexEntries is every index entry that stands for the table.
func (t *Table) indexEntries(id TableID) map[indexEntry]bool {
	entries := make(map[indexEntry]bool, len(t.People)+2)
	add := func(b disk.Bucket, prefix disk.Key) { entries[indexEntry{b, string(prefix.Text(string(id)))}] = true }
	if t.Guild != "" {
		add(disk.Guilds, disk.KeyOf(t.Guild))
	}
	if !t.Due.IsZero() {
		add(disk.Due, disk.TimeKey(t.Due))
	}
	for p := range t.People {
		add(disk.People, disk.KeyOf(p))
	}
	for _, s := range t.Screens {
		add(disk.Screens, disk.KeyOf(s.Channel))
	}
	return entries
}

// reindex is the changes that bring the indexes from one state of a table to another.
func reindex(id TableID, before, after *Table) (changes []disk.Change) {
	if before.Guild == after.Guild && before.Due.Equal(after.Due) && maps.Equal(before.People, after.People) &&
		slices.Equal(before.Screens, after.Screens) {
		return nil
	}
	was, is := before.indexEntries(id), after.indexEntries(id)
	for entry := range was {
		if !is[entry] {
			changes = append(changes, entry.bucket.Remove(disk.Key(entry.key)))
		}
	}
	for entry := range is {
		if !was[entry] {
			changes = append(changes, entry.bucket.Put(disk.Key(entry.key), disk.Present))
		}
	}
	return changes
}
