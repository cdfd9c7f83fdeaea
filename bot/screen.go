package bot

import (
	"cmp"
	"context"
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/command/tables"
	"oddbot/bot/view"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
	"oddbot/store"
	"oddbot/store/disk"
)

const (
	errNotYourScreen check.Refusal = "This channel is a referee’s screen, and only they can use it. Play in the table’s own channel."
	errScreenIsDown  check.Refusal = "This channel is no longer a screen for that table, so nothing was done."
)

// findScreen notes whether the request comes from a screen, and returns that screen's table.
// A thread of a screen counts as the screen, unless it has a table of its own.
func (h *handling) findScreen() (store.TableID, error) {
	channel := string(h.req.Channel)
	table, err := h.Store.ScreenFor(channel)
	if table == "" && err == nil && h.req.Parent != "" {
		channel = string(h.req.Parent)
		table, err = h.Store.ScreenFor(channel)
	}
	if table == "" || err != nil {
		return "", err
	}
	if channel != string(h.req.Channel) {
		own, err := h.Store.Exists(store.TableID(h.req.Channel))
		if own || err != nil {
			return "", err
		}
	}
	h.screen = channel
	return table, nil
}

// routePress finds a control's table. Outside a DM, a control works only at its table or on one of that table's screens.
func (h *handling) routePress(screened store.TableID) (store.TableID, error) {
	table := tableOf(h.req.CustomID)
	atTable := string(table) == string(h.req.Channel) || string(table) == string(h.req.Parent)
	switch {
	case table == screened:
	case h.req.Guild == "":
		h.screen = ""
	case screened != "" || !atTable:
		return table, errScreenIsDown
	}
	return table, nil
}

// asAtTable is the request as its handler is to see it. One from a screen takes nothing from where that happens to be.
func (h *handling) asAtTable(t *store.Table) (chat.Request, error) {
	req := h.req
	if h.screen == "" {
		return req, nil
	}
	screen := t.ScreenIn(h.screen)
	switch {
	case screen == nil:
		return req, errScreenIsDown
	case h.call.Command == tables.PutUpScreen && req.Kind != chat.Completion && (screen.Referee == req.User.ID || req.Manager):
		return req, nil // that command is about the channel itself
	case screen.Referee != req.User.ID:
		return req, errNotYourScreen
	}
	if screen.DM {
		req.User.Name = cmp.Or(t.People[req.User.ID], req.User.Name)
	}
	req.Guild = chat.GuildID(t.Guild)
	req.Parent = ""
	req.PrivateThread = false
	req.Manager = false
	req.Barriers = chat.Barriers{}
	return req, nil
}

// venueFromScreen is where the table is playing: with its board, which may be in a thread.
func venueFromScreen(d *store.Draft) prompt.Venue {
	if board := d.Table.Live.Board; board != nil && !board.Lost {
		return prompt.Venue{Channel: board.Channel}
	}
	return prompt.Venue{Channel: string(d.ID)}
}

// aimSecrets has the user's secrets sent to their screen, if they have one and are not at it.
func (h *handling) aimSecrets(t *store.Table) {
	if t.ScreenOf(h.req.User.ID) == nil {
		return
	}
	for i, r := range h.outcome.Replies {
		onlySteps := r.Text == view.RefereesHeading && r.Card == nil // no secret, and wanted where the referee is
		if r.Here && r.To == action.ForReferee && !r.Replaces && !onlySteps {
			h.outcome.Replies[i].ByDM = h.screen == ""
		}
	}
}

func isCopied(t *store.Table, r action.Reply) bool {
	return r.Requests && t.ScreenOf(t.Running()) != nil
}

// copyToScreen puts a request on the referee's screen too. Both have the same buttons, so it is answered only once.
func (h *handling) copyToScreen(d *store.Draft, r action.Reply) {
	if !isCopied(&d.Table, r) {
		return
	}
	m := chat.Message{Text: r.Text, Card: r.Card, Buttons: r.Buttons[:2]}
	body := letterBody{To: action.ForReferee, Channel: chat.ChannelID(h.outcome.Venue.Channel), Message: m, Live: action.Live{Number: r.Live.Number, Copy: true}}
	h.replies = append(h.replies, outgoing{letter: new(d.Post(disk.Encode(body)))})
}

// retireCopies has each copy close with its request. The one that was tapped is closed by the answer.
func (h *handling) retireCopies(was []store.LiveMessage, remains map[uint64]chat.Text) (trims []action.Reply) {
	for _, m := range was {
		tapped := h.tappedCopy() && m.Number == h.tapped.number
		if m.Copied && !tapped && slices.Contains(h.outcome.Retired, m.Number) {
			trims = append(trims, action.Reply{To: action.ForTable, Message: chat.Message{Text: remains[m.Number]}, Live: action.Live{Number: m.Number, Trims: true, Copy: true}})
		}
	}
	return trims
}

// tappedCopy reports whether the control that was used is on such a copy.
func (h *handling) tappedCopy() bool {
	return h.tapped.number > 0 && (h.screen != "" || h.req.Guild == "" && string(h.req.Channel) != string(h.table))
}

// staysOnScreen reports whether an answer is worth keeping there. Mistakes, questions and files come privately, as anywhere.
func (h *handling) staysOnScreen(r action.Reply) bool {
	return h.screen != "" && !h.outcome.Refused && (r.To == action.ForReferee || r.Card != nil)
}

// confide sends a letter to one person: to their screen if it is for a referee who has one, and failing that by DM.
// It returns the screen, if that is where it went.
func (b *Bot) confide(ctx context.Context, reader odd.Player, l store.Letter, e letterBody) (chat.ChannelID, error) {
	table, err := b.Store.Table(l.Table)
	if err != nil {
		return "", err
	}
	m := e.Message
	screen := table.ScreenOf(reader)
	if screen != nil && !screen.DM && e.To != action.ForUser {
		channel := chat.ChannelID(screen.Channel)
		if id, err := b.Courier.Post(ctx, channel, b.withPictures(l.Table, m), nonce(l)); err == nil {
			b.noteCopy(l.Table, e.Live, chat.Posted{Channel: channel, Message: id})
			return channel, nil
		}
		m.Text = chat.Lines(m.Text, chat.Textf("-# I couldn’t post this on your screen, %s.", chat.Link(channel)))
	}
	sent, err := b.Courier.DM(ctx, reader, b.withPictures(l.Table, fromTable(m, e.Channel)), nonce(l))
	b.noteCopy(l.Table, e.Live, sent)
	return "", err
}

// noteCopy is only for a copy. A live message that has fallen back on the referee is not the table's to edit.
func (b *Bot) noteCopy(table store.TableID, live action.Live, at chat.Posted) {
	if live.Copy {
		b.notePlace(table, live, at)
	}
}

// endScreen takes down the screen, if any, that a deleted channel was.
func (b *Bot) endScreen(channel chat.ChannelID) error {
	table, err := b.Store.ScreenFor(string(channel))
	if table == "" || err != nil {
		return err
	}
	return b.withTable(table, 0, func(d *store.Draft) error {
		d.Table.TakeDown(string(channel))
		return nil
	})
}
