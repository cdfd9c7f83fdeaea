package discord

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/rs/zerolog"

	"oddbot/bot/chat"
	"oddbot/bot/discord/discordtest"
)

// TestMain runs more tests at once than there are cores, as they mostly wait: discordgo sleeps a second at each close.
func TestMain(m *testing.M) {
	if err := flag.Set("test.parallel", "32"); err != nil {
		panic(err)
	}
	m.Run()
}

const never = time.Hour

// testWaits make every retry quick and every time-out too long to happen, unless a test is about it.
var testWaits = waits{
	deferral: never, stale: 10 * time.Minute, download: never, probe: never, drain: never,
	retry: 100 * time.Microsecond, response: never, call: time.Minute, upload: time.Minute,
	silence: never, ready: never, reconnect: time.Millisecond, identify: time.Millisecond,
}

// rig is a Client with a Discord to talk to. It is also the Handler, and leaves each request to the test.
type rig struct {
	*discordtest.Server
	t       *testing.T
	waits   waits
	specs   []chat.Spec
	client  *Client
	calls   chan call
	stop    context.CancelFunc
	stopped chan struct{}
	err     error // from Run, once stopped

	mu   sync.Mutex
	log  bytes.Buffer
	news []string
}

// call is a request that is being handled until done is called or the test ends.
type call struct {
	chat.Request
	chat.Responder
	ctx  context.Context
	done context.CancelFunc
}

// newRig also holds every test to the rule that no token is logged.
func newRig(t *testing.T, options discordtest.Options) *rig {
	t.Parallel()
	r := &rig{Server: discordtest.Start(t, options), t: t, waits: testWaits, calls: make(chan call)}
	t.Cleanup(func() { hasNoToken(t, r.logged()) })
	return r
}

// online is a usual rig whose bot is running.
func online(t *testing.T) *rig { return newRig(t, discordtest.Options{}).run().connected(1) }

func (r *rig) config() Config {
	return Config{Token: discordtest.Token, APIURL: r.URL, RequestsPerSecond: 1e6, Log: zerolog.New(r), waits: &r.waits, dial: discordtest.Dial}
}

func (r *rig) connect() *rig {
	r.t.Helper()
	var err error
	r.client, err = Connect(r.t.Context(), r.config())
	must(r.t, err)
	return r
}

func (r *rig) run() *rig {
	r.t.Helper()
	r.connect()
	ctx, stop := context.WithCancel(r.t.Context())
	client, stopped := r.client, make(chan struct{})
	r.stop, r.stopped = stop, stopped
	go func() {
		r.err = client.Run(ctx, r.specs, r)
		close(stopped)
	}()
	r.t.Cleanup(func() { <-stopped })
	return r
}

// connected waits until shards have connected so many times in all.
func (r *rig) connected(times int) *rig {
	r.t.Helper()
	r.await(fmt.Sprint(times, " connections"), func() bool {
		return strings.Count(r.logged(), `"message":"connected"`) >= times && r.client.Health() == nil
	})
	return r
}

func (r *rig) await(what string, condition func() bool) {
	r.t.Helper()
	discordtest.Await(r.t, what, condition)
}

func (r *rig) awaitLog(text string) {
	r.t.Helper()
	r.await("the log to say "+text, func() bool { return strings.Contains(r.logged(), text) })
}

func (r *rig) awaitRequests(match string, count int) {
	r.t.Helper()
	r.await(match, func() bool { return len(r.Requests(match)) >= count })
}

// ask sends an interaction and returns it as the Handler gets it.
func (r *rig) ask(i discordtest.Interaction) call {
	r.t.Helper()
	r.Send(i)
	return receive(r.t, r.calls)
}

func (r *rig) Handle(ctx context.Context, request chat.Request, responder chat.Responder) {
	if request.Call.Command == "panic" {
		panic("a bug")
	}
	handling, done := context.WithCancel(r.t.Context())
	defer done()
	select {
	case r.calls <- call{request, responder, ctx, done}:
	case <-handling.Done():
	}
	<-handling.Done() // whatever becomes of ctx, as with an answer that hangs
}

func (r *rig) Serving(onShard func(chat.GuildID) bool, guilds []chat.GuildID) {
	r.note("serving", guilds, "of", slices.DeleteFunc([]chat.GuildID{guildOn(0), guildOn(1), guildOn(2)}, func(g chat.GuildID) bool { return !onShard(g) }))
}
func (r *rig) Joined(g chat.GuildID)           { r.note("joined", g) }
func (r *rig) Left(g chat.GuildID)             { r.note("left", g) }
func (r *rig) ChannelDeleted(c chat.ChannelID) { r.note("deleted", c) }

func (r *rig) note(words ...any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.news = append(r.news, strings.TrimSpace(fmt.Sprintln(words...)))
}

func (r *rig) heard() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.news)
}

func (r *rig) Write(line []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.log.Write(line)
}

func (r *rig) logged() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.log.String()
}

// shows checks all that is on show, each as "public: text" or "private: text".
func (r *rig) shows(want ...string) {
	r.t.Helper()
	var got []string
	for _, m := range r.Messages() {
		got = append(got, map[bool]string{false: "public: ", true: "private: "}[m.Private]+m.Text)
	}
	equal(r.t, got, want)
}

// greeted checks the identifies and resumes so far.
func (r *rig) greeted(want ...int) {
	r.t.Helper()
	var got []int
	for _, g := range r.Greetings() {
		got = append(got, g.Op)
	}
	equal(r.t, got, want)
}

func guildOn(shard int) chat.GuildID { return chat.GuildID(fmt.Sprint(shard<<22 + 1)) }

func command(name string) discordtest.Interaction {
	return discordtest.Interaction{Data: discordtest.Command(name)}
}

func text(words chat.Text) chat.Message { return chat.Message{Text: words} }

func receive[T any](t *testing.T, from <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(time.Minute):
		t.Fatal("gave up waiting")
	}
	return value
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, got, want T, options ...cmp.Option) {
	t.Helper()
	if diff := cmp.Diff(want, got, options...); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func hasNoToken(t *testing.T, text string) {
	t.Helper()
	if strings.Contains(text, discordtest.Token) || strings.Contains(text, discordtest.TokenPrefix) {
		t.Errorf("a token shows in: %s", text)
	}
}
