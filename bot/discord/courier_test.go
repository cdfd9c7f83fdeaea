package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"oddbot/bot/chat"
	"oddbot/bot/discord/discordtest"
	"oddbot/rules/odd"
)

func courier(t *testing.T) *rig { return newRig(t, discordtest.Options{}).connect() }

func (r *rig) post(to chat.ChannelID) error {
	_, err := r.client.Post(r.t.Context(), to, text("news"), "")
	return err
}

// lasting is the sentinel in an error, or nil if the error may pass.
func lasting(t *testing.T, err error) error {
	t.Helper()
	if err == nil {
		t.Fatal("no error")
	}
	for _, sentinel := range []error{chat.ErrForbidden, chat.ErrNoChannel, chat.ErrNoMessage, chat.ErrUnsendable, chat.ErrUnreachable} {
		if errors.Is(err, sentinel) {
			return sentinel
		}
	}
	return nil
}

func TestAWholeMessageOnTheWire(t *testing.T) {
	r := courier(t)
	m := chat.Message{
		Text: "@everyone <@7>", Pings: []odd.Player{"7", "someone", "7"},
		Card:  &chat.Card{Title: "Map", Text: "So far", Footer: "Turn 3", Thumbnail: "https://example.com/face.jpg"},
		Files: []chat.File{{Name: "notes.txt", Data: []byte("words")}, {Name: "map.png", Data: []byte("pixels"), Alt: "Two rooms"}},
		Menus: []chat.Menu{{
			Hint: "Who?", Several: true, Control: chat.Control{CustomID: "m"},
			Choices: []chat.Choice{{Label: "Toku", Value: "t", Note: "hurt"}, {Label: "Uma", Value: "u"}},
		}},
	}
	for i := range 6 {
		m.Buttons = append(m.Buttons, chat.Button{Label: "Go", Style: chat.Style(i % 3), Control: chat.Control{CustomID: fmt.Sprint(i)}})
	}
	r.Fail(discordtest.Fault{Match: "POST", Status: 500}) // the files must survive a retry
	_, err := r.client.Post(t.Context(), "10", m, "")
	must(t, err)
	equal(t, r.Requests("POST")[1].Files, map[string]string{"notes.txt": "words", "map.png": "pixels"})
	r.sent("POST", `{"content":"@everyone <@7>","allowed_mentions":{"parse":[],"users":["7"]},
		"embeds":[{"title":"Map","description":"So far","footer":{"text":"Turn 3"},
			"thumbnail":{"url":"https://example.com/face.jpg"},"image":{"url":"attachment://map.png"}}],
		"attachments":[{"id":0,"filename":"notes.txt"},{"id":1,"filename":"map.png","description":"Two rooms"}],
		"components":[
			{"type":1,"components":[{"type":3,"custom_id":"m","placeholder":"Who?","max_values":2,
				"options":[{"label":"Toku","value":"t","description":"hurt"},{"label":"Uma","value":"u"}]}]},
			{"type":1,"components":[
				{"type":2,"custom_id":"0","label":"Go","style":2},{"type":2,"custom_id":"1","label":"Go","style":1},
				{"type":2,"custom_id":"2","label":"Go","style":4},{"type":2,"custom_id":"3","label":"Go","style":2},
				{"type":2,"custom_id":"4","label":"Go","style":1}]},
			{"type":1,"components":[{"type":2,"custom_id":"5","label":"Go","style":4}]}]}`)
}

func TestANonceShowsAMessageOnce(t *testing.T) {
	r := courier(t)
	r.Fail(discordtest.Fault{Match: "POST", Status: 502, Lost: true})
	long := strings.Repeat("nonce", 10)
	var ids []chat.MessageID
	for _, nonce := range []string{long + "a", long + "a", long + "b"} {
		id, err := r.client.Post(t.Context(), "10", text("news"), nonce)
		must(t, err)
		ids = append(ids, id)
	}
	r.shows("public: news", "public: news")
	equal(t, len(slices.Compact(ids)), 2)
}

func TestEditsAndPins(t *testing.T) {
	r := courier(t)
	id, err := r.client.Post(t.Context(), "10", text("old"), "")
	must(t, err)
	must(t, r.client.Edit(t.Context(), chat.Posted{Channel: "10", Message: id}, text("new")))
	must(t, r.client.Pin(t.Context(), "10", id))
	r.shows("public: new")
	equal(t, len(r.Requests("PUT /channels/10/messages/pins/"+string(id))), 1)
}

