package store

import (
	"bytes"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"oddbot/rules"
)

// Most actions only roll or look, and leave the Table and the Game as they were. What they decoded is then kept for the
// next, which may use it only if the records on disk are still those that it came from. So it can be missing, but never stale.
type decoded struct {
	from  records
	table Table
	game  rules.Game
}

// records is a table as it is on disk.
type records struct{ table, game []byte }

// shelf holds the decoded tables that were used last, up to a total size of their records.
type shelf struct {
	mu     sync.Mutex
	tables *simplelru.LRU[TableID, *decoded]
	size   int
}

const (
	shelfTables = 512
	shelfSize   = 2 << 20
)

func (r records) size() int { return len(r.table) + len(r.game) }

func (s *shelf) init() {
	s.tables = must(simplelru.NewLRU(shelfTables, func(_ TableID, gone *decoded) { s.size -= gone.from.size() }))
}

// take removes a table, and returns it if it was there.
func (s *shelf) take(id TableID) *decoded {
	s.mu.Lock()
	defer s.mu.Unlock()
	kept, _ := s.tables.Peek(id)
	s.tables.Remove(id)
	return kept
}

func (s *shelf) put(id TableID, kept *decoded) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.tables.Remove(id)
	s.tables.Add(id, kept)
	for s.size += kept.from.size(); s.size > shelfSize; {
		s.tables.RemoveOldest()
	}
}

// reuse takes what was decoded of the table out of the cache, if it is that of these records.
func (d *Draft) reuse(r records) bool {
	kept := d.store.shelf.take(d.ID)
	if kept == nil || !bytes.Equal(kept.from.table, r.table) || !bytes.Equal(kept.from.game, r.game) {
		return false
	}
	d.loaded.records, d.Table, d.Game = kept.from, kept.table, kept.game
	return true
}

// shelve hands on a Table that is unchanged, if the Game is known to be too.
func (d *Draft) shelve() {
	if d.unchanged && len(d.steps) == 0 {
		d.store.shelf.put(d.ID, &decoded{d.loaded.records, d.Table, d.Game})
	}
}

// LeaveGame takes the caller's word that the Game has not been changed.
func (d *Draft) LeaveGame() { d.unchanged = true }
