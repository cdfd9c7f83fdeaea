package discord

import (
	"encoding/json"
	"errors"
	"net/http"
	"testing"
	"time"

	"oddbot/bot/chat"
	"oddbot/bot/discord/discordtest"
)

// slow is a rig whose every interaction is deferred, if it can be.
func slow(t *testing.T) *rig {
	r := newRig(t, discordtest.Options{})
	r.waits.deferral = 0
	return r.run().connected(1)
}

func (r *rig) askAndDefer(i discordtest.Interaction) call {
	c := r.ask(i)
	r.awaitRequests(c.Receipt+"/callback", 1)
	return c
}

// press posts a public message, and makes a press of a button on it.
func (r *rig) press() discordtest.Interaction {
	id, err := r.client.Post(r.t.Context(), "10", text("prompt"), "")
	must(r.t, err)
	return discordtest.Interaction{Type: discordtest.TypePress, Message: string(id), Data: discordtest.Object{"custom_id": "go"}}
}

// sent checks the JSON of the newest request that matches.
func (r *rig) sent(match, want string) {
	r.t.Helper()
	requests := r.Requests(match)
	var got, wanted any
	must(r.t, json.Unmarshal([]byte(requests[len(requests)-1].JSON), &got))
	must(r.t, json.Unmarshal([]byte(want), &wanted))
	equal(r.t, got, wanted)
}

func TestEachReplyHasItsOwnAudience(t *testing.T) {
	r := online(t)
	c := r.ask(command("attack"))
	must(t, c.Reply(c.ctx, text("hit"), false))
	must(t, c.Reply(c.ctx, text("secret"), true))
	must(t, c.Reply(c.ctx, text("morale"), false))
	r.shows("public: hit", "private: secret", "public: morale")
}

func TestAPrivateReplyFillsTheDeferral(t *testing.T) {
	r := slow(t)
	c := r.askAndDefer(command("luck"))
	must(t, c.Reply(c.ctx, text("secret"), true))
	must(t, c.Reply(c.ctx, text("news"), false))
	r.shows("private: secret", "public: news")
}

func TestAPublicReplyFollowsTheDeferral(t *testing.T) {
	r := slow(t)
	c := r.askAndDefer(command("attack"))
	must(t, c.Reply(c.ctx, text("hit"), false))
	r.shows("private: "+string(seeBelow), "public: hit")
}

func TestASecretStaysOutOfThePressedMessage(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(*testing.T) (*rig, call){
		"at once":  func(t *testing.T) (*rig, call) { r := online(t); return r, r.ask(r.press()) },
		"deferred": func(t *testing.T) (*rig, call) { r := slow(t); return r, r.askAndDefer(r.press()) },
	} {
		t.Run(name+", alone", func(t *testing.T) {
			r, c := start(t)
			must(t, c.Reply(c.ctx, text("secret"), true))
			r.shows("public: prompt", "private: secret")
		})
		t.Run(name+", after Replace", func(t *testing.T) {
			r, c := start(t)
			must(t, c.Replace(c.ctx, text("settled")))
			must(t, c.Reply(c.ctx, text("secret"), true))
			r.shows("public: settled", "private: secret")
		})
	}
}

func TestReplaceWithNoMessageIsPrivate(t *testing.T) {
	r := online(t)
	c := r.ask(discordtest.Interaction{Type: discordtest.TypeSubmission, Data: discordtest.Object{"custom_id": "form"}})
	must(t, c.Replace(c.ctx, text("saved")))
	r.shows("private: saved")
}

func TestReplaceClearsWhatTheMessageHad(t *testing.T) {
	r := online(t)
	c := r.ask(r.press())
	must(t, c.Replace(c.ctx, text("settled")))
	r.sent("/callback", `{"type":7,"data":{"content":"settled","embeds":[],"components":[],"attachments":[],
		"allowed_mentions":{"parse":[]},"flags":4}}`)
}

func TestAFormCannotFollowADeferral(t *testing.T) {
	r := slow(t)
	c := r.askAndDefer(command("edit"))
	must(t, c.Ask(c.ctx, chat.Form{Title: "Edit"}))
	r.shows("private: " + string(formTooLate))
}

func TestSuggestionsAreNeverDeferredNorLeftOut(t *testing.T) {
	r := slow(t)
	for want, choices := range map[string][]chat.Choice{
		`[]`:                            nil,
		`[{"name":"Toku","value":"t"}]`: {{Label: "Toku", Value: "t", Note: "for menus"}},
	} {
		c := r.ask(discordtest.Interaction{Type: discordtest.TypeCompletion, Data: discordtest.Command("sheet")})
		r.askAndDefer(command("later"))
		must(t, c.Suggest(c.ctx, choices))
		r.sent(c.Receipt, `{"type":8,"data":{"choices":`+want+`}}`)
	}
}

func TestAReplyOutlastsPassingTrouble(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]discordtest.Fault{
		"429":                  {Status: 429, Times: 3, Body: `{"retry_after":0.001}`},
		"429 as a web page":    {Status: 429, Body: "<html>", Header: http.Header{"Retry-After": {"0.001"}}},
		"500":                  {Status: 500, Times: 3},
		"502":                  {Status: 502, Body: "Bad Gateway"},
		"cut connection":       {},
		"done, then 500":       {Status: 500, Lost: true},
		"done, then cut short": {Lost: true},
	} {
		t.Run(name, func(t *testing.T) {
			r := online(t)
			fault.Match = "/callback"
			r.Fail(fault)
			c := r.ask(command("attack"))
			must(t, c.Reply(c.ctx, text("hit"), false))
			must(t, c.Reply(c.ctx, text("secret"), true))
			r.shows("public: hit", "private: secret")
		})
	}
}