func TestADMChannelIsOpenedOnceUnlessItGoes(t *testing.T) {
	r := courier(t)
	dm := func() error { return r.dm(t.Context(), text("secret")) }
	must(t, dm())
	must(t, dm())
	equal(t, len(r.Requests("/users/@me/channels")), 1)
	equal(t, r.Messages()[1].Channel, discordtest.DMChannel("7"))

	r.Fail(discordtest.Fault{Match: "/messages", Status: 404, Code: 10003})
	equal(t, lasting(t, dm()), nil)
	must(t, dm())
	equal(t, len(r.Requests("/users/@me/channels")), 2)
}

func TestRefusalsInTheGamesTerms(t *testing.T) {
	r := courier(t)
	sent := 0
	for _, test := range []struct {
		what         string
		status, code int
		want         error
	}{
		{"closed DMs", 403, 50007, chat.ErrForbidden},
		{"no server in common", 400, 50278, chat.ErrForbidden},
		{"missing permissions", 403, 50013, chat.ErrForbidden},
		{"missing access", 403, 50001, chat.ErrForbidden},
		{"an archived thread", 400, 50083, chat.ErrForbidden},
		{"a locked thread", 403, 160005, chat.ErrForbidden},
		{"too many pins", 400, 30003, chat.ErrForbidden},
		{"a deleted channel", 404, 10003, chat.ErrNoChannel},
		{"a deleted message", 404, 10008, chat.ErrNoMessage},
		{"a malformed message", 400, 50035, chat.ErrUnsendable},
		{"too large a file", 413, 40005, chat.ErrUnsendable},
		{"DMs opened too fast", 400, 40003, nil},
		{"a firewall", 403, 0, nil},
	} {
		attempts := 1
		if errors.Is(test.want, chat.ErrUnsendable) {
			attempts = 2 // the second as plain text
		}
		sent += attempts
		r.Fail(discordtest.Fault{Match: "POST", Status: test.status, Code: test.code, Times: attempts})
		if got := lasting(t, r.post("10")); !errors.Is(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.what, got, test.want)
		}
		equal(t, len(r.Requests("POST")), sent)
	}
}

func TestARateLimitHoldsBackOnlyItsOwnRoute(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]discordtest.Fault{
		"429":     {Status: 429, Body: `{"retry_after":3600}`},
		"headers": {Status: 200, Header: http.Header{"X-Ratelimit-Remaining": {"0"}, "X-Ratelimit-Reset-After": {"3600"}}},
	} {
		t.Run(name, func(t *testing.T) {
			r := courier(t)
			r.Fail(fault)
			equal(t, r.post("10") == nil, fault.Status == 200)
			equal(t, lasting(t, r.post("10")), nil)
			equal(t, len(r.Requests("/channels/10/")), 1)
			must(t, r.post("11"))
		})
	}
}

func TestAGlobalLimitHoldsBackAllButReplies(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]discordtest.Fault{
		"from Discord":    {Body: `{"retry_after":3600,"global":true}`},
		"from Cloudflare": {Body: "<html>", Header: http.Header{"Retry-After": {"3600"}}},
	} {
		t.Run(name, func(t *testing.T) {
			r := online(t)
			fault.Match = "/channels/"
			fault.Status = 429
			r.Fail(fault)
			equal(t, lasting(t, r.post("10")), nil)
			equal(t, lasting(t, r.post("11")), nil)
			equal(t, len(r.Requests("/channels/")), 1)
			c := r.ask(command("save"))
			must(t, c.Reply(c.ctx, text("passed"), false))
		})
	}
}

func TestPacingKeepsToTheGlobalLimit(t *testing.T) {
	overall, start, sent := newPacer(50).overall, time.Now(), 0
	for ms := range time.Duration(1000) {
		for overall.AllowN(start.Add(ms*time.Millisecond), 1) {
			sent++
		}
	}
	if sent < 45 || sent > 50 {
		t.Errorf("%d requests in the first second, want nearly 50", sent)
	}
}

func TestRefusalsStopShortOfABan(t *testing.T) {
	p := newPacer(50)
	for range 5000 {
		p.strike(http.StatusForbidden)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	equal(t, statusOf(p.await(ctx, "any")), http.StatusTooManyRequests)
}

func TestARevokedTokenStopsTheBotAndKeepsTheMessage(t *testing.T) {
	r := online(t)
	r.Fail(discordtest.Fault{Match: "/channels/", Status: 401})
	equal(t, lasting(t, r.post("10")), nil)
	receive(t, r.stopped)
	equal(t, errors.Is(r.err, errBadToken), true)
}

func (r *rig) dm(ctx context.Context, m chat.Message) error {
	_, err := r.client.DM(ctx, "7", m, "")
	return err
}
