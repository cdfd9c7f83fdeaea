package discord

import (
	"context"
	"errors"
	"strings"
	"testing"

	"oddbot/bot/chat"
	"oddbot/bot/discord/discordtest"
)

const badThumbnail = `{"code":50035,"message":"Invalid Form Body","errors":{"embeds":{"0":{"thumbnail":{"url":
	{"_errors":[{"code":"URL_TYPE_INVALID_URL","message":"Jaw Beast is not a well formed URL."}]}}}}}}`

func sheet() chat.Message {
	return chat.Message{
		Text:    "Here.",
		Card:    &chat.Card{Title: "Toku", Text: "HP 3/5", Footer: "Page 1"},
		Buttons: []chat.Button{{Label: "Next", Control: chat.Control{CustomID: "next"}}},
	}
}

const sheetAsText = "Here.\n### Toku\nHP 3/5\n-# Page 1"

func (r *rig) newest() discordtest.Request {
	requests := r.Requests("")
	return requests[len(requests)-1]
}

func TestARefusedMessageArrivesAsTextOnEveryRoute(t *testing.T) {
	t.Parallel()
	type send = func(context.Context, chat.Message) error
	reply := func(c call, private bool) send {
		return func(ctx context.Context, m chat.Message) error { return c.Reply(ctx, m, private) }
	}
	for name, test := range map[string]struct {
		start   func(*testing.T) *rig
		prepare func(*rig) send
		want    string
	}{
		"first answer":         {online, func(r *rig) send { return reply(r.ask(command("sheet")), false) }, "public"},
		"private first answer": {online, func(r *rig) send { return reply(r.ask(command("sheet")), true) }, "private"},
		"placeholder":          {slow, func(r *rig) send { return reply(r.askAndDefer(command("sheet")), true) }, "private"},
		"follow-up":            {slow, func(r *rig) send { return reply(r.askAndDefer(r.press()), false) }, "public"},
		"private follow-up":    {slow, func(r *rig) send { return reply(r.askAndDefer(r.press()), true) }, "private"},
		"replacement":          {online, func(r *rig) send { return r.ask(r.press()).Replace }, "public"},
		"late replacement":     {slow, func(r *rig) send { return r.askAndDefer(r.press()).Replace }, "public"},
		"post": {online, func(r *rig) send {
			return func(ctx context.Context, m chat.Message) error {
				_, err := r.client.Post(ctx, "10", m, "nonce")
				return err
			}
		}, "public"},
		"edit": {online, func(r *rig) send {
			id := chat.MessageID(r.press().Message)
			return func(ctx context.Context, m chat.Message) error {
				return r.client.Edit(ctx, chat.Posted{Channel: "10", Message: id}, m)
			}
		}, "public"},
		"DM": {online, func(r *rig) send {
			must(r.t, r.dm(r.t.Context(), text("hello")))
			return r.dm
		}, "public"}, // in the DM's channel
	} {
		t.Run(name, func(t *testing.T) {
			r := test.start(t)
			r.awaitLog("registered")
			send := test.prepare(r)
			r.Fail(discordtest.Fault{Status: 400, Body: badThumbnail})
			ctx, simplified := chat.WatchSimplified(t.Context())
			must(t, send(ctx, sheet()))

			messages := r.Messages()
			shown := messages[len(messages)-1]
			equal(t, shown.Text, sheetAsText)
			equal(t, shown.Private, test.want == "private")
			equal(t, strings.Contains(r.newest().JSON, `"custom_id":"next"`), true)
			equal(t, simplified(), true)
			r.awaitLog("body.embeds.0.thumbnail.url: URL_TYPE_INVALID_URL")
			equal(t, strings.Contains(r.logged(), "Jaw Beast"), false)
		})
	}
}

func TestControlsAndFilesAreGivenUpLastAndWithAWord(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		fault           discordtest.Fault
		controls, files bool
		note            string
	}{
		"once":          {discordtest.Fault{Status: 400}, true, true, "Page 1"},
		"twice":         {discordtest.Fault{Status: 400, Times: 2}, false, true, "refused this message’s buttons"},
		"three times":   {discordtest.Fault{Status: 400, Times: 3}, false, false, "refused the attached file"},
		"too large":     {discordtest.Fault{Status: 413, Code: 40005}, true, false, "refused the attached file"},
		"a faulty file": {discordtest.Fault{Status: 400, Body: `{"errors":{"attachments":{"_errors":[{"code":"X"}]}}}`}, true, false, "attached file"},
	} {
		t.Run(name, func(t *testing.T) {
			r := courier(t)
			r.Fail(test.fault)
			m := sheet()
			m.Files = exportFile
			_, err := r.client.Post(t.Context(), "10", m, "")
			must(t, err)
			equal(t, strings.Contains(r.newest().JSON, "custom_id"), test.controls)
			equal(t, len(r.newest().Files) > 0, test.files)
			if shown := r.Messages()[0].Text; !strings.HasPrefix(shown, sheetAsText) || !strings.Contains(shown, test.note) {
				t.Errorf("got %q", shown)
			}
		})
	}
}

func TestAReplyThatIsRefusedEvenAsTextIsNotMetWithSilence(t *testing.T) {
	r := online(t)
	c := r.ask(command("roll"))
	r.Fail(discordtest.Fault{Match: "/callback", Status: 400, Times: 2})
	equal(t, errors.Is(c.Reply(c.ctx, text("rolled"), false), chat.ErrUnsendable), true)
	r.shows("private: " + string(allRefused))
	equal(t, r.client.Answered(t.Context(), c.Receipt, false), false)
}

func TestALongCardThatIsRefusedKeepsItsWordsInAFile(t *testing.T) {
	r := online(t)
	words := strings.Repeat("word ", 700)
	c := r.ask(command("journal"))
	r.Fail(discordtest.Fault{Match: "/callback", Status: 400})
	must(t, c.Reply(c.ctx, chat.Message{Card: &chat.Card{Text: chat.Text(words)}}, true))
	shown := r.Messages()[0]
	equal(t, shown.Private, true)
	equal(t, chat.Length(shown.Text), chat.MaxContent)
	equal(t, r.Requests("PATCH")[0].Files, map[string]string{"in-full.txt": words})
}

func TestALinkThatWouldBeRefusedIsLeftOffItsCard(t *testing.T) {
	for _, link := range []string{"https://bert", "https://my_site.org/a.png", "https://example.org/?a b"} {
		equal(t, embedOf(&chat.Card{Title: "Toku", Thumbnail: link}, nil), embed{Title: "Toku"})
	}
}

func TestARefusedFormOrListStillGetsAnAnswer(t *testing.T) {
	r := online(t)
	refuse := discordtest.Fault{Match: "/callback", Status: 400, Code: 50035}

	c := r.ask(command("edit"))
	r.Fail(refuse)
	equal(t, errors.Is(c.Ask(c.ctx, chat.Form{Title: "Edit"}), chat.ErrUnsendable), true)
	r.shows("private: " + string(formRefused))

	c = r.ask(discordtest.Interaction{Type: discordtest.TypeCompletion})
	r.Fail(refuse)
	equal(t, errors.Is(c.Suggest(c.ctx, []chat.Choice{{Label: "Toku", Value: "t"}}), chat.ErrUnsendable), true)
	r.sent(c.Receipt, `{"type":8,"data":{"choices":[]}}`)
}
