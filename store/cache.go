package store

import (
	"bytes"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"oddbot/rules"
	"oddbot/store/disk"
)

// decoded is a record and its value. Many actions only roll or look, and decoding is most of what they cost,
// so a draft leaves the values that it did not change for the next.
type decoded[T any] struct {
	stored  []byte
	encoded []byte // stored, as this release encodes it
	value   *T     // nil if it is to be decoded afresh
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
// It trusts no value that was left: that must be of the same record, and must still encode as it did.
func (d *decoded[T]) decode(stored []byte, into *T) (encoded []byte, err error) {
	known := bytes.Equal(stored, d.stored)
	if known && d.value != nil && disk.EncodeIfChanged(d.value, d.encoded) == nil {
		*into = *d.value
		return d.encoded, nil
	}
	*into = *new(T)
	err = disk.Decode(stored, into)
	if known {
		return d.encoded, err
	}
	return disk.Reencode(into, stored), err
}

// after is what is known once a draft has written a record, or nil if it has left that alone.
// A value that has changed is not kept, since it may share its parts with anything.
func (d decoded[T]) after(written []byte) decoded[T] {
	if written == nil {
		return d
	}
	return decoded[T]{stored: written, encoded: written}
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
	evicted := func(_ TableID, gone *decodedTable) { c.size -= len(gone.game.stored) }
	c.tables, _ = simplelru.NewLRU(maxDecodedTables, evicted) // fails only for a size below 1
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
		table: decoded[Table]{d.stored.table, d.decoded.table, new(d.Table)}.after(d.table),
		game:  decoded[rules.Game]{d.stored.game, d.decoded.game, new(d.Game)}.after(d.game),
	})
}
