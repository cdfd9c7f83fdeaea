package bot

import (
	"sync"

	"oddbot/rules/odd"
	"oddbot/store"
)

// maxQueue is how many actions may wait at one table: far more than its players can press at once.
const maxQueue = 64

const errBusy odd.Refusal = "This table is too busy just now, so nothing was rolled. Try again in a moment."

// locks gives each table to one action at a time, in order of arrival. A table that nobody wants takes no memory.
type locks struct {
	mu     sync.Mutex
	tables map[store.TableID]*queue
}

type queue struct {
	turn   chan struct{}
	length int
}

func (l *locks) acquire(id store.TableID) (release func(), err error) {
	l.mu.Lock()
	q := l.tables[id]
	if q == nil {
		q = &queue{turn: make(chan struct{}, 1)}
		if l.tables == nil {
			l.tables = map[store.TableID]*queue{}
		}
		l.tables[id] = q
	} else if q.length >= maxQueue {
		l.mu.Unlock()
		return nil, errBusy
	}
	q.length++
	l.mu.Unlock()

	q.turn <- struct{}{}
	return func() {
		<-q.turn
		l.mu.Lock()
		defer l.mu.Unlock()
		q.length--
		if q.length == 0 {
			delete(l.tables, id)
		}
	}, nil
}
