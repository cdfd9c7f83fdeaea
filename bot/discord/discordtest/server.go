// Package discordtest is a small Discord on loopback, for tests. It keeps the rules that the bot could break:
// one answer to an interaction, a deferral's audience, nonces, sessions and the budget of identifies.
package discordtest

import (
	"context"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strconv"
	"sync"
	"testing"
	"time"
)

// The bot's credentials.
const (
	Token = "secret-bot-token"
	AppID = "42"
)

// Options describe the Discord to start. The zero value is a usual one, with one shard.
type Options struct {
	Shards    int
	Guilds    []string      // those that have the bot
	Skew      time.Duration // how far its clock is ahead of the host's
	Heartbeat time.Duration
	Endpoint  string // the application's Interactions Endpoint URL
	TLS       bool   // with HTTP/2, as Discord has
}

// Server is a running Discord. It is safe for concurrent use.
type Server struct {
	URL string
	// Certificate is in PEM, and set if there is TLS.
	Certificate string

	t       testing.TB
	options Options
	http    *httptest.Server

	mu           sync.Mutex
	lastID       uint64
	requests     []Request
	faults       []*Fault
	messages     []*Message
	interactions map[string]*exchange // by token
	files        map[string][]byte
	gateway
}

// Start runs a Discord until the test ends.
func Start(t testing.TB, options Options) *Server {
	options.Shards = max(options.Shards, 1)
	s := &Server{t: t, options: options, interactions: map[string]*exchange{}, files: map[string][]byte{}}
	s.sessions = map[int]*session{}
	s.remaining = 1000
	s.renewal = 24 * time.Hour
	server := httptest.NewUnstartedServer(s.routes())
	server.EnableHTTP2 = options.TLS
	if options.TLS {
		server.StartTLS()
		s.Certificate = string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}))
	} else {
		server.Start()
	}
	defer s.lock()()
	s.URL = server.URL
	s.http = server
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return s
}

// HangUp closes every connection but the gateway's, as a server does with those that are idle.
func (s *Server) HangUp() { s.http.CloseClientConnections() }

// Dial connects to loopback addresses and no others.
func Dial(ctx context.Context, network, address string) (net.Conn, error) {
	to, err := netip.ParseAddrPort(address)
	if err != nil || !to.Addr().IsLoopback() {
		return nil, fmt.Errorf("a test may not connect to %s", address)
	}
	return new(net.Dialer).DialContext(ctx, network, address)
}

// Env is the environment that sends a bot's process here. This server is also its proxy, one that refuses everything.
func (s *Server) Env() []string {
	return []string{"DISCORD_TOKEN=" + Token, "DISCORD_API_URL=" + s.URL, "HTTP_PROXY=" + s.URL, "HTTPS_PROXY=" + s.URL, "NO_PROXY=", "no_proxy="}
}

// Await fails the test unless a condition comes true. Its limit is far above any wait, so a slow machine passes.
func Await(t testing.TB, what string, condition func() bool) {
	t.Helper()
	for began := time.Now(); !condition(); time.Sleep(2 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// lock is used as `defer s.lock()()`.
func (s *Server) lock() (unlock func()) {
	s.mu.Lock()
	return s.mu.Unlock
}

func (s *Server) now() time.Time { return time.Now().Add(s.options.Skew) }

// newID makes an id that is later than all before it, unless it is to have an age.
func (s *Server) newID(age time.Duration) string {
	const epoch = 1420070400000
	s.lastID = max(s.lastID+1, uint64(s.now().UnixMilli()-epoch)<<22)
	return strconv.FormatUint(s.lastID-uint64(age.Milliseconds())<<22, 10)
}

// Host serves a file, as Discord does for an upload.
func (s *Server) Host(name string, data []byte) (url string) {
	defer s.lock()()
	s.files[name] = data
	return s.URL + "/files/" + name
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	data, found := s.files[r.PathValue("name")]
	s.mu.Unlock()
	if !found {
		w.WriteHeader(http.StatusNotFound)
	}
	_, _ = w.Write(data) // the bot may stop reading
}
