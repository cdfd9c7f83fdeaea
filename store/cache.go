package store

import (
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"oddbot/rules"
)

// Many actions only roll or look, and decoding is most of what they cost. So a draft that saved no change to its Game
// leaves that for the next. That one trusts nothing: the record must still be on disk, and the Game must still encode as
// it did when it was decoded.
type decoded struct {
	stored, encoded []byte
	game            rules.Game
}

func (d *decoded) untouched() bool { return encodeIfChanged(&d.game, d.encoded) == nil }

// tableCache holds the decoded Games that were used last, up to a total size of their records.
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
	c.tables = must(simplelru.NewLRU(maxDecodedTables, func(_ TableID, gone *decoded) { c.size -= len(gone.stored) }))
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
	c.size += len(kept.stored)
	for c.size > maxDecodedSize {
		c.tables.RemoveOldest()
	}
}

// leaveDecoded offers the Game to the next draft.
func (d *Draft) leaveDecoded() {
	d.Game.Explored.Archive = nil
	d.store.decoded.put(d.ID, &decoded{d.stored.game, d.decoded, d.Game})
}
