package store

import (
	"bytes"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"oddbot/rules"
)

// Many actions only roll or look, and decoding is most of what they cost. So a draft that saved no change leaves its Table
// and Game for the next. That one trusts nothing: the records must still be on disk, and the values must still encode as
// they did when they were decoded.
type decoded struct {
	stored, encoded records
	table           Table
	game            rules.Game
}

// records is a table in bytes.
type records struct{ table, game []byte }

func (r records) equal(other records) bool {
	return bytes.Equal(r.table, other.table) && bytes.Equal(r.game, other.game)
}

func (r records) size() int { return len(r.table) + len(r.game) }

func (d *decoded) untouched() bool {
	return encodeIfChanged(&d.table, d.encoded.table) == nil && encodeIfChanged(&d.game, d.encoded.game) == nil
}

// tableCache holds the decoded tables that were used last, up to a total size of their records.
type tableCache struct {
	mu     sync.Mutex
	tables *simplelru.LRU[TableID, *decoded]
	size   int
}

const (
	maxDecodedTables = 512
	maxDecodedSize   = 2 << 20
)

func (c *tableCache) init() {
	c.tables = must(simplelru.NewLRU(maxDecodedTables, func(_ TableID, gone *decoded) { c.size -= gone.stored.size() }))
}

// take removes a table, so that no two drafts share it, and returns it if it was there.
func (c *tableCache) take(id TableID) *decoded {
	c.mu.Lock()
	defer c.mu.Unlock()
	kept, _ := c.tables.Peek(id)
	c.tables.Remove(id)
	return kept
}

func (c *tableCache) put(id TableID, kept *decoded) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.tables.Remove(id)
	c.tables.Add(id, kept)
	c.size += kept.stored.size()
	for c.size > maxDecodedSize {
		c.tables.RemoveOldest()
	}
}

// leaveDecoded offers the Table and the Game to the next draft.
func (d *Draft) leaveDecoded() {
	d.Game.Explored.Archive = nil
	d.store.decoded.put(d.ID, &decoded{d.stored, d.loaded, d.Table, d.Game})
}