func TestAReplyThatHangsIsSentAgain(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.waits.response = time.Second
	r.run().connected(1).Fail(discordtest.Fault{Match: "/callback", Hold: make(chan struct{})})
	c := r.ask(command("attack"))
	must(t, c.Reply(c.ctx, text("hit"), false))
	r.shows("public: hit")
}

func TestAReplyThatFailsForGoodSaysSo(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		fault    discordtest.Fault
		want     error
		attempts int
	}{
		"too late":           {discordtest.Fault{Status: 404, Code: 10062}, chat.ErrUnreachable, 1},
		"answered elsewhere": {discordtest.Fault{Status: 400, Code: 40060}, chat.ErrUnreachable, 1},
		"expired token":      {discordtest.Fault{Status: 401, Code: 50027}, chat.ErrUnreachable, 1},
		"malformed":          {discordtest.Fault{Status: 400, Code: 50035, Times: 99}, chat.ErrUnsendable, 3},
		"outage":             {discordtest.Fault{Status: 503, Times: 99}, nil, maxAttempts},
		"no network":         {discordtest.Fault{Times: 99}, nil, maxAttempts},
		"long rate limit":    {discordtest.Fault{Status: 429, Body: `{"retry_after":3600}`}, nil, 1},
	} {
		t.Run(name, func(t *testing.T) {
			r := online(t)
			test.fault.Match = "/callback"
			r.Fail(test.fault)
			c := r.ask(command("attack"))
			err := c.Reply(c.ctx, text("hit"), false)
			if err == nil || test.want != nil && !errors.Is(err, test.want) {
				t.Fatalf("got %v, want %v", err, test.want)
			}
			hasNoToken(t, err.Error())
			equal(t, len(r.Requests("/callback")), test.attempts)
			must(t, r.client.Health())
		})
	}
}

func TestOneStuckReplyHoldsUpNoOther(t *testing.T) {
	r := slow(t)
	stuck, other := r.askAndDefer(command("stuck")), r.askAndDefer(command("other"))
	release, finished := make(chan struct{}), make(chan error)
	r.Fail(discordtest.Fault{Match: "PATCH", Hold: release})
	go func() { finished <- stuck.Reply(stuck.ctx, text("late"), true) }()
	r.awaitRequests("PATCH", 1)
	must(t, other.Reply(other.ctx, text("prompt"), true))
	close(release)
	must(t, receive(t, finished))
}

func TestNothingIsKeptForAnInteraction(t *testing.T) {
	r := online(t)
	spent := http.Header{"X-Ratelimit-Remaining": {"0"}, "X-Ratelimit-Reset-After": {"3600"}}
	r.Fail(discordtest.Fault{Match: discordtest.TokenPrefix, Times: 99, Lost: true, Status: 200, Header: spent})
	for range 20 {
		c := r.ask(command("attack"))
		must(t, c.Reply(c.ctx, text("hit"), false))
		must(t, c.Reply(c.ctx, text("secret"), true))
		c.done()
	}
	equal(t, r.client.rest.pacer.holds.Len(), 0)
}

func TestAnsweredCountsOnlyARealAnswer(t *testing.T) {
	r := slow(t)
	answered := func(c call, want bool) {
		t.Helper()
		equal(t, r.client.Answered(t.Context(), c.Receipt, false), want)
	}
	answered(r.ask(discordtest.Interaction{Type: discordtest.TypeCompletion}), false)

	c := r.askAndDefer(command("luck"))
	answered(c, false)
	must(t, c.Reply(c.ctx, text("secret"), true))
	answered(c, true)

	c = r.askAndDefer(r.press())
	answered(c, false)
	must(t, c.Replace(c.ctx, text("settled")))
	equal(t, r.client.Answered(t.Context(), c.Receipt, true), true)

	c = r.askAndDefer(command("attack"))
	r.Fail(discordtest.Fault{Match: "POST /webhooks", Status: 400, Times: 2})
	if c.Reply(c.ctx, text("hit"), false) == nil {
		t.Error("the follow-up failed, but the reply did not")
	}
	answered(c, false)
}

func TestAReplyOutlastsEveryIdleConnectionClosing(t *testing.T) {
	const connections = 2 * maxAttempts
	r := online(t)
	release, finished := make(chan struct{}), make(chan error)
	r.Fail(discordtest.Fault{Match: "/callback", Times: connections, Hold: release})
	for range connections {
		c := r.ask(command("roll"))
		go func() { finished <- c.Reply(c.ctx, text("rolled"), false) }()
	}
	r.awaitRequests("/callback", connections)
	close(release)
	for range connections {
		must(t, receive(t, finished))
	}

	r.HangUp()
	c := r.ask(command("attack"))
	must(t, c.Reply(c.ctx, text("hit"), false))
	equal(t, len(r.Requests(c.Receipt)), 1)
}
