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
// and resumes. It never decides to reconnect or identify, and it works through a socket that can be cut under it.
type session struct {
	shard   *shard
	library *discordgo.Session
	// alias is the host that the library takes for the gateway. It names this session in the library's complaints.
	alias       string
	address     atomic.Pointer[url.URL] // the real one
	socket      atomic.Pointer[socket]  // the newest
	established atomic.Bool             // whether READY has come
}

// sessions finds a session by its alias, because the library has one logger for the whole process.
var sessions sync.Map

func init() { discordgo.Logger = onLibraryLog }

// onLibraryLog is the only way to learn why the library's loop is ending, and runs before the library closes the socket.
// Nothing is passed on to the log, as the library's lines can hold tokens and players' secrets.
func onLibraryLog(_, _ int, _ string, args ...any) {
	if len(args) != 2 {
		return
	}
	gateway, _ := args[0].(string)
	cause, _ := args[1].(error)
	address, err := url.Parse(gateway)
	if err != nil || cause == nil {
		return
	}
	if s, ok := sessions.Load(address.Host); ok {
		if errors.Is(cause, discordgo.ErrWSShardBounds) {
			cause = errInvalidated
		}
		s.(*session).socket.Load().cut(cause)
	}
}

func newSession(sh *shard, address *url.URL) *session {
	c := sh.client
	s := &session{shard: sh, library: newLibrarySession(c.rest.library.Token), alias: rand.Text() + ".invalid"}
	s.address.Store(address)

	lib := s.library
	lib.ShouldReconnectOnError = false // it would retry fatal close codes, and resume dead sessions, for ever
	lib.StateEnabled = false           // it would cache every server
	lib.Compress = false
	lib.SyncEvents = true               // or each event would get a goroutine, out of order, where a panic ends the process
	lib.LogLevel = discordgo.LogWarning // for onLibraryLog
	lib.Identify.Intents = discordgo.IntentGuilds
	lib.Identify.Shard = &[2]int{sh.id, c.shards}
	lib.Client = &http.Client{Transport: fixedGateway(address.Scheme + "://" + s.alias)}
	lib.Dialer = &websocket.Dialer{
		Proxy: s.redirect, HandshakeTimeout: c.waits.silence, ReadBufferSize: 32 << 10,
		NetDialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			sock := s.socket.Load()
			conn, err := c.dial(ctx, network, address)
			if err != nil {
				return nil, err
			}
			return sock.attach(conn), nil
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
	lib.ShardID = 2
	lib.ShardCount = 2
}

// fixedGateway answers the library's GET /gateway.
type fixedGateway string

func (g fixedGateway) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(fmt.Sprintf(`{"url":%q}`, g)))}, nil
}

// redirect aims a handshake at the real address, which READY changes to one for resuming that the library ignores.
func (s *session) redirect(handshake *http.Request) (proxy *url.URL, err error) {
	address := s.address.Load()
	handshake.Host = address.Host
	handshake.URL.Host = address.Host
	handshake.URL.Path = address.Path
	return http.ProxyFromEnvironment(handshake)
}

// open identifies or resumes on a new socket, and waits until that has worked.
func (s *session) open(ctx context.Context) (*socket, error) {
	waits := s.shard.client.waits
	sock := newSocket(waits.silence)
	s.socket.Store(sock)

	// Open has no deadline, and never returns if op 7 or 11 comes before READY. Its goroutine is then given up.
	failed := make(chan error, 1)
	go func() {
		if err := s.library.Open(); err != nil {
			sock.cut(err)
			failed <- sock.cause()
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
			failed = nil
			ready = sock.ready.Done()
			released = sock.released.Done()
		case <-ready:
			return sock, nil
		case <-released:
			sock.cut(errReconnect)
			return nil, sock.cause()
		case <-watchdog:
			sock.cut(errStuck)
			return nil, errStuck
		case <-ctx.Done():
			sock.cut(ctx.Err())
			return nil, ctx.Err()
		}
	}
}

// hold waits until the library lets go of a socket, and says why. When ctx ends, it ends the session at Discord.
func (s *session) hold(ctx context.Context, sock *socket) error {
	select {
	case <-sock.released.Done():
		sock.cut(errReconnect)
	case <-ctx.Done():
		err := s.library.Close() // which sleeps for a second, as it does before each resume
		sock.cut(errors.Join(ctx.Err(), err))
	}
	return sock.cause()
}

// receive runs in the library's loop, for every event in order. Only that loop may close a session that is
// to be resumed, since the library answers op 1 on its connection without a lock.
func (s *session) receive(_ *discordgo.Session, e *discordgo.Event) {
	sock := s.socket.Load()
	s.shard.receive(e, sock.ready.Err() == nil)
	switch e.Type {
	case "READY":
		s.noteResumeAddress(e.RawData)
		s.established.Store(true)
		sock.markReady()
	case "RESUMED":
		sock.markReady()
	}
}

func (s *session) noteResumeAddress(ready []byte) {
	var fields struct {
		ResumeURL string `json:"resume_gateway_url"`
	}
	if err := json.Unmarshal(ready, &fields); err != nil {
		return
	}
	address, err := url.Parse(fields.ResumeURL)
	if err == nil && address.Host != "" {
		s.address.Store(address)
	}
}
