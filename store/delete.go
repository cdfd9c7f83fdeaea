package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"oddbot/rules"
	"oddbot/rules/odd"
	"oddbot/store/disk"
)

// Deletion marks a table that has left its channel. It waits out its grace under an id of its own.
type Deletion struct {
	Channel TableID   `json:"channel"`
	At      time.Time `json:"at"`
}

const deletedPrefix = "deleted-"

// Deleted reports whether the id is that of a deleted table, and no channel's.
func (id TableID) Deleted() bool { return strings.HasPrefix(string(id), deletedPrefix) }

// Erase gives up the table and all that belongs to it, for good.
func (d *Draft) Erase() {
	d.store.libraries.Remove(d.Table.Packs)
	if d.Exists() {
		d.add(d.volume.scrapping(d.Now))
	}
	d.vacate()
}

// Delete takes a table that Exists out of its channel, and keeps it for Restore under the id that it returns.
func (d *Draft) Delete() TableID {
	id := TableID(d.store.uniqueName(deletedPrefix))
	kept := d.tableAsLoaded()
	kept.Deleted = &Deletion{Channel: d.ID, At: d.Now}
	kept.Volume = d.volume
	kept.Origin = cmp.Or(kept.Origin, d.ID)
	kept.Due = time.Time{}
	kept.Screens = nil
	d.add(disk.Tables.Put(disk.KeyOf(id), disk.Encode(kept)), disk.Games.Put(disk.KeyOf(id), d.stored.game), Departure{Table: id, At: d.Now}.saving())
	d.add(reindex(id, &Table{}, kept)...)
	d.vacate()
	return id
}

// vacate leaves the draft with no table. Unsent letters go, since their secrets are not for the next one's referee.
func (d *Draft) vacate() {
	if d.Exists() {
		d.add(d.volume.taking())
	}
	d.add(disk.Games.Remove(disk.KeyOf(d.ID)), disk.Leaving.Remove(Departure{Table: d.ID}.key()))
	d.dropLetters(d.ID)
	d.Table = Table{}
	d.Game = rules.Game{}
	d.loaded.game = emptyGame
	d.history = history{latest: emptyGame}
	d.library = nil
	d.volume = d.freeVolume()
	d.openArchive()
}

// Bare reports whether the table has had nothing done at it, but for being started.
func (d *Draft) Bare() bool {
	entries := 0
	for range d.Journal(PublicEntries, SecretEntries) {
		entries++
		if entries > 1 {
			return false
		}
	}
	return d.Table.Packs == 0 && bytes.Equal(d.loaded.game, emptyGame)
}

// makeWay empties the channel for another table. What was there can be restored.
func (d *Draft) makeWay() {
	if d.Bare() {
		d.Erase()
	} else {
		d.Delete()
	}
}

// DeletedTables lists the deleted tables where a player has left a trace, newest first.
func (d *Draft) DeletedTables(p odd.Player) []*Draft {
	tables := d.tablesOf(p, func(t *Table) bool { return t.Deleted != nil })
	slices.Reverse(tables)
	return tables
}

// Restore brings a deleted table into this channel, of a server, in place of any that is here.
func (d *Draft) Restore(deleted *Draft, guild GuildID) {
	d.makeWay()
	d.expects = append(d.expects, disk.Tables.Put(disk.KeyOf(deleted.ID), deleted.stored.table))
	d.add(disk.Tables.Remove(disk.KeyOf(deleted.ID)), disk.Games.Remove(disk.KeyOf(deleted.ID)), disk.Leaving.Remove(Departure{Table: deleted.ID}.key()))
	d.add(reindex(deleted.ID, &deleted.Table, &Table{})...)
	d.dropLetters(deleted.ID)

	d.Table = *deleted.tableAsLoaded()
	d.fail(disk.Decode(deleted.stored.game, &d.Game))
	d.volume = d.Table.Volume
	d.history = history{latest: deleted.stored.game}
	if d.Table.Deleted.Channel != d.ID {
		d.Table.leaveChannel()
		d.fail(leaveChannel(&d.Game))
		d.rewriteSteps(func(_ *Step, before *rules.Game) { d.fail(leaveChannel(before)) })
	}
	d.Table.Deleted = nil
	d.Table.Guild = guild
	d.openArchive()
	d.game = disk.Encode(&d.Game)
}

// leaveChannel clears all that names a channel or a message.
func (t *Table) leaveChannel() {
	t.Name = ""
	t.Pin = nil
	t.Live = Live{Count: t.Live.Count}
	t.Threads = nil
}

// leaveChannel takes a Game through the form that it has in an export, which names no channel.
func leaveChannel(g *rules.Game) error {
	portable, err := json.Marshal(g)
	if err != nil {
		return err
	}
	*g = rules.Game{}
	return json.Unmarshal(portable, g)
}

// Keepers lists those who may restore a table: its referees, or the players of one that had none.
func (d *Draft) Keepers() []odd.Player {
	t := &d.Table
	if t.Guild == "" {
		return []odd.Player{t.soloPlayer()}
	}
	if len(t.Referees) > 0 || t.Vacant {
		return t.Referees
	}
	players := append(d.Game.Players(), t.Opener)
	slices.Sort(players)
	return slices.DeleteFunc(slices.Compact(players), func(p odd.Player) bool { return p == "" || d.KeepsOut(p) })
}
