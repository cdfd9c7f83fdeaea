package discordtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

// The gateway's opcodes.
const (
	opHeartbeat = 1
	OpIdentify  = 2
	OpResume    = 6
	OpReconnect = 7
	OpInvalid   = 9
	opHello     = 10
	OpAck       = 11
)

type gateway struct {
	sessions  map[int]*session // by shard
	greetings []Greeting
	scripted  []func(*Socket)
	remaining int
	renewal   time.Duration
}

type session struct {
	id     string
	events []string
	socket *Socket // the newest, which may be closed
}

// Greeting is an identify or a resume.
type Greeting struct {
	Op        int    `json:"-"`
	Path      string `json:"-"` // of the address that was dialled
	Token     string `json:"token"`
	Intents   int    `json:"intents"`
	Shard     [2]int `json:"shard"`
	SessionID string `json:"session_id"`
	Seq       int    `json:"seq"`
}

// Socket is a connection to the gateway. Its methods are for Trouble and Greet to be given.
type Socket struct {
	conn *websocket.Conn
	mute bool
}

// Drop cuts the connection without a word.
func (k *Socket) Drop() { k.conn.Close() }

// Mute leaves the connection open, but sends nothing more on it.
func (k *Socket) Mute() { k.mute = true }

// Op makes a socket send an opcode.
func Op(op int) func(*Socket) { return func(k *Socket) { k.send(`{"op":%d,"d":false}`, op) } }

// Close makes a socket send a close code. It goes on listening, so it hears how the bot says goodbye.
func Close(code int) func(*Socket) {
	return func(k *Socket) {
		_ = k.conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, "")) // as in send
	}
}

func (k *Socket) send(format string, args ...any) {
	if !k.mute {
		_ = k.conn.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, format, args...)) // a resume makes up for a loss
	}
}

// Trouble does something to a shard's connection.
func (s *Server) Trouble(shard int, do func(*Socket)) {
	defer s.lock()()
	do(s.sessions[shard].socket)
}

// Greet has each of the next identifies and resumes met by one of these, in place of READY or RESUMED.
func (s *Server) Greet(replies ...func(*Socket)) {
	defer s.lock()()
	s.scripted = append(s.scripted, replies...)
}

// Greetings lists the identifies and resumes so far.
func (s *Server) Greetings() []Greeting {
	defer s.lock()()
	return slices.Clone(s.greetings)
}

// SetBudget sets how many of the day's 1000 identifies are left, and the time until they are renewed.
func (s *Server) SetBudget(remaining int, renewal time.Duration) {
	defer s.lock()()
	s.remaining = remaining
	s.renewal = renewal
}

// Dispatch sends an event to the shard of a guild, or keeps it for a resume.
func (s *Server) Dispatch(guild, event string, data Object) {
	defer s.lock()()
	s.dispatch(guild, event, data)
}

func (s *Server) dispatch(guild, event string, data Object) {
	n := s.sessions[s.shardOf(guild)]
	if n != nil {
		n.emit(event, data)
	}
}

func (s *Server) shardOf(guild string) int {
	id, _ := strconv.ParseUint(guild, 10, 64) // DMs go to shard 0
	return int(id >> 22 % uint64(s.options.Shards))
}

func (n *session) emit(event string, data Object) {
	frame := Object{"op": 0, "t": event, "s": len(n.events) + 1, "d": data}.String()
	n.events = append(n.events, frame)
	n.socket.send("%s", frame)
}

func (s *Server) socketURL(path string) string { return strings.Replace(s.URL, "http", "ws", 1) + path }

func (s *Server) gatewayInfo(*http.Request, Body) (any, *Fault) {
	return Object{
		"url": s.socketURL("/gateway"), "shards": s.options.Shards,
		"session_start_limit": Object{"total": 1000, "remaining": s.remaining, "reset_after": s.renewal.Milliseconds(), "max_concurrency": 1},
	}, nil
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	k := &Socket{conn: conn}
	k.send(`{"op":%d,"d":{"heartbeat_interval":%d}}`, opHello, cmp.Or(s.options.Heartbeat, 40*time.Second).Milliseconds())
	for err == nil {
		var packet struct {
			Op   int             `json:"op"`
			Data json.RawMessage `json:"d"`
		}
		err = conn.ReadJSON(&packet)
		s.mu.Lock()
		switch hello := (Greeting{Op: packet.Op, Path: r.URL.Path}); {
		case websocket.IsCloseError(err, websocket.CloseNormalClosure):
			s.endSession(k)
		case packet.Op == opHeartbeat:
			Op(OpAck)(k)
		case err == nil && json.Unmarshal(packet.Data, &hello) == nil:
			s.greet(k, hello)
		}
		s.mu.Unlock()
	}
}

func (s *Server) endSession(k *Socket) {
	for shard, n := range s.sessions {
		if n.socket == k {
			delete(s.sessions, shard)
		}
	}
}

func (s *Server) greet(k *Socket, hello Greeting) {
	s.greetings = append(s.greetings, hello)
	if hello.Op == OpIdentify {
		s.remaining--
	}
	switch {
	case len(s.scripted) > 0:
		s.scripted[0](k)
		s.scripted = s.scripted[1:]
	case strings.TrimPrefix(hello.Token, "Bot ") != Token:
		Close(4004)(k)
	case hello.Op == OpIdentify:
		s.identify(k, hello.Shard[0])
	default:
		s.resume(k, hello)
	}
}

func (s *Server) identify(k *Socket, shard int) {
	n := &session{id: s.newID(0), socket: k}
	s.sessions[shard] = n
	guilds := []Object{}
	for _, id := range s.options.Guilds {
		if s.shardOf(id) == shard {
			guilds = append(guilds, Object{"id": id, "unavailable": true})
		}
	}
	n.emit("READY", Object{"session_id": n.id, "resume_gateway_url": s.socketURL("/resume"), "guilds": guilds})
}

func (s *Server) resume(k *Socket, hello Greeting) {
	for _, n := range s.sessions {
		if n.id == hello.SessionID {
			n.socket = k
			for _, frame := range n.events[hello.Seq:] {
				k.send("%s", frame)
			}
			n.emit("RESUMED", Object{})
			return
		}
	}
	Op(OpInvalid)(k)
}
