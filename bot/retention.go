package bot

import (
	"errors"
	"slices"

	"oddbot/bot/chat"
	"oddbot/bot/command"
	"oddbot/bot/command/tables"
	"oddbot/rules/odd"
	"oddbot/store"
)

// Left starts the grace period of a server that has removed the bot. An outage is no removal.
func (b *Bot) Left(guild chat.GuildID) {
	b.noteTrouble(b.Store.Depart(store.Departure{Guild: store.GuildID(guild), At: b.Now()}), "cannot note a removal")
}

// Joined keeps the data of a server that has the bot again.
func (b *Bot) Joined(guild chat.GuildID) {
	b.noteTrouble(b.Store.Settle(store.Departure{Guild: store.GuildID(guild)}), "cannot note a return")
}

// Serving takes all the servers of one shard, and notices those that removed or restored the bot while it was offline.
func (b *Bot) Serving(onShard func(chat.GuildID) bool, guilds []chat.GuildID) {
	known, err := b.Store.Guilds()
	b.noteTrouble(err, "cannot list servers")
	guilds = slices.Sorted(slices.Values(guilds))
	for _, id := range known {
		if _, serving := slices.BinarySearch(guilds, chat.GuildID(id)); serving {
			b.Joined(chat.GuildID(id))
		} else if onShard(chat.GuildID(id)) {
			b.Left(chat.GuildID(id))
		}
	}
}

// ChannelDeleted starts the grace period of the channel's table, if it had one.
func (b *Bot) ChannelDeleted(channel chat.ChannelID) {
	exists, err := b.Store.Exists(store.TableID(channel))
	if exists {
		err = b.Store.Depart(store.Departure{Table: store.TableID(channel), At: b.Now()})
	}
	b.noteTrouble(err, "cannot note a deleted channel")
}

// tidy deletes what has expired or outstayed its grace, and scrubs the file of what was erased.
func (b *Bot) tidy() error {
	now := b.Now()
	departures, err := b.Store.Departures(now.Add(-b.Grace))
	for _, d := range departures {
		err = errors.Join(err, b.eraseDeparted(d))
	}
	return errors.Join(err, b.Store.Sweep(now), b.Store.Scrub(now))
}

func (b *Bot) eraseDeparted(gone store.Departure) (err error) {
	ids := []store.TableID{gone.Table}
	if gone.Guild != "" {
		if ids, err = b.Store.TablesOn(gone.Guild); err != nil {
			return err
		}
	}
	for _, id := range ids {
		if err := b.withTable(id, 0, func(d *store.Draft) error { d.Erase(); return nil }); err != nil {
			return err
		}
	}
	return b.Store.Settle(gone)
}

// forget erases a user from every table. A DM's table is theirs alone, and goes whole.
func (b *Bot) forget(user odd.Player) error {
	ids, err := b.Store.TablesOf(user)
	for _, id := range ids {
		err = errors.Join(err, b.withTable(id, 0, func(d *store.Draft) error {
			if d.Table.Guild == "" {
				d.Erase()
				return nil
			}
			d.Forget(user, string(chat.Mention(user)))
			tables.WatchPin(d)
			command.Reschedule(d)
			return nil
		}))
	}
	return err
}
