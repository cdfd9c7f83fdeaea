package store

import (
	"bytes"
	"errors"
	"slices"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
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

func (l Letter) removal() change {
	if l.held {
		return heldBucket.remove(keyOf(l.Table).number(l.ID))
	}
	return outboxBucket.remove(key{}.number(l.ID))
}

func (l Letter) saving() change {
	put := l.removal()
	put.value = Encode(l)
	return put
}

// outbox knows which letters someone is seeing to, so that no two send the same one.
// A letter is claimed by its Commit, by Letters or by Held, until it is Delivered, put on Hold or Released.
type outbox struct {
	mu        sync.Mutex
	claimed   map[uint64]bool
	delivered []Letter    // to be deleted with the next write
	tidy      *time.Timer // makes that write, if nothing else does
}

func (o *outbox) claim(letters ...Letter) (won []Letter) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.claimed == nil {
		o.claimed = map[uint64]bool{}
	}
	for _, l := range letters {
		if !o.claimed[l.ID] {
			o.claimed[l.ID] = true
			won = append(won, l)
		}
	}
	return won
}

// Release gives letters back, to be tried again.
func (o *outbox) Release(letters ...Letter) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, l := range letters {
		delete(o.claimed, l.ID)
	}
}

// Delivered has a letter deleted, without waiting for the disk.
func (o *outbox) Delivered(l Letter) {
	o.mu.Lock()
	defer o.mu.Unlock()
	l.Body = nil
	o.delivered = append(o.delivered, l)
	o.tidy.Reset(tidyAfter)
}

func (o *outbox) deliveredSoFar() []Letter {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Clone(o.delivered)
}

func (o *outbox) forgetDelivered(n int) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, l := range o.delivered[:n] {
		delete(o.claimed, l.ID)
	}
	o.delivered = slices.Delete(o.delivered, 0, n)
}

// Post puts a letter in the outbox with the draft.
func (d *Draft) Post(body []byte) Letter { return d.PostFrom(d.ID, body) }

// PostFrom is Post for a table that the draft has just deleted.
func (d *Draft) PostFrom(table TableID, body []byte) Letter {
	l := Letter{ID: d.store.serial.Add(1), Table: table, Body: body, Posted: d.Now}
	d.letters = append(d.letters, l)
	d.add(l.saving())
	return l
}

func (o *outbox) isClaimed(l Letter) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.claimed[l.ID]
}

// Letters claims the letters in the outbox that nobody is seeing to and that pass a test, oldest first.
func (s *Store) Letters(wanted func(Letter) bool) ([]Letter, error) {
	return s.claimFrom(outboxBucket, nil, wanted)
}

// Held claims the letters that wait at a table and pass a test, oldest first.
func (s *Store) Held(id TableID, wanted func(Letter) bool) ([]Letter, error) {
	return s.claimFrom(heldBucket, keyOf(id), wanted)
}

func (s *Store) claimFrom(b bucket, prefix key, wanted func(Letter) bool) (letters []Letter, err error) {
	// With writes kept out, no letter can be deleted and unclaimed between being read and being claimed.
	s.writing.Lock()
	defer s.writing.Unlock()
	err = s.view(func(tx *bolt.Tx) error {
		for k, record := range scan(b.in(tx), prefix) {
			l := Letter{ID: lastNumber(k), held: b == heldBucket}
			if s.isClaimed(l) { // as most are, and the writer is waiting
				continue
			}
			if err := Decode(record, &l); err != nil {
				return err
			}
			if wanted(l) {
				letters = append(letters, s.claim(l)...)
			}
		}
		return nil
	})
	return letters, err
}

// Hold moves a letter from the outbox to its table, to wait for its reader's next command.
func (s *Store) Hold(l Letter, now time.Time) error {
	defer s.Release(l)
	held := l
	held.held = true
	put := held.saving()
	// If it has been withdrawn or rewritten since it was read, this copy must not take its place.
	err := s.applyIf([]change{l.saving()}, []change{l.removal(), put, put.expiring(now.Add(heldLife))})
	if errors.Is(err, errOvertaken) {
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
		for b, prefix := range map[bucket]key{outboxBucket: nil, heldBucket: keyOf(table)} {
			for k, record := range scan(b.in(tx), prefix) {
				l := Letter{ID: lastNumber(k)}
				if Decode(record, &l) != nil || l.Table != table {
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
						c = c.bucket.rewrite(c.key, Encode(l))
					}
					d.add(c)
				}
			}
		}
		return nil
	})
}
