package bot

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/command/tables"
	"oddbot/store"
	"oddbot/store/disk"
)

// ChannelDeleted has the channel's table, if it had one, set aside for its referee to restore.
func (b *Bot) ChannelDeleted(channel chat.ChannelID) {
	b.noteTrouble(b.endScreen(channel), "cannot end the screen in a deleted channel")
	exists, err := b.Store.Exists(store.TableID(channel))
	if exists {
		err = b.Store.Depart(store.Departure{Table: store.TableID(channel), At: b.Now()})
	}
	b.noteTrouble(err, "cannot note a deleted channel")
}

// setAside deletes the table of a channel that is gone, and tells those who can restore it.
func (b *Bot) setAside(id store.TableID) error {
	var letters []store.Letter
	err := b.withTable(id, 0, func(d *store.Draft) error {
		if d.Bare() {
			d.Erase()
			return nil
		}
		notice := tables.ChannelDeletedNotice(d, b.Grace)
		keepers := d.Keepers()
		kept := d.Delete()
		for _, p := range keepers {
			body := letterBody{To: action.ForUser, User: p, Channel: chat.ChannelID(id), Message: notice}
			letters = append(letters, d.PostFrom(kept, disk.Encode(body)))
		}
		return nil
	})
	for _, l := range letters {
		b.leave(l)
	}
	return err
}

// patrol looks for channels that were deleted while the bot was offline, and for threads that went with their parent.
// It goes round after each new connection and once a day, asking about one channel a second.
type patrol struct {
	wanted atomic.Bool
	began  time.Time
	idle   time.Time // a table that has played since then has its channel
	queue  []store.TableID
}

const patrolEvery = 24 * time.Hour

// checkChannel takes the patrol's next step.
func (b *Bot) checkChannel(ctx context.Context) error {
	p := &b.patrol
	if len(p.queue) == 0 {
		if err := b.startPatrol(); err != nil {
			return err
		}
	}
	for len(p.queue) > 0 {
		id := p.queue[0]
		p.queue = p.queue[1:]
		played, err := b.Store.LastPlayed(id)
		if err != nil {
			return err
		}
		if id.Deleted() || played.After(p.idle) {
			continue
		}
		// Only Discord's word that there is no such channel counts. One that the bot may not see is still there.
		if b.Courier.Deleted(ctx, chat.ChannelID(id)) {
			b.ChannelDeleted(chat.ChannelID(id))
		}
		return nil
	}
	return nil
}

func (b *Bot) startPatrol() (err error) {
	p, now := &b.patrol, b.Now()
	switch {
	case p.wanted.Swap(false):
		p.idle = now
	case now.Sub(p.began) >= patrolEvery:
		p.idle = p.began
	default:
		return nil
	}
	p.began = now
	for _, guild := range b.membership.guilds() {
		ids, failed := b.Store.TablesOn(guild)
		p.queue = append(p.queue, ids...)
		err = errors.Join(err, failed)
	}
	return err
}
