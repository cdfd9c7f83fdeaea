package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"oddbot/bot/action"

	"github.com/rs/zerolog"

	"oddbot/bot/chat"
	"oddbot/bot/command"
	"oddbot/bot/command/tables"
	"oddbot/rules/prompt"
	"oddbot/store"
)

// Handle answers a request, and returns when it has.
func (b *Bot) Handle(ctx context.Context, req chat.Request, responder chat.Responder) {
	if replayed, _ := b.recent.ContainsOrAdd(req.ID, struct{}{}); replayed {
		return
	}
	began := time.Now()
	t := &trip{Bot: b, req: req, call: req.Call, responder: responder}
	err := guard(func() error { return t.run(ctx) })
	outcome, level := t.verdict(err)
	if err != nil && !errors.Is(err, errReplayed) {
		t.apologise(ctx, err)
	}
	entry := b.Log.WithLevel(level).Str("table", string(t.table)).Str("command", t.call.Command).Str("outcome", outcome)
	if level == zerolog.ErrorLevel {
		entry = entry.Err(err)
	}
	entry.Dur("duration", time.Since(began)).Send()
}

// guard makes a panic cost one action and not the process.
func guard(do func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return do()
}

var errReplayed = errors.New("the request was carried out before")

// trip is one request on the road.
type trip struct {
	*Bot
	req       chat.Request
	responder chat.Responder // nil if nobody is waiting
	table     store.TableID
	call      chat.Call

	outcome  action.Outcome
	parcels  []parcel
	saved    bool
	answered bool
	seats    seats
}

// seats is what delivery needs to know of a table, once its lock is gone.
type seats struct {
	referee bool // the user holds a seat
	open    bool
	hasHeld bool
}

func (t *trip) run(ctx context.Context) (err error) {
	if t.table, err = t.route(); err != nil {
		return err
	}
	if t.req.Kind == chat.Completion {
		return t.complete(ctx)
	}
	for follows := false; ; follows = true {
		if err := t.act(follows); err != nil {
			return err
		}
		if t.saved = t.outcome.Durable; t.outcome.Forget {
			if err := t.forget(t.req.User.ID); err != nil {
				return err
			}
		}
		if t.deliver(ctx); t.outcome.Next == nil {
			return nil
		}
		t.call = *t.outcome.Next
	}
}

// route finds a request's table. A thread plays at its parent's, unless it has its own or the parent has none.
func (t *trip) route() (store.TableID, error) {
	if t.req.CustomID != "" {
		return tableOf(t.req.CustomID), nil
	}
	here, parent := store.TableID(t.req.Channel), store.TableID(t.req.Parent)
	if parent == "" || t.call.Command == tables.StartTable {
		return here, nil
	}
	if own, err := t.Store.Exists(here); own || err != nil {
		return here, err
	}
	if shared, err := t.Store.Exists(parent); shared || err != nil {
		return parent, err
	}
	return here, nil
}

// complete only reads, and so does not queue.
func (t *trip) complete(ctx context.Context) error {
	d, err := t.Store.Begin(t.table, 0, t.Now())
	if err != nil {
		return err
	}
	choices := command.Complete(action.Input{Request: t.req, Call: t.call, Draft: d})
	if err := d.Commit(); err != nil { // which writes nothing, and hands the decoded Game on
		return err
	}
	t.answered = true
	t.noteFailure(t.responder.Suggest(ctx, choices))
	return nil
}

// act is all that happens under the table's lock. follows is set for a call that an earlier one left to be made.
func (t *trip) act(follows bool) error {
	return t.withTable(t.table, t.req.ID, func(d *store.Draft) (err error) {
		if d.Replayed && !follows {
			return errReplayed
		}
		venue := t.venue()
		var used *press
		if t.req.CustomID != "" && !follows {
			if used, err = readPress(d, t.req); err != nil {
				return err
			}
			if t.call = used.call; t.req.Guild == "" { // from a DM, the table is elsewhere
				venue = used.venue
			}
		}
		t.outcome, err = command.Run(action.Input{Request: t.req, Call: t.call, Venue: venue, Draft: d, Dice: t.Dice, Flavour: t.Flavour})
		if err != nil {
			return err
		}
		step := t.outcome.Step
		if used != nil && !t.outcome.Refused {
			used.spend(d, step)
		}
		t.pack(d)
		if step != nil {
			d.PushStep(*step)
		}
		t.seats = seats{d.Table.Seated(t.req.User.ID), d.Table.Open, d.HasHeld}
		return nil
	})
}

// withTable changes a table under its lock, and returns once the change is on disk.
func (b *Bot) withTable(id store.TableID, request uint64, change func(*store.Draft) error) error {
	release, err := b.locks.acquire(id)
	if err != nil {
		return err
	}
	defer release()
	d, err := b.Store.Begin(id, request, b.Now())
	if err != nil {
		return err
	}
	if err := change(d); err != nil {
		return errors.Join(d.Fault(), err)
	}
	return d.Commit()
}

func (t *trip) venue() prompt.Venue {
	if t.req.Channel == "" {
		return prompt.Venue{Channel: string(t.table)}
	}
	return prompt.Venue{Channel: string(t.req.Channel), Private: t.req.PrivateThread && string(t.req.Channel) != string(t.table)}
}

// unprompted takes the road with nobody waiting for an answer.
func (b *Bot) unprompted(ctx context.Context, table store.TableID, call chat.Call) error {
	t := &trip{Bot: b, table: table, call: call}
	return guard(func() error {
		if err := t.act(false); err != nil {
			return err
		} else if t.outcome.Refused {
			return errRefused
		}
		t.deliver(ctx)
		return nil
	})
}

var errRefused = errors.New("the command was refused")
