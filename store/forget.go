package store

import (
	"bytes"
	"cmp"
	"hash/crc32"
	"slices"

	"oddbot/rules"
	"oddbot/rules/odd"
	"oddbot/store/disk"
	"oddbot/store/redact"
)

// Forgetting is a person who has asked to be forgotten, and is not yet.
type Forgetting struct {
	Player odd.Player `json:"player"`
	Name   string     `json:"name"` // as they asked, which no table may know
	// Volumes stands for the tables where they then were, which can move meanwhile. Any that they join later is left alone.
	Volumes []volume `json:"volumes"`
}

// StartForgetting saves, with the draft, that a person is to be forgotten, so that no crash leaves it half done.
func (d *Draft) StartForgetting(p odd.Player, name string) {
	f := Forgetting{Player: p, Name: name}
	ids, err := d.store.TablesOf(p)
	d.fail(err)
	for _, id := range ids {
		t, _ := d.store.Table(id) // one that cannot be read is tried all the same, and fails then
		f.Volumes = append(f.Volumes, cmp.Or(t.Volume, volume(id)))
	}
	d.add(disk.Forgetting.Put(disk.KeyOf(p), disk.Encode(f)))
}

// Forgettings lists those who are still to be forgotten.
func (s *Store) Forgettings() ([]Forgetting, error) {
	return disk.ReadAll[Forgetting](s.File, disk.Forgetting)
}

// FinishForgetting is for when no table has the person any more.
func (s *Store) FinishForgetting(f Forgetting) error {
	return s.Apply(disk.Forgetting.Remove(disk.KeyOf(f.Player)), disk.Scrubbing)
}

// Wording is how a person appears in what the bot writes.
type Wording struct {
	Mention string
	Escape  func(name string) string
	// Addressed reports whether a letter is for them alone.
	Addressed func(body []byte) bool
}

// Forget takes a person's id, names and characters out of the table, its undo steps, buttons and letters.
// What happened stays in the journal. Their solo table goes whole. Doing it again after a crash does no harm.
func (d *Draft) Forget(f Forgetting, w Wording) {
	p := f.Player
	if !slices.Contains(f.Volumes, d.volume) {
		return
	}
	if d.Table.Guild == "" && d.Table.soloPlayer() == p {
		d.Erase()
		return
	}
	var names []string
	for _, name := range append([]string{f.Name, d.Table.People[p]}, d.Table.FormerNames[p]...) {
		names = append(names, name, w.Escape(name))
	}
	r := redactor{p, redact.New(string(p), w.Mention, names)}
	d.bulky = true
	d.forgetInSteps(p, r)
	d.Game.Forget(p, &d.Game)
	d.KeepGame()
	d.Table.forget(p, r)
	d.rewriteLetters(d.ID, func(body []byte) []byte {
		if w.Addressed(body) {
			return nil
		}
		return r.record(body)
	})
	d.rewriteAll(disk.Offers, r.offer)
	d.rewriteAll(disk.Journal, func(record []byte) []byte { return d.redactEntry(record, p, r) })
	d.add(disk.Scrubbing)
}

func (t *Table) forget(p odd.Player, r redactor) {
	t.Vacant = t.Vacant || slices.Equal(t.Referees, []odd.Player{p})
	if t.Seated(p) {
		t.Unwatch()
	}
	t.Referees = slices.DeleteFunc(t.Referees, func(r odd.Player) bool { return r == p })
	for _, holder := range []*odd.Player{&t.MayUndo, &t.Opener} {
		if *holder == p {
			*holder = ""
		}
	}
	delete(t.People, p)
	delete(t.FormerNames, p)
	if t.Live.Board != nil {
		t.Live.Board.Log = r.Own(t.Live.Board.Log)
	}
}

// forgetInSteps sees to it that undo brings nothing of the person back. A step that changed only their characters goes.
func (d *Draft) forgetInSteps(p odd.Player, r redactor) {
	var after rules.Game
	d.fail(disk.Decode(d.loaded.game, &after))
	after.Forget(p, &d.Game)
	result := disk.Encode(&after)
	var empty []uint64
	d.rewriteSteps(func(step *Step, before *rules.Game) {
		before.Forget(p, &d.Game)
		origin := disk.Encode(before)
		if bytes.Equal(origin, result) && len(step.Visits) == 0 && !step.Note {
			empty = append(empty, step.ID)
		}
		result = origin
		step.Label = r.Own(step.Label)
		step.Errands = r.record(step.Errands)
		for id, offer := range step.Pressed {
			step.Pressed[id] = r.offer(offer)
			if step.Pressed[id] == nil {
				delete(step.Pressed, id)
			}
		}
	})
	for _, id := range empty {
		d.dropStep(slices.Index(d.Table.Steps, id))
	}
	if len(empty) > 0 {
		d.Table.MayUndo = "" // the newest step may now be someone else's
	}
}

// redactEntry returns nil for a hidden roll that nobody else could ever read.
func (d *Draft) redactEntry(record []byte, p odd.Player, r redactor) []byte {
	if !bytes.Contains(record, []byte(p)) {
		return record
	}
	var e Entry
	d.fail(disk.Decode(record, &e))
	switch p {
	case e.Only:
		return nil
	case e.By:
		e.By = ""
		e.Reword(r.Own)
	default:
		e.Reword(r.Others)
	}
	return disk.Encode(e)
}

// rewriteAll passes each of the volume's records in a bucket through a function, which returns nil to delete it.
// It writes as it goes, so that a long journal is never held whole.
func (d *Draft) rewriteAll(b disk.Bucket, rewrite func(record []byte) []byte) {
	var changes []disk.Change
	write := func() {
		if d.fault == nil {
			d.fail(d.store.ApplyLong(changes...))
		}
		changes = nil
	}
	d.fail(d.store.Walk(b, d.key(), func(k disk.Key, record []byte) {
		rewritten := rewrite(record)
		if !bytes.Equal(rewritten, record) {
			changes = append(changes, b.Rewrite(k, rewritten))
		}
		if len(changes) == disk.PieceChanges {
			write()
		}
	}))
	write()
}

// redactor takes a person out of stored records.
type redactor struct {
	id odd.Player
	redact.Person
}

// record redacts every text within a record whose type is not the store's to know.
func (r redactor) record(record []byte) []byte {
	var value any
	if !r.MayBeIn(record) || disk.Decode(record, &value) != nil {
		return record
	}
	return disk.Encode(r.Within(value, r.record))
}

// offer is record, but nil for buttons that would act for the person or on them, such as Allow, and for a waiting file that has them.
func (r redactor) offer(record []byte) []byte {
	var file []byte
	asValue := disk.Encode(r.id)[crc32.Size:]
	if bytes.Contains(record, asValue) || bytes.Contains(record, []byte(r.id)) && disk.Decode(record, &file) == nil {
		return nil
	}
	return r.record(record)
}
