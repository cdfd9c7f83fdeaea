// Package bot is the road that every action takes:
//
//	request → table's lock → command → one durable commit → reply
//
// with the timer and the outbox sender, which take the same road for what nobody is waiting on.
package bot

import (
	"cmp"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/rs/zerolog"

	"oddbot/bot/chat"
	"oddbot/rules/dice"
	"oddbot/store"
)

// Config is what a Bot is made of.
type Config struct {
	Store   *store.Store
	Courier chat.Courier
	Log     zerolog.Logger
	// Grace is how long a deleted table is kept, and the tables of a server that has removed the bot. The default is 30 days.
	Grace time.Duration

	// Pace is the least time between two edits by which a board follows typed commands.
	Pace time.Duration
	// Now, Dice and Flavour stand in for the clock and for chance, at the practice table.
	Now     func() time.Time
	Dice    dice.Roller
	Flavour dice.Roller
}

// Bot runs every table. It is safe for concurrent use.
type Bot struct {
	Config
	locks locks[store.TableID]
	// arriving is held for a new live message from before it is saved until it has been sent, so that its edits can wait.
	arriving locks[liveID]
	recent   *lru.Cache[uint64, struct{}] // requests, including those that saved nothing
	chores   chores

	membership membership
	patrol     patrol
	forgetting sync.Mutex // two people are forgotten in turn, since both may be in one journal entry
}

// New makes a Bot. Its timer and outbox wait for Run.
func New(c Config) *Bot {
	c.Grace = cmp.Or(c.Grace, 30*24*time.Hour)
	if c.Now == nil {
		c.Now = time.Now
	}
	c.Dice = cmp.Or[dice.Roller](c.Dice, sharedDice{})
	c.Flavour = cmp.Or[dice.Roller](c.Flavour, sharedDice{})
	recent, _ := lru.New[uint64, struct{}](2048) // fails only for a size below 1
	b := &Bot{Config: c, recent: recent}
	b.chores.init()
	return b
}

var fairDice = sync.Pool{New: func() any { return dice.Fair() }}

// sharedDice lends out seeded generators, so that an action need not seed its own.
type sharedDice struct{}

func (sharedDice) Roll(d dice.Die) int {
	r := fairDice.Get().(dice.Roller)
	defer fairDice.Put(r)
	return r.Roll(d)
}
