package discord

import (
	"context"
	"sync/atomic"
	"time"
)

// clock tells the time at Discord, since the host's own may be wrong by more than an interaction lives.
// It runs on from the last time that Discord showed, so it can be slow but not fast.
type clock struct {
	started time.Time
	origin  atomic.Int64 // Discord's time at started, in Unix nanoseconds
}

func newClock() *clock { return &clock{started: time.Now()} }

// saw notes a time that has just passed at Discord.
func (c *clock) saw(t time.Time) { c.origin.Store(t.Add(-time.Since(c.started)).UnixNano()) }

func (c *clock) since(t time.Time) time.Duration {
	return time.Unix(0, c.origin.Load()).Add(time.Since(c.started)).Sub(t)
}

// keepTime stops the clock from drifting while nobody plays: the response to any GET sets it.
func (c *Client) keepTime(ctx context.Context) {
	for sleep(ctx, time.Hour) == nil {
		if _, err := c.rest.gateway(ctx); err != nil {
			c.log.Debug().Err(err).Msg("cannot read Discord's clock")
		}
	}
}

// madeAt is the time inside one of Discord's ids.
func madeAt(id uint64) time.Time {
	const epoch = 1420070400000
	return time.UnixMilli(int64(id>>22) + epoch)
}
