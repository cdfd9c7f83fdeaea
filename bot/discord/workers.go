package discord

import "sync/atomic"

const maxIdleWorkers = 64

// workers runs each job at once, on a goroutine that has run one before if any is idle.
// A new goroutine for every interaction spends a tenth of its time growing its stack.
type workers struct {
	jobs chan func()
	stop <-chan struct{}
	idle atomic.Int32
}

func (w *workers) run(job func()) {
	select {
	case w.jobs <- job:
	default:
		go w.work(job)
	}
}

func (w *workers) work(job func()) {
	for job != nil {
		job()
		job = w.next()
	}
}

// next is nil when this worker is no longer wanted.
func (w *workers) next() (job func()) {
	defer w.idle.Add(-1)
	if w.idle.Add(1) <= maxIdleWorkers {
		select {
		case job = <-w.jobs:
		case <-w.stop:
		}
	}
	return job
}
