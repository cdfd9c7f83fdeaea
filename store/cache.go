package store

import (
	"bytes"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"oddbot/rules"
)

// decoded is a record and its value. Many actions only roll or look, and decoding is most of what they cost,
// so a draft that saved no change to its Game leaves its values for the next.
type decoded[T any] struct {
	stored  []byte
	encoded []byte // stored, as this release encodes it
	value   T
}

type decodedTable struct {
	table decoded[Table]
	game  decoded[rules.Game]
}

// copyOf takes a record out of its transaction, or else gives the one that stands for none.
func (d *decoded[T]) copyOf(record, none []byte) []byte {
	switch {
	case record == nil:
		return none
	case bytes.Equal(record, d.stored):
		return d.stored
	}
	return bytes.Clone(record)
}

// decode reads a record, and returns it as this release encodes it.
// It trusts nothing that was left: that must be of the same record, and must still encode as it did.
func (d *decoded[T]) decode(stored []byte, into *T) (encoded []byte, err error) {
	if bytes.Equal(stored, d.stored) && encodeIfChanged(&d.value, d.encoded) == nil {
		*into = d.value
		return d.encoded, nil
	}
	*into = *new(T)
	err = Decode(stored, into)
	return reencode(into, stored), err
}

// tableCache holds the decoded tables that were used last, up to a total size of their Games' records.
type tableCache struct {
	mu     sync.Mutex
	tables *simplelru.LRU[TableID, *decodedTable]
	size   int
}

const (
	maxDecodedTables = 512
	maxDecodedSize   = 2 << 20
)

func (c *tableCache) init() {
	c.tables = must(simplelru.NewLRU(maxDecodedTables, func(_ TableID, gone *decodedTable) { c.size -= len(gone.game.stored) }))
}

// take removes a table, so that no two drafts share it, and returns it. It is empty if it was not there.
func (c *tableCache) take(id TableID) *decodedTable {
	c.mu.Lock()
	defer c.mu.Unlock()
	kept, found := c.tables.Peek(id)
	if !found {
		return &decodedTable{}
	}
	c.tables.Remove(id)
	return kept
}

func (c *tableCache) put(id TableID, kept *decodedTable) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.tables.Remove(id)
	c.tables.Add(id, kept)
	c.size += len(kept.game.stored)
	for c.size > maxDecodedSize {
		c.tables.RemoveOldest()
	}
}

// leaveDecoded offers the Table and the Game to the next draft.
func (d *Draft) leaveDecoded() {
	d.Game.Explored.Archive = nil
	d.store.decoded.put(d.ID, &decodedTable{
		table: decoded[Table]{d.stored.table, d.decoded.table, d.Table},
		game:  decoded[rules.Game]{d.stored.game, d.decoded.game, d.Game},
	})
}
