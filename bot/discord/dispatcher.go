package discord

import (
	"context"
	"encoding/json"
	"runtime/debug"
	"sync"
	"time"

	"oddbot/bot/chat"
)

const unknownPlace chat.Text = "Discord did not say which channel this thread belongs to, so nothing was done. Please try again."

// dispatcher hands the gateway's events to the Handler.
type dispatcher struct {
	client  *Client
	handler Handler

	// ctx outlasts the gateway, so that an action that has begun can be answered.
	ctx      context.Context
	abort    context.CancelFunc
	mu       sync.Mutex
	closed   bool
	inFlight sync.WaitGroup
}

func newDispatcher(ctx context.Context, c *Client, h Handler) *dispatcher {
	d := &dispatcher{client: c, handler: h}
	d.ctx, d.abort = context.WithCancel(context.WithoutCancel(ctx))
	return d
}

// admit counts one more piece of work in flight, unless the bot is stopping. The caller defers done.
func (d *dispatcher) admit() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	if !d.closed {
		d.inFlight.Add(1)
	}
	return !d.closed
}

func (d *dispatcher) done() {
	fault := recover()
	if fault != nil {
		d.client.log.Error().Interface("panic", fault).Bytes("stack", debug.Stack()).Msg("an event was dropped")
	}
	d.inFlight.Done()
}

// drain takes no more events and waits for those in flight, but not for one that outlasts its context.
func (d *dispatcher) drain() {
	d.mu.Lock()
	d.closed = true
	d.mu.Unlock()
	deadline := time.AfterFunc(d.client.waits.drain, d.abort)
	defer deadline.Stop()
	go func() {
		d.inFlight.Wait()
		d.abort()
	}()
	<-d.ctx.Done()
}

// notify calls the Handler and waits for it.
func (d *dispatcher) notify(news func(Handler)) {
	if d.admit() {
		defer d.done()
		news(d.handler)
	}
}

// interact serves an interaction in the background. One that a resume replayed may have waited too long.
func (d *dispatcher) interact(data []byte, replayed bool) {
	if !d.admit() {
		return
	}
	go func() {
		defer d.done()
		c := d.client
		i := new(interaction)
		err := json.Unmarshal(data, i)
		if err != nil || kinds[i.Type] == 0 {
			c.log.Warn().Uint8("type", uint8(i.Type)).Msg("an interaction could not be read")
			return
		}
		var age time.Duration
		if replayed {
			age = c.clock.since(madeAt(i.ID))
		} else {
			c.clock.saw(madeAt(i.ID))
		}
		if age > c.waits.stale {
			// Its user has been told that it failed, and may have done it again.
			c.log.Warn().Str("channel", string(i.ChannelID)).Stringer("age", age).Msg("an interaction came too late to answer")
			return
		}
		d.serve(i, max(age, 0))
	}()
}

func (d *dispatcher) serve(i *interaction, age time.Duration) {
	c := d.client
	r := newResponder(c, i)
	completing := kinds[i.Type] == chat.Completion
	if !completing { // which cannot be deferred
		deferral := time.AfterFunc(c.waits.deferral-age, func() { d.report(r.postpone(d.ctx), "cannot defer") })
		defer deferral.Stop()
	}

	if err := c.locate(d.ctx, i); err != nil {
		d.report(err, "cannot look up a channel")
		if completing {
			d.report(r.Suggest(d.ctx, nil), "cannot answer")
		} else {
			d.report(r.Reply(d.ctx, chat.Message{Text: unknownPlace}, true), "cannot answer")
		}
		return
	}
	request, file := i.request()
	request.Receipt = r.receipt
	if !completing {
		request.Barriers = c.barriers(d.ctx, i)
	}
	if !request.CanPost() {
		r.loseChannel()
	}
	if file != nil && !completing {
		request.Upload = c.download(d.ctx, file)
	}
	d.handler.Handle(d.ctx, request, r)
}

func (d *dispatcher) report(err error, trouble string) {
	if err != nil {
		d.client.log.Warn().Err(err).Msg(trouble)
	}
}
