package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"github.com/rs/zerolog"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/command"
	"oddbot/bot/command/tables"
	"oddbot/content/giveway"
	"oddbot/rules/prompt"
	"oddbot/store"
)

// Handle answers a request, and returns when it has.
func (b *Bot) Handle(ctx context.Context, req chat.Request, responder chat.Responder) {
	if replayed, _ := b.recent.ContainsOrAdd(req.ID, struct{}{}); replayed {
		return
	}
	began := time.Now()
	ctx, simplified := chat.WatchSimplified(ctx)
	h := &handling{Bot: b, req: req, call: req.Call, responder: responder}
	err := guard(func() error { return h.run(ctx) })
	outcome, level := h.verdict(err, simplified())
	if err != nil && !errors.Is(err, errReplayed) {
		h.apologise(ctx, err)
	}
	entry := b.Log.WithLevel(level).Str("table", string(h.table)).Str("command", h.call.Command).Str("outcome", outcome)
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

// handling is one request on the road.
type handling struct {
	*Bot
	req       chat.Request
	responder chat.Responder // nil if nobody is waiting
	table     store.TableID
	screen    string // the channel of the screen that the request came from, if any
	call      chat.Call
	tapped    tap

	outcome  action.Outcome
	replies  []outgoing
	holds    []func() // on the edits of its new live messages
	saved    bool
	due      bool // the timer has work here already
	answered bool
	settles  bool // the press answers a private question, whose controls are to go
	unsent   bool // a reply did not get through
	seats    seats
}

// seats is what delivery needs to know of a table, once its lock is gone.
type seats struct {
	referee bool // the user holds a seat
	open    bool
	hasHeld bool
}

func (h *handling) run(ctx context.Context) (err error) {
	defer h.releaseEdits()
	h.table, err = h.route()
	if err != nil {
		return err
	}
	defer giveway.Acting(string(h.table))()
	if h.req.Kind == chat.Completion {
		return h.complete(ctx)
	}
	for follows := false; ; follows = true {
		if err := h.act(follows); err != nil {
			return err
		}
		h.saved = h.outcome.Durable
		h.notePlay(store.GuildID(h.req.Guild), h.table)
		if h.outcome.Forget {
			if err := h.forgetNow(); err != nil {
				return err
			}
		}
		h.deliver(ctx)
		h.releaseEdits()
		if h.due {
			h.chores.nudge()
		}
		if h.outcome.Next == nil {
			return nil
		}
		h.call = *h.outcome.Next
		if h.outcome.NextAt != "" {
			h.table = h.outcome.NextAt
			h.screen = ""
		}
	}
}

// route finds a request's table. A thread plays at its parent's, unless it has its own or the parent has none.
func (h *handling) route() (store.TableID, error) {
	screened, err := h.findScreen()
	switch {
	case err != nil:
		return "", err
	case h.req.CustomID != "":
		return h.routePress(screened)
	case screened != "":
		return screened, nil
	}
	here, parent := store.TableID(h.req.Channel), store.TableID(h.req.Parent)
	if parent == "" || h.call.Command == tables.StartTable {
		return here, nil
	}
	if own, err := h.Store.Exists(here); own || err != nil {
		return here, err
	}
	if shared, err := h.Store.Exists(parent); shared || err != nil {
		return parent, err
	}
	return here, nil
}

// complete only reads, and so does not queue.
func (h *handling) complete(ctx context.Context) error {
	var choices []chat.Choice
	err := h.Store.Look(h.table, h.Now(), func(d *store.Draft) {
		req, err := h.asAtTable(&d.Table)
		if err == nil {
			choices = command.Complete(action.Input{Request: req, Call: h.call, Draft: d})
		}
	})
	if err != nil {
		return err
	}
	h.answered = true
	h.noteFailure(h.responder.Suggest(ctx, choices))
	return nil
}

// act is all that happens under the table's lock. follows is set for a call that an earlier one left to be made.
func (h *handling) act(follows bool) error {
	return h.withTable(h.table, h.req.ID, func(d *store.Draft) (err error) {
		if d.Replayed && !follows {
			return errReplayed
		}
		venue := h.venue(d)
		numbered := d.Table.Live.Count
		wereLive := slices.Clone(d.Table.Live.Others)
		var used *press
		h.tapped = tap{}
		if h.req.CustomID != "" && !follows {
			h.tapped = tapOf(h.req.CustomID)
			if err := h.tapped.mustBeLive(d.Table.Live.Board); err != nil {
				return err
			}
			used, err = readPress(d, h.req)
			if err != nil {
				return err
			}
			h.call = used.call
			if h.screen != "" && used.record != nil || h.screen == "" && h.req.Guild == "" { // the table is elsewhere
				venue = used.venue
			}
		}
		req, err := h.asAtTable(&d.Table)
		if err != nil {
			return err
		}
		h.outcome, err = command.Run(action.Input{
			Request: req, Call: h.call, Venue: venue, Draft: d, Dice: h.Dice, Flavour: h.Flavour, Grace: h.Grace,
			Tapped: h.tapped.number, TappedBoard: h.tapped.onBoard, TappedPanel: h.tapped.panel, Pace: h.Pace,
		})
		if err != nil {
			return err
		}
		step := h.outcome.Step
		if used != nil && !h.outcome.Refused {
			used.spend(d, step)
			h.settles = used.offer.Question && !slices.ContainsFunc(h.outcome.Replies, func(r action.Reply) bool { return r.Replaces })
		}
		h.aimSecrets(&d.Table)
		h.pack(d, used, wereLive)
		h.due = !d.Table.Due.IsZero() && !d.Table.Due.After(d.Now)
		if step != nil {
			d.PushStep(*step)
		}
		h.seats = seats{d.Table.Seated(h.req.User.ID), d.Table.Open, d.HasHeld}
		return h.holdEdits(numbered)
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

func (h *handling) venue(d *store.Draft) prompt.Venue {
	if h.screen != "" {
		return venueFromScreen(d)
	}
	if h.req.Channel == "" {
		return prompt.Venue{Channel: string(h.table)}
	}
	return prompt.Venue{Channel: string(h.req.Channel), Private: h.req.PrivateThread && string(h.req.Channel) != string(h.table)}
}

// unprompted takes the road with nobody waiting for an answer.
func (b *Bot) unprompted(ctx context.Context, table store.TableID, call chat.Call) error {
	h := &handling{Bot: b, table: table, call: call}
	return guard(func() error {
		defer h.releaseEdits()
		if err := h.act(false); err != nil {
			return err
		} else if h.outcome.Refused {
			return errRefused
		}
		h.deliver(ctx)
		return nil
	})
}

var errRefused = errors.New("the command was refused")
