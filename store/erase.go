package store

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	bolt "go.etcd.io/bbolt"

	"oddbot/rules"
	"oddbot/rules/odd"
)

// erase adds a step that deletes, and marks the file to be scrubbed of what that leaves in free pages.
func (d *Draft) erase(step func(*bolt.Tx) error) {
	d.steps = append(d.steps, func(tx *bolt.Tx) error {
		return errors.Join(step(tx), metaBucket.in(tx).Put(scrubKey, present))
	})
}

func (d *Draft) clear(buckets ...bucket) {
	d.erase(func(tx *bolt.Tx) (err error) {
		for _, b := range buckets {
			err = errors.Join(err, deletePrefix(b.in(tx), keyOf(d.ID)))
		}
		return err
	})
}

// dropLetters deletes those of the table's unsent letters that pass a test.
func (d *Draft) dropLetters(doomed func(Letter) bool) {
	d.erase(func(tx *bolt.Tx) error {
		var errs []error
		for b, prefix := range map[bucket]key{outboxBucket: nil, heldBucket: keyOf(d.ID)} {
			var keys []key
			for k, record := range scan(b.in(tx), prefix) {
				if l := (Letter{}); Decode(record, &l) == nil && l.Table == d.ID && doomed(l) {
					keys = append(keys, bytes.Clone(k))
				}
			}
			errs = append(errs, deleteKeys(b.in(tx), keys))
		}
		return errors.Join(errs...)
	})
}

// Erase deletes the table and all that belongs to it.
func (d *Draft) Erase() {
	d.store.libraries.Remove(d.Table.Packs)
	d.Table, d.Game, d.changes = Table{}, rules.Game{}, nil
	d.loaded.game = emptyGame
	d.clear(tableBuckets...)
	d.dropLetters(func(Letter) bool { return true })
}

// clearSteps leaves nothing to undo, and no stored button.
func (d *Draft) clearSteps() {
	d.Table.Steps, d.Table.MayUndo = nil, ""
	d.clear(undoBucket, offersBucket)
}

// Forget erases a player from the table: their characters, their seat, their journal entries, and the undo steps
// and buttons, any of which may hold those. mention is how the entries of others refer to them.
func (d *Draft) Forget(p odd.Player, mention string) {
	d.Game.Forget(p)
	d.KeepGame()
	d.Table.Vacant = d.Table.Vacant || slices.Equal(d.Table.Referees, []odd.Player{p})
	d.Table.Referees = slices.DeleteFunc(d.Table.Referees, func(r odd.Player) bool { return r == p })
	delete(d.Table.People, p)
	d.clearSteps()
	d.dropLetters(func(l Letter) bool { return bytes.Contains(l.Body, []byte(p)) })

	// The journal is read here and not in the write, where its length would hold up every table.
	d.read(func(tx *bolt.Tx) error {
		for k, record := range scan(journalBucket.in(tx), keyOf(d.ID)) {
			var e Entry
			if !bytes.Contains(record, []byte(p)) {
				continue
			} else if err := Decode(record, &e); err != nil {
				return err
			}
			rewrite := change{bucket: journalBucket, key: bytes.Clone(k)}
			if e.Text = strings.ReplaceAll(e.Text, mention, "someone"); e.By != p && e.Only != p {
				rewrite.value = Encode(e)
			}
			d.changes = append(d.changes, rewrite)
		}
		return nil
	})
}
