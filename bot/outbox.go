package bot

import (
	"context"
	"errors"
	"strconv"
	"time"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/store"
)

const (
	// dmPatience is how long someone who is waiting for an answer waits on a DM.
	dmPatience = 4 * time.Second
	// letterLife is how long a public message is worth retrying, before it goes to the referee instead.
	letterLife = 24 * time.Hour
)

func nonce(l store.Letter) string { return strconv.FormatUint(l.ID, 10) }

// leave hands a letter to the sender.
func (b *Bot) leave(l store.Letter) {
	b.Store.Release(l)
	b.chores.nudge()
}

// sendLetters sends a table's letters in order, and stops at one that has to be tried again.
func (b *Bot) sendLetters(ctx context.Context, table store.TableID) error {
	for l, err := range b.Store.Letters(table) {
		if err == nil {
			err = guard(func() error { return b.send(ctx, l) })
		}
		if err != nil {
			b.Store.Release(l)
		}
		if err != nil && !errors.Is(err, errOutOfTurn) {
			return err
		}
	}
	return nil
}

// send settles a letter, or returns an error if it should be tried again.
func (b *Bot) send(ctx context.Context, l store.Letter) error {
	e := readLetter(l)
	var err error
	switch {
	case e.Errand != nil:
		err = b.unprompted(ctx, e.Errand.Table, e.Errand.Call)
		if errors.Is(err, errRefused) {
			err = nil
		}
	case e.To == 0, e.Receipt != "" && b.Courier.Answered(ctx, e.Receipt, e.Rewrites):
	case e.Live.Amends():
		err = b.edit(ctx, l, e)
	case e.To == action.ForTable:
		err = b.postLive(ctx, l, e)
		if err != nil && (hopeless(err) || b.overdue(l)) {
			e.Message = chat.Message{Text: chat.Lines(view.CannotPost(e.Channel, err), e.Message.Text), Card: e.Message.Card}
			return b.sendPrivately(ctx, l, e) // to the referee
		}
	default:
		return b.sendPrivately(ctx, l, e)
	}
	if err == nil {
		b.Store.Delivered(l)
	}
	return err
}

// sendPrivately sends a DM, or else holds the letter for its reader's next command. It never falls back to the channel.
func (b *Bot) sendPrivately(ctx context.Context, l store.Letter, e letterBody) error {
	reader, err := b.readerOf(l, e)
	if err != nil {
		return err
	}
	err = chat.ErrForbidden
	if reader != "" {
		_, err = b.confide(ctx, reader, l, e)
	}
	if err == nil {
		b.Store.Delivered(l)
	} else if hopeless(err) || b.overdue(l) {
		b.knock(ctx, reader, l, e)
		return b.Store.Hold(l, b.Now())
	}
	return err
}

// knock pings a referee for whom play waits, and whom nothing private can reach. It says nothing of what was sent.
func (b *Bot) knock(ctx context.Context, referee odd.Player, l store.Letter, e letterBody) {
	if !e.Urgent || referee == "" {
		return
	}
	m := chat.Message{Text: chat.Textf("%s, the party is waiting for you. `/play` has your next steps.", chat.Mention(referee))}
	m.Ping(referee)
	if _, err := b.Courier.Post(ctx, e.Channel, m, nonce(l)); !hopeless(err) {
		b.noteTrouble(err, "cannot ping a referee")
	}
}

// readerOf is settled at sending, so a secret follows the seat if that has changed hands.
func (b *Bot) readerOf(l store.Letter, e letterBody) (odd.Player, error) {
	if e.To == action.ForUser {
		return e.User, nil
	}
	table, err := b.Store.Table(l.Table)
	if err != nil {
		return "", err
	}
	if table.Open || table.Guild == "" {
		return e.User, nil
	}
	return table.Running(), nil
}

func (b *Bot) overdue(l store.Letter) bool { return b.Now().Sub(l.Posted) > letterLife }

func hopeless(err error) bool {
	return errors.Is(err, chat.ErrForbidden) || errors.Is(err, chat.ErrNoChannel) || errors.Is(err, chat.ErrUnsendable)
}
