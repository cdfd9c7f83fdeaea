package bot

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"oddbot/store"
)

// job is background work at one table. One of each kind runs there at a time.
type job struct {
	kind  jobKind
	table store.TableID
}

type jobKind uint8

const (
	sending jobKind = iota
	timing
	tidying
	patrolling
)

const (
	// maxJobs is high, since a job that waits on one channel's rate limit must not keep out another table's.
	maxJobs    = 1024
	maxBackoff = 5 * time.Minute
)

// chores keeps track of background jobs, and backs off from those that fail.
type chores struct {
	mu      sync.Mutex
	running map[job]bool
	failing map[job]backoff
	group   sync.WaitGroup
	started atomic.Uint64

	wake chan struct{}
}

type backoff struct {
	pause time.Duration
	until time.Time
}

func (c *chores) init() {
	c.running, c.failing, c.wake = map[job]bool{}, map[job]backoff{}, make(chan struct{}, 1)
}

func (c *chores) nudge() {
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

// start runs a job in the background, unless it is running already or has just failed.
func (b *Bot) start(j job, do func() error) {
	c := &b.chores
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.running[j] || len(c.running) >= maxJobs || b.Now().Before(c.failing[j].until) {
		return
	}
	c.running[j] = true
	if j.kind == sending || j.kind == timing {
		c.started.Add(1)
	}
	c.group.Go(func() {
		err := guard(do)
		c.mu.Lock()
		defer c.mu.Unlock()
		delete(c.running, j)
		if err == nil {
			delete(c.failing, j)
			if j.kind == sending {
				c.nudge()
			}
			return
		}
		if errors.Is(err, context.Canceled) { // the bot is stopping
			return
		}
		pause := min(max(2*c.failing[j].pause, time.Second), maxBackoff)
		c.failing[j] = backoff{pause, b.Now().Add(pause)}
		b.Log.Warn().Str("table", string(j.table)).Err(err).Dur("retry_in", pause).Msg("background work failed")
	})
}

// Run keeps the timer and the outbox going until ctx ends.
func (b *Bot) Run(ctx context.Context) {
	defer b.chores.group.Wait()
	tick := time.NewTicker(time.Second)
	defer tick.Stop()
	for b.work(ctx); ; b.work(ctx) {
		select {
		case <-ctx.Done():
			return
		case <-tick.C:
			b.startUpkeep(ctx)
		case <-b.chores.wake:
		}
	}
}

// Settle does all the background work that is due, and returns when it is done. It is for use in place of Run.
func (b *Bot) Settle(ctx context.Context) {
	b.startUpkeep(ctx)
	b.chores.group.Wait()
	for {
		before := b.chores.started.Load()
		b.work(ctx)
		b.chores.group.Wait()
		if b.chores.started.Load() == before {
			return
		}
	}
}

func (b *Bot) startUpkeep(ctx context.Context) {
	b.start(job{kind: tidying}, b.tidy)
	b.start(job{kind: patrolling}, func() error { return b.checkChannel(ctx) })
}

func (b *Bot) work(ctx context.Context) {
	for _, table := range b.Store.Owing() {
		b.start(job{sending, table}, func() error { return b.sendLetters(ctx, table) })
	}
	due, err := b.Store.Due(b.Now(), maxJobs)
	b.noteTrouble(err, "cannot read the timers")
	for _, table := range due {
		b.start(job{timing, table}, func() error { return b.tick(ctx, table) })
	}
}

func (b *Bot) noteTrouble(err error, what string) {
	if err != nil {
		b.Log.Error().Err(err).Msg(what)
	}
}
