package store

import (
	"bytes"
	"cmp"
	"errors"
	"time"

	bolt "go.etcd.io/bbolt"

	"oddbot/content"
	"oddbot/rules"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/store/disk"
)

// Draft is a private copy of one table, and the writes that will go with it.
type Draft struct {
	ID    TableID
	Table Table
	Game  rules.Game

	Replayed bool // the request has been carried out before
	HasHeld  bool // letters wait here for someone's next command
	Now      time.Time

	store    *Store
	request  uint64
	readOnly bool
	stored   records // as they are on disk
	decoded  records // stored, as this release encodes them
	fault    error
	work
}

// records is a table in bytes.
type records struct{ table, game []byte }

// work is all that Discard throws away.
type work struct {
	// loaded is the stored records as this release encodes them. A change is a difference from these,
	// so a record with an unknown field, or in another encoding, is never rewritten by a look.
	loaded  records
	game    []byte // Game as KeepGame found it, if it had changed
	table   []byte // Table as Commit found it, if it had changed
	volume  volume
	archive *archive
	library *content.Library
	pressed map[string]disk.Key // where the offers that were read are stored
	history history
	undone  bool

	ahead    []disk.Change // written in pieces before the rest, without which they must be harmless
	changes  []disk.Change
	imported *Imported // whose journal is written ahead too
	// bulky has all the changes to the volume written ahead.
	bulky   bool
	expects []disk.Change // what was read of tables that no lock keeps still
}

var emptyTable, emptyGame = disk.Encode(Table{}), disk.Encode(rules.Game{})

// Begin loads a table, or starts an empty one. request is the id of what is being answered, or 0.
func (s *Store) Begin(id TableID, request uint64, now time.Time) (*Draft, error) {
	d := &Draft{ID: id, Now: now, store: s, request: request}
	last := s.decoded.take(id)
	err := s.View(func(tx *bolt.Tx) error {
		k := disk.KeyOf(id)
		d.stored.table = last.table.copyOf(disk.Tables.In(tx).Get(k), emptyTable)
		d.stored.game = last.game.copyOf(disk.Games.In(tx).Get(k), emptyGame)
		d.Replayed = request != 0 && disk.Seen.In(tx).Get(disk.Key{}.Number(request)) != nil
		d.HasHeld = disk.HasPrefix(disk.Held.In(tx), k)
		return nil
	})
	if err != nil {
		return nil, err
	}
	d.load(last)
	return d, d.fault
}

// Look lends out a table that cannot be saved, and so needs no lock.
func (s *Store) Look(id TableID, now time.Time, look func(*Draft)) error {
	d, err := s.Begin(id, 0, now)
	if err != nil {
		return err
	}
	d.readOnly = true
	look(d)
	if d.fault == nil {
		d.leaveDecoded()
	}
	return d.fault
}

// Discard puts the draft back as it is on disk.
func (d *Draft) Discard() { d.load(&decodedTable{}) }

// load decodes the stored records, unless the last draft has left them decoded.
func (d *Draft) load(last *decodedTable) {
	var tableErr, gameErr error
	d.decoded.table, tableErr = last.table.decode(d.stored.table, &d.Table)
	d.decoded.game, gameErr = last.game.decode(d.stored.game, &d.Game)
	d.fail(cmp.Or(tableErr, gameErr))
	d.work = work{loaded: d.decoded, history: history{latest: d.stored.game}}
	d.openVolume()
}

// Fault is the first read that failed. Reads carry on with empty results, and then nothing may be shown or saved.
func (d *Draft) Fault() error { return d.fault }

func (d *Draft) fail(err error) {
	if d.fault == nil {
		d.fault = err
	}
}

func (d *Draft) read(read func(*bolt.Tx) error) { d.fail(d.store.View(read)) }

// get copies one record, or returns nil.
func (d *Draft) get(b disk.Bucket, k disk.Key) (record []byte) {
	d.read(func(tx *bolt.Tx) error {
		record = bytes.Clone(b.Get(tx, k))
		return nil
	})
	return record
}

func (d *Draft) add(changes ...disk.Change) { d.changes = append(d.changes, changes...) }

// Exists reports whether the table was on disk.
func (d *Draft) Exists() bool { return !bytes.Equal(d.stored.table, emptyTable) }

