package discord

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"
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

// shard is one share of the gateway. It outlives its sessions, as a session outlives its sockets.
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
	// A socket that works is replaced at once, unless that keeps happening.
	flapping := rate.NewLimiter(rate.Every(10*c.waits.reconnect), 20)
	for failures := 0; flapping.Wait(ctx) == nil; {
		worked, err := s.connect(ctx)
		if ctx.Err() != nil {
			return
		}
		if err := fatalClose(err); err != nil {
			c.fail(err)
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
		if err := sleep(ctx, wait); err != nil {
			return
		}
	}
}

// connect holds one socket until it ends, and reports whether it got as far as READY or RESUMED.
func (s *shard) connect(ctx context.Context) (worked bool, err error) {
	c := s.client
	if s.session == nil {
		address, err := c.gate.await(ctx, s.id)
		if err != nil {
			return false, err
		}
		s.session = newSession(s, address)
	}
	sock, err := s.session.open(ctx)
	if err != nil {
		return false, err
	}
	c.log.Info().Int("shard", s.id).Int("shards", c.shards).Msg("connected")
	c.online.Add(1)
	defer c.online.Add(-1)
	return true, s.session.hold(ctx, sock)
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
	code := closeCode(err)
	switch {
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
