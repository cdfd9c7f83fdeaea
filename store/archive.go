package store

import (
	"bytes"
	"maps"
	"slices"

	bolt "go.etcd.io/bbolt"

	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/store/disk"
)

// archive keeps a table's sites out of its Game record, so that an action costs the same however large and many they are.
//
// A site's copy never changes, and is written once and shared between actions: a correction makes a new one.
// A visit is in the Game while it is in play, and is filed here otherwise.
// Fetching one leaves its record, which the Game's own visit outranks.
type archive struct {
	d       *Draft
	loaded  sites             // of the visits that the Game was loaded with
	known   sites             // every copy that the draft has handled
	fetched map[odd.ID]bool   // the visits that came from here into the Game
	pending map[odd.ID][]byte // the records to write, with nil to delete
}

// sites is copies of sites, by their visits' CopyID.
type sites map[odd.ID]*site.Site

// filedVisit is a visit's record. Listing decodes only the summary.
type filedVisit struct {
	Summary site.Summary `json:"summary"`
	Visit   []byte       `json:"visit"`
}

func fileVisit(v *site.Visit) []byte { return disk.Encode(filedVisit{v.Summary(), disk.Encode(v)}) }

func (d *Draft) openArchive() {
	d.archive = &archive{d: d}
	d.archive.attach()
	d.archive.loaded = maps.Clone(d.archive.known)
}

// attach joins a Game that was just decoded to the archive, and gives its visits their sites.
func (a *archive) attach() {
	a.d.Game.Explored.Archive = a
	for _, v := range a.d.Game.Explored.Visits {
		v.Site = a.site(v.CopyID())
	}
}

func (a *archive) key(id odd.ID) disk.Key { return a.d.key().Text(string(id)) }

func (a *archive) know(v *site.Visit) { setIn(&a.known, v.CopyID(), v.Site) }

func (a *archive) knowAll(copies sites) {
	for id, s := range copies {
		setIn(&a.known, id, s)
	}
}

func setIn[M ~map[K]V, K comparable, V any](m *M, k K, v V) {
	if *m == nil {
		*m = M{}
	}
	(*m)[k] = v
}

func (a *archive) site(id odd.ID) *site.Site {
	if s, known := a.known[id]; known {
		return s
	}
	s, err := a.d.store.sharedSite(a.key(id))
	a.d.fail(err)
	setIn(&a.known, id, s)
	return s
}

func (a *archive) readSite(id odd.ID) *site.Site {
	s := &site.Site{}
	a.d.read(func(tx *bolt.Tx) error { return disk.Decode(disk.Sites.Get(tx, a.key(id)), s) })
	return s
}

// record is a visit as the draft would leave it filed, or nil.
func (a *archive) record(visit odd.ID) []byte {
	if record, pending := a.pending[visit]; pending {
		return record
	}
	return a.d.get(disk.Visits, a.key(visit))
}

// read decodes a filed visit, without its site.
func (a *archive) read(visit odd.ID) *site.Visit {
	var filed filedVisit
	v := &site.Visit{}
	a.d.fail(disk.Decode(a.record(visit), &filed))
	a.d.fail(disk.Decode(filed.Visit, v))
	return v
}

// List implements site.Archive.
func (a *archive) List() (summaries []site.Summary) {
	add := func(record []byte) {
		var filed struct {
			Summary site.Summary `json:"summary"`
		}
		a.d.fail(disk.Decode(record, &filed))
		summaries = append(summaries, filed.Summary)
	}
	prefix := a.d.key()
	a.d.read(func(tx *bolt.Tx) error {
		for k, record := range disk.Scan(disk.Visits.In(tx), prefix) {
			if _, pending := a.pending[odd.ID(k[len(prefix):])]; !pending {
				add(record)
			}
		}
		return nil
	})
	for _, id := range slices.Sorted(maps.Keys(a.pending)) {
		if a.pending[id] != nil {
			add(a.pending[id])
		}
	}
	return summaries
}

// idle yields the visits that are not at hand, each with its site, and keeps none.
func (a *archive) idle(yield func(*site.Visit) bool) {
	for _, filed := range a.List() {
		if a.d.Game.Explored.Visit(filed.ID) != nil {
			continue
		}
		v := a.read(filed.ID)
		v.Site = a.readSite(v.CopyID())
		if !yield(v) {
			return
		}
	}
}

// Fetch implements site.Archive.
func (a *archive) Fetch(visit odd.ID) *site.Visit {
	if a.record(visit) == nil {
		return nil
	}
	v := a.read(visit)
	v.Site = a.site(v.CopyID())
	setIn(&a.fetched, visit, true)
	return v
}

// Drop implements site.Archive.
func (a *archive) Drop(visit odd.ID) { a.set(visit, nil) }

func (a *archive) set(visit odd.ID, record []byte) {
	before := a.record(visit)
	if bytes.Equal(before, record) {
		return
	}
	if before != nil {
		a.site(a.read(visit).CopyID()) // which may have to go with it
	}
	setIn(&a.pending, visit, record)
}

// putBack returns the visits that were fetched and not brought into play. One that was only looked at changes nothing.
func (a *archive) putBack() {
	for _, v := range a.d.Game.Explored.TakeIdle(func(v *site.Visit) bool { return a.fetched[v.ID] }) {
		if !bytes.Equal(disk.Encode(v), disk.Encode(a.read(v.ID))) {
			a.file(v)
		}
	}
}

func (a *archive) file(v *site.Visit) {
	a.know(v)
	a.set(v.ID, fileVisit(v))
}

// putAway files every visit that is not in play, and reports whether there was any.
func (a *archive) putAway() bool {
	idle := a.d.Game.Explored.TakeIdle(func(*site.Visit) bool { return true })
	for _, v := range idle {
		a.file(v)
	}
	return len(idle) > 0
}

// needs reports whether a copy of a site is still some visit's.
func (a *archive) needs(copyID odd.ID) bool {
	visit := site.VisitOf(copyID)
	v := a.d.Game.Explored.Visit(visit)
	return v != nil && v.CopyID() == copyID || a.record(visit) != nil && a.read(visit).CopyID() == copyID
}

// replaced is what undo needs: the records as they were, and the sites that the draft deletes.
func (a *archive) replaced() (visits map[odd.ID][]byte, gone sites) {
	for id := range a.pending {
		setIn(&visits, id, a.d.get(disk.Visits, a.key(id)))
	}
	for id, s := range a.known {
		if !a.needs(id) {
			setIn(&gone, id, s)
		}
	}
	return visits, gone
}

func (a *archive) changes() (changes []disk.Change) {
	for id, record := range a.pending {
		changes = append(changes, disk.Visits.Put(a.key(id), record))
	}
	for _, v := range a.d.Game.Explored.Visits {
		a.know(v)
	}
	for id, s := range a.known {
		if !a.needs(id) {
			changes = append(changes, disk.Sites.Remove(a.key(id)))
		} else if a.loaded[id] == nil && a.d.get(disk.Sites, a.key(id)) == nil {
			changes = append(changes, disk.Sites.Put(a.key(id), disk.Encode(s)))
		}
	}
	return changes
}
