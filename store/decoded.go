package store

import (
	"bytes"

	"oddbot/rules"
)

// Most actions only roll or look, and leave the Game as it was. The Game that they decoded is then kept for the next,
// which may use it only if the record on disk is still the one that it came from. So it can be missing, but never stale.
type decoded struct {
	record []byte
	game   rules.Game
}

const cachedGames = 512

// reuseGame takes the table's decoded Game out of the cache, if it is that of the record.
func (d *Draft) reuseGame(record []byte) bool {
	d.store.gamesMu.Lock()
	defer d.store.gamesMu.Unlock()
	kept, found := d.store.games.Peek(d.ID)
	if !found || !bytes.Equal(kept.record, record) {
		return false
	}
	d.store.games.Remove(d.ID)
	d.loaded.game, d.Game = kept.record, kept.game
	return true
}

// shelveGame hands on a Game that is known to be unchanged.
func (d *Draft) shelveGame() {
	if d.unchanged && len(d.steps) == 0 {
		d.store.gamesMu.Lock()
		defer d.store.gamesMu.Unlock()
		d.store.games.Add(d.ID, &decoded{d.loaded.game, d.Game})
	}
}

// LeaveGame takes the caller's word that the Game has not been changed.
func (d *Draft) LeaveGame() { d.unchanged = true }
