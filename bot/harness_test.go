package bot

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"oddbot/bot/chat"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/store"
)

// world is a bot with a wire that can be made to fail, for what the practice table cannot stage.
type world struct {
	testing.TB
	*Bot
	path     string
	requests atomic.Uint64
	skipped  atomic.Int64
	log      strings.Builder

	mu       sync.Mutex
	sent     []sent
	failing  map[string]error // by channel or user
	receipts []string         // of requests that were answered
}

// sent is a message that went by the courier.
type sent struct {
	to string
	chat.Message
}

func newWorld(t testing.TB) *world {
	w := &world{TB: t, path: filepath.Join(t.TempDir(), "odd.db"), failing: map[string]error{}}
	w.boot()
	t.Cleanup(func() { w.Store.Close() })
	return w
}

func (w *world) boot() {
	s, err := store.Open(w.path)
	if err != nil {
		w.Fatal(err)
	}
	w.Bot = New(Config{Store: s, Courier: w, Log: zerolog.Nop(), Now: func() time.Time { return time.Now().Add(time.Duration(w.skipped.Load())) }})
}

func (w *world) restart() {
	w.Store.Close()
	w.boot()
}

func (w *world) wait(d time.Duration) {
	w.skipped.Add(int64(d))
	w.Settle(context.Background())
}

func (w *world) rolling(r dice.Roller) { w.Dice = r }

// request is a user typing a command, with its options in pairs, in the channel "general".
func (w *world) request(user odd.Player, command string, options ...string) chat.Request {
	req := chat.Request{
		ID: w.requests.Add(1), Kind: chat.Command, User: chat.User{ID: user, Name: strings.ToUpper(string(user))},
		Guild: "guild", Channel: "general", Call: chat.Call{Command: command, Args: chat.Args{}},
	}
	for pair := range slices.Chunk(options, 2) {
		req.Call.Args[pair[0]] = pair[1]
	}
	return req
}

// typing is a user who has got as far as some text in one option.
func (w *world) typing(user odd.Player, command, option, text string) chat.Request {
	req := w.request(user, command, option, text)
	req.Kind, req.Focus = chat.Completion, option
	return req
}

func (w *world) press(user odd.Player, b chat.Button) chat.Request {
	req := w.request(user, "")
	req.Kind, req.CustomID = chat.Press, b.CustomID
	return req
}

func (w *world) handle(req chat.Request) *answers {
	a := &answers{}
	w.Handle(context.Background(), req, a)
	return a
}

func (w *world) do(user odd.Player, command string, options ...string) *answers {
	return w.handle(w.request(user, command, options...))
}

// confirm makes a command and presses the first button of its question.
func (w *world) confirm(user odd.Player, command string) *answers {
	return w.handle(w.press(user, w.do(user, command).private[0].Buttons[0]))
}

func (w *world) seat() {
	w.do("ref", "table start")
	w.do("ana", "newchar", "name", "Toku", "str", "12", "dex", "15", "wil", "9", "hp", "500")
}

type answers struct {
	public, private []chat.Message
	choices         []chat.Choice
	fail            error
}

func (a *answers) Reply(_ context.Context, m chat.Message, private bool) error {
	if private {
		a.private = append(a.private, m)
	} else {
		a.public = append(a.public, m)
	}
	return a.fail
}

func (a *answers) Replace(ctx context.Context, m chat.Message) error { return a.Reply(ctx, m, false) }
func (a *answers) Ask(context.Context, chat.Form) error              { return a.fail }

func (a *answers) Suggest(_ context.Context, choices []chat.Choice) error {
	a.choices = choices
	return a.fail
}

func (a *answers) says(text string) bool {
	return slices.ContainsFunc(slices.Concat(a.public, a.private), func(m chat.Message) bool {
		return strings.Contains(m.Text.Plain(), text) || m.Card != nil && strings.Contains(m.Card.Text.Plain(), text)
	})
}

func (w *world) Post(_ context.Context, to chat.ChannelID, m chat.Message, _ string) (chat.MessageID, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if err := w.failing[string(to)]; err != nil {
		return "", err
	}
	w.sent = append(w.sent, sent{string(to), m})
	return "message", nil
}

func (w *world) DM(ctx context.Context, to odd.Player, m chat.Message, nonce string) (chat.Posted, error) {
	id, err := w.Post(ctx, chat.ChannelID(to), m, nonce)
	return chat.Posted{Channel: chat.ChannelID(to), Message: id}, err
}

func (w *world) Edit(ctx context.Context, at chat.Posted, m chat.Message) error {
	_, err := w.Post(ctx, at.Channel, m, "")
	return err
}

func (w *world) SetControls(context.Context, chat.Posted, chat.Message) error { return nil }

func (a *answers) SetControls(context.Context, chat.Message) error { return a.fail }
func (a *answers) Added() chat.MessageID                           { return "message" }

func (w *world) Pin(context.Context, chat.ChannelID, chat.MessageID) error { return chat.ErrForbidden }

func (w *world) Deleted(_ context.Context, channel chat.ChannelID) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return errors.Is(w.failing[string(channel)], chat.ErrNoChannel)
}

func (w *world) Answered(_ context.Context, receipt string, _ bool) bool {
	return slices.Contains(w.receipts, receipt)
}

// sentTo lists where the courier has taken messages, and forgets them.
func (w *world) sentTo() (to []string) {
	for _, s := range w.sent {
		to = append(to, s.to)
	}
	w.sent = nil
	return to
}
