package store

import (
	"bytes"
	"slices"
	"sync"
	"time"
)

// soonAfter is how long a change that nobody waits for waits for another write to carry it.
// A crash within it can show a follow-up twice.
const soonAfter = 10 * time.Millisecond

// soon is the changes that only note how a delivery went. They ride on the next write, and so cost no sync of their own.
type soon struct {
	mu      sync.Mutex
	changes []change
	timer   *time.Timer // makes that write, if nothing else does
}

func (s *Store) applySoon(changes ...change) {
	s.soon.mu.Lock()
	defer s.soon.mu.Unlock()
	if len(s.soon.changes) == 0 {
		s.soon.timer.Reset(soonAfter)
	}
	s.soon.changes = append(s.soon.changes, changes...)
}

// find is what a key is about to hold, if it is about to change.
func (s *soon) find(b bucket, k key) (record []byte, found bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, c := range slices.Backward(s.changes) {
		if c.bucket == b && bytes.Equal(c.key, k) {
			return c.value, true
		}
	}
	return nil, false
}

func (s *soon) soFar() []change {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.changes)
}

// written forgets the first changes, now that they are on disk.
func (s *soon) written(n int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.changes = slices.Delete(s.changes, 0, n)
	if len(s.changes) > 0 {
		s.timer.Reset(soonAfter)
	}
}
