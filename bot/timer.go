package bot

import (
	"context"
	"errors"
	"strconv"
	"time"

	"oddbot/bot/chat"
	"oddbot/bot/command"
	"oddbot/bot/command/tables"
	"oddbot/store"
)

// tick does what is due at a table.
func (b *Bot) tick(ctx context.Context, table store.TableID) error {
	if err := b.unprompted(ctx, table, command.Tick); err != nil {
		return err
	}
	t, err := b.Store.Table(table)
	if err != nil || t.Pin == nil || t.Pin.EditAt.IsZero() || t.Pin.EditAt.After(b.Now()) {
		return err
	}
	return b.refreshPin(ctx, table)
}

// refreshPin brings the status message up to date, with no lock held while it waits on the network.
func (b *Bot) refreshPin(ctx context.Context, table store.TableID) error {
	before, err := b.Store.Begin(table, 0, b.Now())
	if err != nil || before.Table.Pin == nil {
		return err
	}
	pin := *before.Table.Pin
	status, shown := tables.PinnedStatus(&before.Game)
	status = status.Fit()
	status.Files = nil
	channel, id := chat.ChannelID(pin.Channel), chat.MessageID(pin.Message)

	err = chat.ErrNoMessage
	if id != "" && shown == pin.Shown {
		err = nil
	} else if id != "" {
		err = b.Courier.Edit(ctx, channel, id, status)
	}
	if errors.Is(err, chat.ErrNoMessage) {
		nonce := pin.Channel + pin.Message + strconv.FormatInt(pin.EditAt.Unix(), 10)
		if id, err = b.Courier.Post(ctx, channel, status, nonce); err == nil {
			_ = b.Courier.Pin(ctx, channel, id) // unpinned, it is still kept current
		}
	}
	if err != nil && !hopeless(err) {
		return err
	}
	failure := err
	return b.withTable(table, 0, func(d *store.Draft) error {
		switch now := d.Table.Pin; {
		case now == nil || now.Channel != pin.Channel:
		case errors.Is(failure, chat.ErrNoChannel):
			d.Table.Pin = nil
		case failure != nil: // no permission: it is tried again at the next change
			now.EditAt = time.Time{}
		default:
			now.Message, now.Shown, now.EditAt = string(id), shown, time.Time{}
			tables.WatchPin(d)
		}
		command.Reschedule(d)
		return nil
	})
}
