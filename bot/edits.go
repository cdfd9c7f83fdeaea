package bot

import (
	"context"
	"errors"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/command"
	"oddbot/store"
	"oddbot/store/disk"
)

// liveID names a live message.
type liveID struct {
	table  store.TableID
	number uint64
}

// holdEdits keeps the outbox from editing the live messages that an action has made, until releaseEdits.
// numbered is how many the table had numbered before.
func (h *handling) holdEdits(numbered uint64) error {
	for _, r := range h.replies {
		if r.Live.Number <= numbered || r.Live.Amends() {
			continue
		}
		numbered = r.Live.Number
		release, err := h.arriving.acquire(liveID{h.table, r.Live.Number})
		if err != nil {
			return err
		}
		h.holds = append(h.holds, release)
	}
	return nil
}

func (h *handling) releaseEdits() {
	for _, release := range h.holds {
		release()
	}
	h.holds = nil
}

func sendingOf(live action.Live) store.Sending {
	return store.Sending{Number: live.Number, Copy: live.Copy}
}

// notePlace remembers where a live message went, so that it can be edited.
func (b *Bot) notePlace(table store.TableID, live action.Live, at chat.Posted) {
	if live.Number > 0 && at.Message != "" {
		placed := store.Placed{Channel: string(at.Channel), Message: string(at.Message), Receipt: at.Receipt}
		b.noteTrouble(b.Store.Place(table, sendingOf(live), placed), "cannot note where a message is")
	}
}

// awaitPlace is where a live message is, once whoever is sending it has finished. It is nil if that is not known.
func (b *Bot) awaitPlace(table store.TableID, live action.Live) (*store.Placed, error) {
	release, err := b.arriving.acquire(liveID{table, live.Number})
	if err != nil {
		return nil, err
	}
	release()
	return b.Store.PlaceOf(table, sendingOf(live))
}

var errOutOfTurn = errors.New("the message to edit may be among the letters that are still to be sent")

// edit brings a live message up to date. A board that has been deleted is posted again.
func (b *Bot) edit(ctx context.Context, l store.Letter, body letterBody) error {
	if body.Live.Edits && b.superseded(l.Table, body.Live) {
		return nil
	}
	placed, err := b.awaitPlace(l.Table, body.Live)
	switch {
	case err != nil:
		return err
	case placed == nil && b.Store.OwesBefore(l):
		return errOutOfTurn
	case placed == nil:
		err = chat.ErrNoMessage
	case body.Live.Trims && body.Message.Empty():
		err = b.Courier.SetControls(ctx, postedAt(placed), body.Message)
	default:
		err = b.Courier.Edit(ctx, postedAt(placed), b.withPictures(l.Table, body.Message))
	}
	if errors.Is(err, chat.ErrNoMessage) && body.Live.Edits {
		err = b.postLive(ctx, l, body)
	}
	switch failed := hopeless(err) || errors.Is(err, chat.ErrNoMessage) || err != nil && b.overdue(l); {
	case failed && body.Live.Edits:
		return b.withBoard(l.Table, body.Live.Number, func(board *store.Board) { board.Lost = true })
	case failed:
		return nil
	case err == nil && body.Live.Edits:
		b.checkOvertaken(l.Table, body.Live)
	}
	return err
}

func postedAt(p *store.Placed) chat.Posted {
	return chat.Posted{Channel: chat.ChannelID(p.Channel), Message: chat.MessageID(p.Message), Receipt: p.Receipt}
}

// postLive posts a letter for the table, and notes where it went.
func (b *Bot) postLive(ctx context.Context, l store.Letter, body letterBody) error {
	id, err := b.Courier.Post(ctx, body.Channel, b.withPictures(l.Table, body.Message), nonce(l))
	b.notePlace(l.Table, body.Live, chat.Posted{Channel: body.Channel, Message: id})
	return err
}

// superseded reports whether the same board has changed again, so that a later edit will say all that this one would.
func (b *Bot) superseded(table store.TableID, live action.Live) bool {
	t, err := b.Store.Table(table)
	board := t.Live.Board
	return err == nil && board != nil && board.Number == live.Number && board.Version > live.Version
}

// checkOvertaken follows an edit of the board. If a later one may have got to Discord first, that is done again.
func (b *Bot) checkOvertaken(table store.TableID, live action.Live) {
	t, err := b.Store.Table(table)
	switch board := t.Live.Board; {
	case err != nil:
	case !t.Live.Has(live.Number):
		var letter store.Letter
		err = b.withTable(table, 0, func(d *store.Draft) error {
			letter = d.Post(disk.Encode(letterBody{To: action.ForTable, Live: action.Live{Number: live.Number, Trims: true}}))
			return nil
		})
		b.leave(letter)
	case live.Board && board.Version > live.Version:
		err = b.withBoard(table, live.Number, func(board *store.Board) {
			board.Shown = 0
			board.EditAt = b.Now()
		})
	}
	b.noteTrouble(err, "cannot check on a board")
}

// withBoard changes what is known of a board, if it is still the table's.
func (b *Bot) withBoard(table store.TableID, number uint64, change func(*store.Board)) error {
	defer b.chores.nudge()
	return b.withTable(table, 0, func(d *store.Draft) error {
		if board := d.Table.Live.Board; board != nil && board.Number == number {
			change(board)
			command.Reschedule(d)
		}
		return nil
	})
}
