// Package practice is a table in the terminal: the real commands, road and store, with Discord played by a few lines of text.
// The project's end-to-end tests are scripts played here.
package practice

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/rs/zerolog"

	"oddbot/bot"
	"oddbot/bot/chat"
	"oddbot/bot/command"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/words"
	"oddbot/store"
)

// Table is a pretend server with its own temporary database.
type Table struct {
	// Store is open until Close, and is replaced by a restart.
	Store *store.Store
	// Dice shows the faces that the step "dice" queues, and then those of its Then.
	Dice *dice.Script
	// Flavour picks names and looks.
	Flavour *dice.Script
	// Faults has every error that the bot has logged.
	Faults strings.Builder
	Clock  func() time.Time

	dir   string
	bot   *bot.Bot
	specs []chat.Spec
	out   io.Writer

	person   string
	managers map[string]bool
	place    place
	requests uint64
	form     *chat.Form
	formOver *Post // whose control opened it, if any

	mu        sync.Mutex // guards what follows from the outbox's goroutines
	skipped   time.Duration
	names     map[string]string // of users and channels, by id
	closedDMs map[odd.Player]bool
	noPosts   bool
	posts     []*Post
	chatter   []said
	latest    []*Post
	numbered  []control
}

// place is a channel, a thread or a DM.
type place struct {
	name, parent string
	private      bool
}

const dmPlace = "dm"

// Open sets a table up, with Ana in #general. What happens is written to out.
func Open(out io.Writer) (*Table, error) {
	dir, err := os.MkdirTemp("", "oddbot-practice-")
	if err != nil {
		return nil, err
	}
	t := &Table{
		Dice: &dice.Script{Then: dice.Fair()}, Flavour: &dice.Script{Then: dice.Fair()},
		Clock: time.Now,
		dir:   dir, specs: command.Specs(), out: out,
		person: "Ana", place: place{name: "general"},
		managers: map[string]bool{}, names: map[string]string{}, closedDMs: map[odd.Player]bool{},
	}
	return t, t.start()
}

// Path is the table's database file.
func (t *Table) Path() string { return filepath.Join(t.dir, "practice.db") }

func (t *Table) start() (err error) {
	t.Store, err = store.Open(t.Path())
	if err != nil {
		return err
	}
	t.bot = bot.New(bot.Config{
		Store: t.Store, Courier: courier{t}, Now: t.now, Dice: t.Dice, Flavour: t.Flavour,
		Log: zerolog.New(zerolog.SyncWriter(&t.Faults)).Level(zerolog.ErrorLevel),
	})
	return nil
}

func (t *Table) now() time.Time {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.Clock().Add(t.skipped)
}

// Close throws the database away.
func (t *Table) Close() error { return errors.Join(t.Store.Close(), os.RemoveAll(t.dir)) }

// id makes up the id of a user or a channel.
func (t *Table) id(kind, name string) string {
	id := kind + strings.NewReplacer(" ", "-", "|", "-").Replace(words.Fold(name))
	t.mu.Lock()
	defer t.mu.Unlock()
	t.names[id] = name
	return id
}

func (t *Table) user(name string) chat.User {
	return chat.User{ID: odd.Player(t.id("u-", name)), Name: name}
}

func dmChannel(p odd.Player) chat.ChannelID { return chat.ChannelID("dm-" + p) }

// Channel is where the current person is.
func (t *Table) Channel() chat.ChannelID {
	if t.place.name == dmPlace {
		return dmChannel(t.user(t.person).ID)
	}
	return chat.ChannelID(t.id("c-", t.place.name))
}

// request is the current person doing something in a channel.
func (t *Table) request(kind chat.Kind, channel chat.ChannelID) chat.Request {
	t.requests++
	req := chat.Request{ID: t.requests, Kind: kind, User: t.user(t.person), Channel: channel}
	if channel != dmChannel(req.User.ID) {
		req.Guild, req.Manager, req.PrivateThread = "practice", t.managers[t.person], t.place.private
		req.ChannelName = t.place.name
		if t.place.parent != "" {
			req.Parent = chat.ChannelID(t.id("c-", t.place.parent))
		}
	}
	return req
}

// send takes a request down the road, and waits for all that follows from it.
func (t *Table) send(req chat.Request, source *Post) {
	t.begin()
	t.bot.Handle(context.Background(), req, &responder{table: t, req: req, source: source})
	t.bot.Settle(context.Background())
}

// begin starts a step that shows things.
func (t *Table) begin() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.latest, t.form = nil, nil
}
