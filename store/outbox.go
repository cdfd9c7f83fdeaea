package store

import (
	"bytes"
	"errors"
	"iter"
	"maps"
	"slices"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"

	"oddbot/store/disk"
)

// Letter is a message that is owed to someone. It is saved with its action, and stays until it has been shown.
type Letter struct {
	ID     uint64    `json:"-"`
	Table  TableID   `json:"table"`
	Body   []byte    `json:"body"`
	Posted time.Time `json:"posted"`
	held   bool
}

// heldLife is how long a letter waits for a reader who cannot be sent it.
const heldLife = 30 * 24 * time.Hour

func (l Letter) removal() disk.Change {
	if l.held {
		return disk.Held.Remove(disk.KeyOf(l.Table).Number(l.ID))
	}
	return disk.Outbox.Remove(disk.Key{}.Number(l.ID))
}

func (l Letter) saving() disk.Change {
	put := l.removal()
	put.Value = disk.Encode(l)
	return put
}

// outbox knows which letters nobody is seeing to, so that finding them reads nothing and no two send the same one.
// A letter is in the care of whoever got it from Post, Letters or Held, until it is Delivered, put on Hold or Released.
type outbox struct {
	mu     sync.Mutex
	unsent map[TableID][]uint64 // oldest first
	taken  map[uint64]bool      // held letters that are in someone's care
}

// findUnsent is for start-up, when no letter is in anyone's care.
func (o *outbox) findUnsent(tx *bolt.Tx) error {
	for k, record := range disk.Scan(disk.Outbox.In(tx), nil) {
		l := Letter{ID: disk.LastNumber(k)}
		if err := disk.Decode(record, &l); err != nil {
			return err
		}
		o.Release(l)
	}
	return nil
}

// Release gives letters back, to be sent by whoever asks next.
func (o *outbox) Release(letters ...Letter) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, l := range letters {
		if l.held {
			delete(o.taken, l.ID)
		} else if i, waits := slices.BinarySearch(o.unsent[l.Table], l.ID); !waits {
			setIn(&o.unsent, l.Table, slices.Insert(o.unsent[l.Table], i, l.ID))
		}
	}
}

// Delivered has a letter deleted, without waiting for the disk.
func (s *Store) Delivered(l Letter) {
	s.ApplySoon(l.removal())
	if l.held {
		s.Release(l)
	}
}

// Post puts a letter in the outbox with the draft.
func (d *Draft) Post(body []byte) Letter { return d.PostFrom(d.ID, body) }

// PostFrom is Post for a table that the draft has just deleted.
func (d *Draft) PostFrom(table TableID, body []byte) Letter {
	l := Letter{ID: d.store.NextSerial(), Table: table, Body: body, Posted: d.Now}
	d.add(l.saving())
	return l
}

// Owing lists the tables that have letters in nobody's care.
func (o *outbox) Owing() []TableID {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Collect(maps.Keys(o.unsent))
}

// OwesBefore reports whether a letter's table has an older one in nobody's care.
func (o *outbox) OwesBefore(l Letter) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	ids := o.unsent[l.Table]
	return len(ids) > 0 && ids[0] < l.ID
}

// takeOldest returns 0 if the table has none.
func (o *outbox) takeOldest(table TableID) uint64 {
	o.mu.Lock()
	defer o.mu.Unlock()
	ids := o.unsent[table]
	if len(ids) == 0 {
		return 0
	}
	o.unsent[table] = ids[1:]
	if len(ids) == 1 {
		delete(o.unsent, table)
	}
	return ids[0]
}

// Letters takes a table's letters that are in nobody's care, one at a time and always the oldest, until there is none.
// Each is read at its turn, since it may have been withdrawn or rewritten while it waited.
func (s *Store) Letters(table TableID) iter.Seq2[Letter, error] {
	return func(yield func(Letter, error) bool) {
		for id := s.takeOldest(table); id > 0; id = s.takeOldest(table) {
			l := Letter{ID: id, Table: table}
			err := disk.ReadOne(s.File, disk.Outbox, disk.Key{}.Number(id), &l)
			if (err != nil || l.Body != nil) && !yield(l, err) {
				return
			}
		}
	}
}

// Held takes the letters that wait at a table, are in nobody's care and pass a test, oldest first.
func (s *Store) Held(table TableID, wanted func(Letter) bool) (letters []Letter, err error) {
	// Between writes, a letter that has been Delivered is either gone or still to be deleted.
	err = s.ViewBetweenWrites(func(tx *bolt.Tx) error {
		s.mu.Lock()
		defer s.mu.Unlock()
		for k, record := range disk.Scan(disk.Held.In(tx), disk.KeyOf(table)) {
			l := Letter{ID: disk.LastNumber(k), held: true}
			if _, delivered := s.Coming(disk.Held, k); delivered || s.taken[l.ID] {
				continue
			}
			if err := disk.Decode(record, &l); err != nil {
				return err
			}
			if wanted(l) {
				setIn(&s.taken, l.ID, true)
				letters = append(letters, l)
			}
		}
		return nil
	})
	return letters, err
}

// Hold moves a letter from the outbox to its table, to wait for its reader's next command.
func (s *Store) Hold(l Letter, now time.Time) error {
	held := l
	held.held = true
	put := held.saving()
	// If it has been withdrawn or rewritten since it was read, this copy must not take its place.
	err := s.ApplyIf([]disk.Change{l.saving()}, []disk.Change{l.removal(), put, expiring(disk.Held, put.Key, now.Add(heldLife))})
	if errors.Is(err, disk.ErrOvertaken) {
		s.Release(l)
		return nil
	}
	return err
}

func (d *Draft) dropLetters(table TableID) {
	d.rewriteLetters(table, func([]byte) []byte { return nil })
}

// rewriteLetters passes the body of each of a table's unsent letters through a function, which returns nil to delete it.
func (d *Draft) rewriteLetters(table TableID, rewrite func(body []byte) []byte) {
	d.read(func(tx *bolt.Tx) error {
		for b, prefix := range map[disk.Bucket]disk.Key{disk.Outbox: nil, disk.Held: disk.KeyOf(table)} {
			for k, record := range disk.Scan(b.In(tx), prefix) {
				l := Letter{ID: disk.LastNumber(k)}
				if disk.Decode(record, &l) != nil || l.Table != table {
					continue
				}
				before := l.Body
				l.Body = rewrite(l.Body)
				if bytes.Equal(l.Body, before) {
					continue
				}
				for _, l.held = range []bool{false, true} { // it may be put on hold before the commit
					c := l.removal()
					if l.Body != nil {
						c = c.Bucket.Rewrite(c.Key, disk.Encode(l))
					}
					d.add(c)
				}
			}
		}
		return nil
	})
}
