package discord

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

var (
	errInvalidated = errors.New("the session was invalidated")
	errStuck       = errors.New("the gateway did not become ready")
	errReconnect   = errors.New("the gateway asked for a new connection")
)

// session runs discordgo's gateway loop for one identify and the resumes that follow it. The library reads, beats
// and resumes. It never decides to reconnect or identify, and it works through a link that can be cut under it.
type session struct {
	shard   *shard
	library *discordgo.Session
	// alias is the host that the library takes for the gateway. It names this session in the library's complaints.
	alias       string
	address     atomic.Pointer[url.URL] // the real one
	link        atomic.Pointer[link]    // the newest
	established atomic.Bool             // whether READY has come
}

// sessions finds a session by its alias, because the library has one logger for the whole process.
var sessions sync.Map

func init() { discordgo.Logger = overhear }

// overhear is the only way to learn why the library's loop is ending, and runs before the library closes the socket.
// Nothing is passed on to the log, as the library's lines can hold tokens and players' secrets.
func overhear(_, _ int, _ string, args ...any) {
	if len(args) != 2 {
		return
	}
	gateway, _ := args[0].(string)
	cause, _ := args[1].(error)
	address, err := url.Parse(gateway)
	if err != nil || cause == nil {
		return
	}
	if s, found := sessions.Load(address.Host); found {
		if errors.Is(cause, discordgo.ErrWSShardBounds) {
			cause = errInvalidated
		}
		s.(*session).link.Load().cut(cause)
	}
}

func newSession(sh *shard, address *url.URL) *session {
	c := sh.client
	s := &session{shard: sh, library: newLibrarySession(c.rest.library.Token), alias: rand.Text() + ".invalid"}
	s.address.Store(address)

	lib := s.library
	lib.ShouldReconnectOnError, lib.StateEnabled, lib.Compress = false, false, false
	lib.SyncEvents, lib.LogLevel = true, discordgo.LogWarning
	lib.Identify.Intents, lib.Identify.Shard = discordgo.IntentGuilds, &[2]int{sh.id, c.shards}
	lib.Client = &http.Client{Transport: fixedGateway(address.Scheme + "://" + s.alias)}
	lib.Dialer = &websocket.Dialer{
		Proxy: s.redirect, HandshakeTimeout: c.waits.silence, ReadBufferSize: 32 << 10,
		NetDialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			l := s.link.Load()
			conn, err := c.dial(ctx, network, address)
			if err != nil {
				return nil, err
			}
			return l.attach(conn), nil
		},
	}
	lib.AddHandler(s.receive)
	lib.AddHandlerOnce(forbidIdentify)
	sessions.Store(s.alias, s)
	return s
}

func (s *session) forget() { sessions.Delete(s.alias) }

// forbidIdentify stops the library from answering op 9 with an instant identify, which can spend a day's budget in
// seconds. With its shard out of range it complains instead. This runs after the first reply to the session's own
// identify, so one more gets out if that reply is op 9.
func forbidIdentify(lib *discordgo.Session, _ *discordgo.Connect) {
	lib.ShardID, lib.ShardCount = 2, 2
}

// fixedGateway answers the library's GET /gateway.
type fixedGateway string

func (g fixedGateway) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(fmt.Sprintf(`{"url":%q}`, g)))}, nil
}

// redirect aims a handshake at the real address, which READY changes to one for resuming that the library ignores.
func (s *session) redirect(handshake *http.Request) (proxy *url.URL, err error) {
	address := s.address.Load()
	handshake.Host, handshake.URL.Host, handshake.URL.Path = address.Host, address.Host, address.Path
	return http.ProxyFromEnvironment(handshake)
}

// open identifies or resumes on a new link, and waits until that has worked.
func (s *session) open(ctx context.Context) (*link, error) {
	waits := s.shard.client.waits
	l := newLink(waits.silence)
	s.link.Store(l)

	// Open has no deadline, and never returns if op 7 or 11 comes before READY. Its goroutine is then given up.
	failed := make(chan error, 1)
	go func() {
		if err := s.library.Open(); err != nil {
			l.cut(err)
			failed <- l.cause()
		}
		close(failed)
	}()
	watchdog := time.After(waits.ready)
	var ready, released <-chan struct{}
	for {
		select {
		case err := <-failed:
			if err != nil {
				return nil, err
			}
			failed, ready, released = nil, l.ready.Done(), l.released.Done()
		case <-ready:
			return l, nil
		case <-released:
			l.cut(errReconnect)
			return nil, l.cause()
		case <-watchdog:
			l.cut(errStuck)
			return nil, errStuck
		case <-ctx.Done():
			l.cut(ctx.Err())
			return nil, ctx.Err()
		}
	}
}

// hold waits until the library lets go of a link, and says why. When ctx ends, it ends the session at Discord.
func (s *session) hold(ctx context.Context, l *link) error {
	select {
	case <-l.released.Done():
		l.cut(errReconnect)
	case <-ctx.Done():
		l.cut(errors.Join(ctx.Err(), s.library.Close()))
	}
	return l.cause()
}

// receive runs in the library's loop, for every event in order.
func (s *session) receive(_ *discordgo.Session, e *discordgo.Event) {
	l := s.link.Load()
	s.shard.receive(e, l.ready.Err() == nil)
	switch e.Type {
	case "READY":
		var ready struct {
			ResumeURL string `json:"resume_gateway_url"`
		}
		if json.Unmarshal(e.RawData, &ready) == nil {
			if address, err := url.Parse(ready.ResumeURL); err == nil && address.Host != "" {
				s.address.Store(address)
			}
		}
		s.established.Store(true)
		l.markReady()
	case "RESUMED":
		l.markReady()
	}
}
