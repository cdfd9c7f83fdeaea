package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"oddbot/bot/chat"
)

// maxResumes is how many failures in a row it takes to give up on a session.
const maxResumes = 5

// The gateway's close codes that call for more than a resume.
const (
	closeNotAuthenticated = 4003
	closeBadToken         = 4004
	closeBadSequence      = 4007
	closeTimedOut         = 4009
	closeBadShard         = 4010
	closeNeedsMoreShards  = 4011
	closeBadIntents       = 4014
)

// shard is one share of the gateway. It outlives its sessions, as a session outlives its links.
type shard struct {
	id      int
	client  *Client
	events  *dispatcher
	session *session // nil until the next identify
}

// supervise keeps the shard connected until ctx ends or Discord says that trying again is useless.
func (s *shard) supervise(ctx context.Context) {
	c := s.client
	defer s.abandon()
	// A link that works is replaced at once, unless that keeps happening.
	flapping := rate.NewLimiter(rate.Every(10*c.waits.reconnect), 20)
	for failures := 0; flapping.Wait(ctx) == nil; {
		worked, err := s.connect(ctx)
		if ctx.Err() != nil {
			return
		}
		if fatal := fatalClose(err); fatal != nil {
			c.fail(fatal)
			return
		}
		var wait time.Duration
		if worked {
			failures = 0
		} else {
			failures++
			wait = backoff(c.waits.reconnect, failures)
		}
		if s.session != nil && (!s.session.established.Load() || endsSession(err) || failures >= maxResumes) {
			s.abandon()
		}
		c.log.Warn().Int("shard", s.id).Err(err).Bool("resume", s.session != nil).
			Stringer("retry_in", wait.Round(time.Millisecond)).Msg("no connection to the gateway")
		if sleep(ctx, wait) != nil {
			return
		}
	}
}

// connect holds one link until it ends, and reports whether it got as far as READY or RESUMED.
func (s *shard) connect(ctx context.Context) (worked bool, err error) {
	c := s.client
	if s.session == nil {
		address, err := c.gate.await(ctx, s.id)
		if err != nil {
			return false, err
		}
		s.session = newSession(s, address)
	}
	l, err := s.session.open(ctx)
	if err != nil {
		return false, err
	}
	c.log.Info().Int("shard", s.id).Int("shards", c.shards).Msg("connected")
	c.online.Add(1)
	defer c.online.Add(-1)
	return true, s.session.hold(ctx, l)
}

func (s *shard) abandon() {
	if s.session != nil {
		s.session.forget()
		s.session = nil
	}
}

func closeCode(err error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return closed.Code
	}
	return 0
}

func fatalClose(err error) error {
	switch code := closeCode(err); {
	case code == closeBadToken:
		return errBadToken
	case code == closeNeedsMoreShards:
		return errors.New("the bot is in too many servers for its shards: start it again and it will use more")
	case code >= closeBadShard && code <= closeBadIntents:
		return fmt.Errorf("the gateway refused the bot with close code %d: upgrade oddbot, or report this", code)
	}
	return nil
}

func endsSession(err error) bool {
	code := closeCode(err)
	return code == closeNotAuthenticated || code == closeBadSequence || code == closeTimedOut ||
		errors.Is(err, errInvalidated) || errors.Is(err, errStuck)
}

func (s *shard) owns(guild chat.GuildID) bool {
	id, err := strconv.ParseUint(string(guild), 10, 64)
	return err == nil && int(id>>22%uint64(s.client.shards)) == s.id
}

// receive passes on the events that the game cares about.
func (s *shard) receive(e *discordgo.Event, replayed bool) {
	switch e.Type {
	case "INTERACTION_CREATE":
		s.events.interact(e.RawData, replayed)
	case "READY", "GUILD_CREATE", "GUILD_DELETE", "CHANNEL_DELETE", "THREAD_DELETE":
		var about subject
		if err := json.Unmarshal(e.RawData, &about); err != nil {
			s.client.log.Warn().Str("event", e.Type).Msg("an event could not be read")
			return
		}
		s.events.tell(func(h Handler) { s.announce(h, e.Type, about) })
	}
}

// subject is the server or channel that an event is about.
type subject struct {
	ID          string `json:"id"`
	Unavailable bool   `json:"unavailable"`
	Guilds      []struct {
		ID chat.GuildID `json:"id"`
	} `json:"guilds"`
}

func (s *shard) announce(h Handler, event string, about subject) {
	switch event {
	case "READY":
		guilds := make([]chat.GuildID, len(about.Guilds))
		for i, g := range about.Guilds {
			guilds[i] = g.ID
		}
		s.client.servers.reset(s.owns, guilds)
		h.Serving(s.owns, guilds)
	case "GUILD_CREATE":
		s.client.servers.add(chat.GuildID(about.ID))
		h.Joined(chat.GuildID(about.ID))
	case "GUILD_DELETE":
		if !about.Unavailable { // which is an outage
			s.client.servers.remove(chat.GuildID(about.ID))
			h.Left(chat.GuildID(about.ID))
		}
	default:
		h.ChannelDeleted(chat.ChannelID(about.ID))
	}
}
