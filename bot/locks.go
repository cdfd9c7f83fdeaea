package bot

import (
	"sync"

	"oddbot/rules/check"
)

// maxQueue is how many actions may wait at one table: far more than its players can press at once.
const maxQueue = 64

const errBusy check.Refusal = "This table is too busy just now, so nothing was rolled. Try again in a moment."

// locks gives each thing, such as a table, to one holder at a time, in order of arrival. One that nobody wants takes no memory.
type locks[Thing comparable] struct {
	mu     sync.Mutex
	queues map[Thing]*queue
}

type queue struct {
	turn   chan struct{}
	length int
}

func (l *locks[Thing]) acquire(id Thing) (release func(), err error) {
	l.mu.Lock()
	q := l.queues[id]
	if q == nil {
		q = &queue{turn: make(chan struct{}, 1)}
		if l.queues == nil {
			l.queues = map[Thing]*queue{}
		}
		l.queues[id] = q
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
			delete(l.queues, id)
		}
	}, nil
}
