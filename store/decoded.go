package store

import (
	"bytes"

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

const cachedGames = 512

// reuse takes what was decoded of the table out of the cache, if it is that of these records.
func (d *Draft) reuse(r records) bool {
	d.store.gamesMu.Lock()
	defer d.store.gamesMu.Unlock()
	kept, found := d.store.games.Peek(d.ID)
	if !found || !bytes.Equal(kept.from.table, r.table) || !bytes.Equal(kept.from.game, r.game) {
		return false
	}
	d.store.games.Remove(d.ID)
	d.loaded.records, d.Table, d.Game = kept.from, kept.table, kept.game
	return true
}

// shelve hands on a Table that is unchanged, if the Game is known to be too.
func (d *Draft) shelve() {
	if d.unchanged && len(d.steps) == 0 {
		d.store.gamesMu.Lock()
		defer d.store.gamesMu.Unlock()
		d.store.games.Add(d.ID, &decoded{d.loaded.records, d.Table, d.Game})
	}
}

// LeaveGame takes the caller's word that the Game has not been changed.
func (d *Draft) LeaveGame() { d.unchanged = true }
