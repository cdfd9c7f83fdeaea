package bot

import (
	"context"
	"errors"
	"strconv"
	"time"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/command"
	"oddbot/bot/command/tables"
	"oddbot/bot/view"
	"oddbot/store"
	"oddbot/store/disk"
)

// refreshPin brings the status message up to date, with no lock held while it waits on the network.
func (b *Bot) refreshPin(ctx context.Context, table store.TableID) error {
	before, err := b.Store.Begin(table, 0, b.Now())
	if err != nil || before.Table.Pin == nil {
		return err
	}
	old := *before.Table.Pin
	channel := chat.ChannelID(old.Channel)
	status, shown := tables.PinnedStatus(&before.Game)

	id := chat.MessageID(old.Message)
	var failure error
	if id == "" || shown != old.Shown {
		id, failure = b.showStatus(ctx, old, status)
	}
	var trouble chat.Text
	switch {
	case hopeless(failure):
		trouble = view.StatusNotShown(channel, failure)
	case failure != nil:
		return failure
	case string(id) != old.Message || old.Shown == 0:
		if err := b.Courier.Pin(ctx, channel, id); err != nil {
			trouble = view.StatusNotPinned(channel)
		}
	}

	var warning []store.Letter
	err = b.withTable(table, 0, func(d *store.Draft) error {
		defer command.Reschedule(d)
		pin := d.Table.Pin
		if pin == nil || pin.Channel != old.Channel {
			return nil
		}
		if errors.Is(failure, chat.ErrNoChannel) {
			d.Table.Pin = nil
			return nil
		}
		if trouble != "" && !pin.Warned {
			e := letterBody{To: action.ForReferee, User: d.Table.Opener, Channel: channel, Message: chat.Message{Text: trouble}}
			warning = append(warning, d.Post(disk.Encode(e)))
		}
		pin.Warned = trouble != ""
		pin.EditAt = time.Time{} // after a failure, it is tried again at the next change
		if failure == nil {
			pin.Message = string(id)
			pin.Shown = shown
			tables.WatchPin(d)
		}
		return nil
	})
	if err != nil {
		return err
	}
	for _, letter := range warning {
		b.leave(letter)
	}
	return nil
}

// showStatus edits the status message, or posts one if there is none.
func (b *Bot) showStatus(ctx context.Context, pin store.Pin, status chat.Message) (chat.MessageID, error) {
	status = status.Fit()
	status.Files = nil
	channel := chat.ChannelID(pin.Channel)
	if pin.Message != "" {
		err := b.Courier.Edit(ctx, chat.Posted{Channel: channel, Message: chat.MessageID(pin.Message)}, status)
		if !errors.Is(err, chat.ErrNoMessage) {
			return chat.MessageID(pin.Message), err
		}
	}
	nonce := pin.Channel + pin.Message + strconv.FormatInt(pin.EditAt.Unix(), 10)
	return b.Courier.Post(ctx, channel, status, nonce)
}
