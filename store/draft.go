package store

import (
	"bytes"
	"errors"
	"time"

	bolt "go.etcd.io/bbolt"

	"oddbot/content"
	"oddbot/rules"
	"oddbot/rules/odd"
)

// Draft is a private copy of one table, and the writes that will go with it.
type Draft struct {
	ID    TableID
	Table Table
	Game  rules.Game

	Replayed bool // the request has been carried out before
	HasHeld  bool // letters wait here for someone's next command
	Now      time.Time

	store   *Store
	request uint64
	loaded  struct {
		records
		sites sites
	}
	game      []byte // Game as last encoded, if it has changed
	unchanged bool   // Game has been compared, and has not

	changes []change
	steps   []func(*bolt.Tx) error // erasures, which go before the changes
	letters []Letter
	library *content.Library
	fault   error
}

var emptyTable, emptyGame = Encode(Table{}), Encode(rules.Game{})

// Begin loads a table, or starts an empty one. request is the id of what is being answered, or 0.
func (s *Store) Begin(id TableID, request uint64, now time.Time) (*Draft, error) {
	d := &Draft{ID: id, Now: now, store: s, request: request}
	reused := false
	err := s.view(func(tx *bolt.Tx) error {
		k := keyOf(id)
		stored := records{emptyTable, emptyGame}
		if record := tablesBucket.in(tx).Get(k); record != nil {
			stored.table = record
		}
		if record := gamesBucket.in(tx).Get(k); record != nil {
			stored.game = record
		}
		if reused = d.reuse(stored); !reused {
			d.loaded.records = records{bytes.Clone(stored.table), bytes.Clone(stored.game)}
		}
		d.Replayed = request != 0 && seenBucket.in(tx).Get(key{}.number(request)) != nil
		for range scan(heldBucket.in(tx), k) {
			d.HasHeld = true
			break
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if !reused {
		d.decode()
	}
	d.loadSites()
	return d, d.fault
}

// Discard puts the draft back as it was loaded.
func (d *Draft) Discard() {
	d.Table, d.Game, d.game, d.unchanged = Table{}, rules.Game{}, nil, false
	d.changes, d.steps, d.letters, d.library = nil, nil, nil, nil
	d.decode()
	d.loadSites()
}

func (d *Draft) decode() {
	d.fail(Decode(d.loaded.table, &d.Table))
	d.fail(Decode(d.loaded.game, &d.Game))
}

func (d *Draft) loadSites() {
	d.attachSites(nil)
	d.loaded.sites = d.sitesInPlay()
}

// Fault is the first read that failed. Reads carry on with empty results, and then nothing may be shown or saved.
func (d *Draft) Fault() error { return d.fault }

func (d *Draft) fail(err error) {
	if d.fault == nil {
		d.fault = err
	}
}

func (d *Draft) read(read func(*bolt.Tx) error) { d.fail(d.store.view(read)) }

// Exists reports whether the table was on disk.
func (d *Draft) Exists() bool { return !bytes.Equal(d.loaded.table, emptyTable) }

// KeepGame has the Game saved as it now stands, and reports whether that differs from what was loaded.
func (d *Draft) KeepGame() bool {
	d.game = encodeIfChanged(&d.Game, d.loaded.game)
	d.unchanged = d.game == nil
	return !d.unchanged
}

// maxGame is far above a year of play, and keeps a table quick to load and small enough to export.
const maxGame = 2 << 20

// CheckSize refuses a change that grows the Game past its limit.
func (d *Draft) CheckSize() error {
	if len(d.game) > max(maxGame, len(d.loaded.game)) {
		return odd.Refuse("That would take this table's game past %d MB. Remove some foes, characters or gear first.", maxGame>>20)
	}
	return nil
}

// Commit saves the draft in one transaction, and returns once that is on disk. With nothing to save, it costs nothing.
// The draft must not be used afterwards.
func (d *Draft) Commit() error {
	if d.fault != nil {
		return d.fault
	}
	changes := d.changes
	if d.game != nil {
		changes = append(append(changes, change{gamesBucket, keyOf(d.ID), d.game}), d.siteChanges()...)
	}
	if record := encodeIfChanged(&d.Table, d.loaded.table); record != nil {
		var before Table
		if err := Decode(d.loaded.table, &before); err != nil {
			return err
		}
		if bytes.Equal(record, emptyTable) {
			record = nil
		}
		changes = append(append(changes, change{tablesBucket, keyOf(d.ID), record}), reindex(d.ID, &before, &d.Table)...)
	} else {
		defer d.shelve()
	}
	if len(changes)+len(d.steps) == 0 {
		return nil
	}
	if d.request != 0 {
		changes = append(changes, change{seenBucket, key{}.number(d.request), present})
	}
	d.store.claim(d.letters...)
	err := d.store.update(func(tx *bolt.Tx) (err error) {
		for _, step := range d.steps {
			err = errors.Join(err, step(tx))
		}
		for _, c := range changes {
			err = errors.Join(err, c.apply(tx))
		}
		return err
	})
	if err != nil {
		d.store.Release(d.letters...)
	} else if len(d.steps) > 0 {
		d.store.scrubDue.Store(true)
		d.store.sites.Purge()
		d.store.shelf.take(d.ID)
	}
	return err
}

// Beside loads another table, to read.
func (d *Draft) Beside(id TableID) *Draft {
	other, err := d.store.Begin(id, 0, d.Now)
	if d.fail(err); err != nil {
		return &Draft{ID: id, store: d.store}
	}
	return other
}

// Neighbours lists the other tables of a server where a player has played.
func (d *Draft) Neighbours(p odd.Player, g GuildID) (tables []*Draft) {
	ids, err := d.store.TablesOf(p)
	d.fail(err)
	for _, id := range ids {
		if id == d.ID || g == "" {
			continue
		}
		if other := d.Beside(id); other.Table.Guild == g {
			tables = append(tables, other)
		}
	}
	return tables
}
