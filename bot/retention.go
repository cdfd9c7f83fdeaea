package bot

import (
	"errors"
	"sync"
	"time"

	"oddbot/bot/chat"
	"oddbot/store"
)

// memberlessGrace is how long the tables of a server that plays without the bot's member outlast their last use.
// Discord says nothing when such a server removes the app, and a table may well take a summer off.
const memberlessGrace = 365 * 24 * time.Hour

// membership is what Discord has said, since the bot started, of the servers that it is or is not a member of.
type membership struct {
	mu     sync.Mutex
	member map[store.GuildID]bool // nil until it has said anything
}

func (m *membership) set(guild store.GuildID, member bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.member == nil {
		m.member = map[store.GuildID]bool{}
	}
	m.member[guild] = member
}

// lacks reports whether Discord has listed the bot's servers, and not this one.
func (m *membership) lacks(guild store.GuildID) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.member != nil && !m.member[guild]
}

// left reports whether Discord has said of this very server that the bot is not in it.
func (m *membership) left(guild store.GuildID) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	member, known := m.member[guild]
	return known && !member
}

func (m *membership) guilds() (guilds []store.GuildID) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for guild, member := range m.member {
		if member {
			guilds = append(guilds, guild)
		}
	}
	return guilds
}

// Left starts the grace period of a server that has removed the bot. An outage is no removal.
func (b *Bot) Left(guild chat.GuildID) {
	b.membership.set(store.GuildID(guild), false)
	b.noteTrouble(b.Store.Depart(store.Departure{Guild: store.GuildID(guild), At: b.Now()}), "cannot note a removal")
}

// Joined keeps the data of a server that has the bot again.
func (b *Bot) Joined(guild chat.GuildID) {
	b.membership.set(store.GuildID(guild), true)
	b.noteTrouble(b.Store.Settle(store.Departure{Guild: store.GuildID(guild)}), "cannot note a return")
}

// Serving takes all the servers of one shard, and notices what was removed, restored or deleted while the bot was offline.
func (b *Bot) Serving(onShard func(chat.GuildID) bool, guilds []chat.GuildID) {
	b.membership.set("", false) // with no servers at all, they have still been listed
	listed := map[chat.GuildID]bool{}
	for _, guild := range guilds {
		listed[guild] = true
		b.Joined(guild)
	}
	known, err := b.Store.Guilds()
	b.noteTrouble(err, "cannot list servers")
	for _, id := range known {
		guild := chat.GuildID(id)
		if onShard(guild) && !listed[guild] {
			b.Left(guild)
		}
	}
	b.patrol.wanted.Store(true)
}

// notePlay keeps the tables of a server that has the commands without the bot's member, and so looks as if it had removed it.
func (b *Bot) notePlay(guild store.GuildID, table store.TableID) {
	if guild == "" || !b.membership.lacks(guild) {
		return
	}
	exists, err := b.Store.Exists(table)
	if exists {
		err = b.Store.NotePlay(guild, b.Now())
	}
	b.noteTrouble(err, "cannot note that a server is playing")
}

// tidy deletes what has expired or outstayed its grace, and scrubs the file of what was erased.
func (b *Bot) tidy() error {
	now := b.Now()
	departures, err := b.Store.Departures()
	for _, d := range departures {
		err = errors.Join(err, b.seeOff(d))
	}
	return errors.Join(err, b.finishForgetting(), b.Store.Sweep(now), b.Store.Scrub(now))
}

// seeOff erases what has departed, if its grace is over.
func (b *Bot) seeOff(gone store.Departure) error {
	if gone.Table != "" && !gone.Table.Deleted() {
		return b.setAside(gone.Table)
	}
	grace := b.Grace
	if gone.Playing {
		grace = max(grace, memberlessGrace)
	}
	if b.Now().Sub(gone.At) <= grace {
		return nil
	}
	if gone.Table != "" {
		return b.erase(gone.Table)
	}
	tables, err := b.Store.TablesOn(gone.Guild)
	// After a long stop, the server may have the bot again. Only Discord's word in this run counts.
	if err != nil || len(tables) > 0 && !b.membership.left(gone.Guild) {
		return err
	}
	for _, id := range tables {
		if err := b.erase(id); err != nil {
			return err
		}
	}
	return b.Store.Settle(gone)
}

func (b *Bot) erase(id store.TableID) error {
	return b.withTable(id, 0, func(d *store.Draft) error {
		d.Erase()
		return nil
	})
}
