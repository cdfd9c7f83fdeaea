// Package discord carries the game over Discord: interactions come in by the gateway, and messages go out by REST.
package discord

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/rs/zerolog"
	"golang.org/x/sync/semaphore"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

// Handler is told what happens on Discord. Handle gets a goroutine for each request.
// The other methods hold up their shard's events, which keeps them in order.
type Handler interface {
	Handle(context.Context, chat.Request, chat.Responder)
	// Serving lists all the servers on one shard that have the bot.
	Serving(onShard func(chat.GuildID) bool, guilds []chat.GuildID)
	Joined(chat.GuildID)
	Left(chat.GuildID)
	ChannelDeleted(chat.ChannelID)
}

// Config is what a Client needs.
type Config struct {
	Token  string
	APIURL string // what comes before /api/v10
	// RequestsPerSecond paces all requests but the answers to interactions, which Discord does not count.
	RequestsPerSecond int
	Log               zerolog.Logger

	// Tests shorten the waits, and keep connections on loopback.
	waits *waits
	dial  dialFunc
}

type dialFunc = func(ctx context.Context, network, address string) (net.Conn, error)

// Client is one bot's connection to Discord. It is a chat.Courier.
type Client struct {
	log   zerolog.Logger
	waits *waits
	dial  dialFunc
	clock *clock
	rest  *rest
	appID string
	// commands is nil until they have been registered.
	commands atomic.Pointer[mentionable]

	cdn        *http.Client
	downloads  *semaphore.Weighted
	dmChannels *lru.Cache[odd.Player, chat.ChannelID]
	channels   *lru.Cache[chat.ChannelID, channel]       // those that the bot has been able to look up
	blocked    *lru.Cache[chat.ChannelID, chat.Barriers] // channels where, by their latest request, the bot cannot post
	// failedAnswers holds the receipts of interactions to which an answer could not be sent.
	failedAnswers *lru.Cache[string, struct{}]
	servers       servers

	shards  int
	gate    *identifyGate
	online  atomic.Int64 // how many shards are connected
	failure chan error   // the first fault that only the host can cure
}

// Run registers the commands and serves until ctx ends, or until a fault that only the host can cure.
// Requests that are under way get a few seconds to finish.
func (c *Client) Run(ctx context.Context, commands []chat.Spec, handler Handler) error {
	c.log.Info().Str("link", inviteLink(c.appID)).Msg("invite the bot to a server with this link")
	ctx, stop := context.WithCancel(ctx)
	d := newDispatcher(ctx, c, handler)

	var running sync.WaitGroup
	running.Go(func() { c.register(ctx, commands) })
	running.Go(func() { c.keepTime(ctx) })
	for id := range c.shards {
		s := &shard{id: id, client: c, events: d}
		running.Go(func() { s.supervise(ctx) })
	}

	var err error
	select {
	case <-ctx.Done():
	case err = <-c.failure:
	}
	c.log.Info().Msg("stopping")
	stop()
	d.drain()
	running.Wait()
	return err
}

// Health is nil while every shard is connected.
func (c *Client) Health() error {
	online := int(c.online.Load())
	if online < c.shards {
		return fmt.Errorf("%d of %d gateway shards are connected", online, c.shards)
	}
	return nil
}

// fail ends Run.
func (c *Client) fail(err error) {
	select {
	case c.failure <- err:
	default:
	}
}

// keepTrying repeats a step that the bot cannot do without, until it works, is refused outright or ctx ends.
func (c *Client) keepTrying(ctx context.Context, trouble string, step func() error) error {
	for failures := 1; ; failures++ {
		err := step()
		if err == nil || !worthRetrying(err) {
			return err
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		wait := backoff(c.waits.reconnect, failures)
		c.log.Warn().Err(err).Stringer("retry_in", wait.Round(time.Millisecond)).Msg(trouble)
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// newCache makes a cache whose size does not depend on how much has been served.
func newCache[K comparable, V any]() *lru.Cache[K, V] {
	cache, _ := lru.New[K, V](4096) // fails only for a size below 1
	return cache
}