// KeepGame has the Game saved as it now stands, and reports whether that differs from what was loaded.
// Sites that are no longer in play leave it, for the archive.
func (d *Draft) KeepGame() bool {
	d.archive.putBack()
	d.game = disk.EncodeIfChanged(&d.Game, d.loaded.game)
	changed := d.game != nil || len(d.archive.pending) > 0
	if changed && !d.undone && d.archive.putAway() {
		d.game = disk.EncodeIfChanged(&d.Game, d.loaded.game)
	}
	return changed
}

// maxGame is far above a year of play, and keeps a table quick to load.
const maxGame = 2 << 20

// CheckSize refuses a change that grows the Game past its limit.
func (d *Draft) CheckSize() error {
	if len(d.game) > max(maxGame, len(d.loaded.game)) {
		return check.Refuse("That would take this table's game past %d MB. Remove some foes, characters or gear first.", maxGame>>20)
	}
	return nil
}

var errReadOnly = errors.New("a table that was only lent to be looked at cannot be saved")

// Commit saves the draft in one transaction, and returns once that is on disk. With nothing to save, it costs nothing.
// The draft must not be used afterwards.
func (d *Draft) Commit() error {
	if d.readOnly {
		return errReadOnly
	}
	d.addTable()
	d.addSteps()
	if d.game != nil {
		d.add(disk.Games.Put(disk.KeyOf(d.ID), d.game))
		d.tidyPicturesIfDue()
	}
	if d.game != nil || len(d.archive.pending) > 0 {
		d.add(d.archive.changes()...)
	}
	if d.fault != nil {
		return d.fault
	}
	defer d.leaveDecoded()
	if len(d.changes) == 0 {
		return nil
	}
	if d.request != 0 {
		d.add(disk.Seen.Put(disk.Key{}.Number(d.request), disk.Present))
	}
	if err := d.writeAhead(); err != nil {
		return err
	}
	return d.store.ApplyIf(d.expects, d.changes)
}

// addTable adds the Table and its indexes to the changes, if it has changed.
func (d *Draft) addTable() {
	d.Table.endScreens()
	record := disk.EncodeIfChanged(&d.Table, d.loaded.table)
	switch {
	case record == nil:
		return
	case bytes.Equal(record, emptyTable):
		record = nil
	case d.Table.Volume == "" && d.volume != volume(d.ID):
		d.Table.Volume = d.volume
		record = disk.Encode(&d.Table)
	}
	before := d.tableAsLoaded()
	if before.Deleted != nil { // it can be restored at any moment, under another table's lock
		d.expects = append(d.expects, disk.Tables.Put(disk.KeyOf(d.ID), d.stored.table))
	}
	if d.Table.keepFormerNames(before) {
		record = disk.Encode(&d.Table)
	}
	d.table = record
	d.add(disk.Tables.Put(disk.KeyOf(d.ID), record))
	d.add(reindex(d.ID, before, &d.Table)...)
}

func (d *Draft) tableAsLoaded() *Table {
	var t Table
	d.fail(disk.Decode(d.loaded.table, &t))
	return &t
}

// Beside loads another table, to read.
func (d *Draft) Beside(id TableID) *Draft {
	other, err := d.store.Begin(id, 0, d.Now)
	if err != nil {
		d.fail(err)
		other = &Draft{ID: id, store: d.store, stored: records{emptyTable, emptyGame}}
		other.Discard()
	}
	other.readOnly = true
	return other
}

// tablesOf loads the other tables where a player has left a trace, if they pass a test.
func (d *Draft) tablesOf(p odd.Player, wanted func(*Table) bool) (tables []*Draft) {
	ids, err := d.store.TablesOf(p)
	d.fail(err)
	for _, id := range ids {
		t, err := d.store.Table(id)
		d.fail(err)
		if id != d.ID && wanted(&t) {
			tables = append(tables, d.Beside(id))
		}
	}
	return tables
}

// Neighbours lists the other tables of a server where a player has played.
func (d *Draft) Neighbours(p odd.Player, g GuildID) []*Draft {
	return d.tablesOf(p, func(t *Table) bool { return g != "" && t.Guild == g && t.Deleted == nil })
}
