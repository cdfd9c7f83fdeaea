package disk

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
	changes []Change
	timer   *time.Timer // makes that write, if nothing else does
}

// ApplySoon has the changes made with the next write, and does not wait for that.
func (f *File) ApplySoon(changes ...Change) {
	f.soon.mu.Lock()
	defer f.soon.mu.Unlock()
	if len(f.soon.changes) == 0 {
		f.soon.timer.Reset(soonAfter)
	}
	f.soon.changes = append(f.soon.changes, changes...)
}

// Coming is what a key is about to hold, if ApplySoon has a change for it.
func (f *File) Coming(b Bucket, k Key) (record []byte, found bool) {
	f.soon.mu.Lock()
	defer f.soon.mu.Unlock()
	for _, c := range slices.Backward(f.soon.changes) {
		if c.Bucket == b && bytes.Equal(c.Key, k) {
			return c.Value, true
		}
	}
	return nil, false
}

func (s *soon) soFar() []Change {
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
