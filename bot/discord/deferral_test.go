package discord

import (
	"strings"
	"testing"

	"oddbot/bot/chat"
	"oddbot/bot/discord/discordtest"
	"oddbot/rules/odd"
)

var exportFile = []chat.File{{Name: "table.json", Data: []byte("{}")}}

func withExport(words chat.Text) chat.Message { return chat.Message{Text: words, Files: exportFile} }

func (r *rig) pick() discordtest.Interaction {
	i := r.press()
	i.Data["values"] = []string{"rope"}
	return i
}

// methods checks the requests that were made with an interaction's token.
func (r *rig) methods(c call, want ...string) {
	r.t.Helper()
	_, token, _ := strings.Cut(c.Receipt, "/")
	var got []string
	for _, request := range r.Requests(token) {
		method, _, _ := strings.Cut(request.Line, " ")
		if strings.HasSuffix(request.Line, "/callback") {
			method = "first"
		}
		if len(request.Files) > 0 {
			method += " with files"
		}
		got = append(got, method)
	}
	equal(r.t, got, want)
}

func TestFilesFollowADeferralForTheSameAudience(t *testing.T) {
	r := online(t)
	for _, private := range []bool{true, false} {
		c := r.ask(command("export"))
		must(t, c.Reply(c.ctx, withExport("here"), private))
		r.methods(c, "first", "PATCH with files")
		equal(t, r.client.Answered(t.Context(), c.Receipt, false), true)
	}
	c := r.ask(r.press())
	must(t, c.Replace(c.ctx, withExport("redrawn")))
	r.methods(c, "first", "PATCH with files")
	r.shows("private: here", "public: here", "public: redrawn")
}

func TestAFileWithAPingIsANewMessage(t *testing.T) {
	r := online(t)
	c := r.ask(command("map"))
	must(t, c.Reply(c.ctx, chat.Message{Text: "<@7>", Pings: []odd.Player{"7"}, Files: exportFile}, false))
	r.methods(c, "first", "PATCH", "POST with files")
	r.shows("private: "+string(seeBelow), "public: <@7>")
}

func TestASecretNeverFillsAPublicPlaceholder(t *testing.T) {
	r := online(t)
	c := r.ask(command("map"))
	r.Fail(discordtest.Fault{Match: "PATCH", Status: 503, Times: maxAttempts})
	if c.Reply(c.ctx, withExport("map"), false) == nil {
		t.Fatal("the upload failed, but the reply did not")
	}
	must(t, c.Reply(c.ctx, text("secret"), true))
	r.shows("public: "+string(seeBelow), "private: secret")
}

func TestAPickIsAnsweredAndThenItsMenuIsCleared(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(*testing.T) (*rig, call){
		"at once":  func(t *testing.T) (*rig, call) { r := online(t); return r, r.ask(r.pick()) },
		"deferred": func(t *testing.T) (*rig, call) { r := slow(t); return r, r.askAndDefer(r.pick()) },
		"by a form": func(t *testing.T) (*rig, call) {
			r := online(t)
			form := r.press()
			form.Type = discordtest.TypeSubmission
			form.Extra = object(t, `{"message":{"id":"`+form.Message+`","components":[{"type":1,"components":[{"type":3}]}]}}`)
			return r, r.ask(form)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r, c := start(t)
			must(t, c.Reply(c.ctx, text("too dear"), true))
			must(t, c.Reply(c.ctx, text("haggles"), false))
			equal(t, len(r.Requests("PATCH /channels")), 1)
			r.sent("PATCH", `{"allowed_mentions":{"parse":[]}}`)
			r.shows("public: prompt", "private: too dear", "public: haggles")
			// After a deferral nothing tells, and a reply is better shown twice than never.
			equal(t, r.client.Answered(t.Context(), c.Receipt, false), name != "deferred")
		})
	}
}

func TestAPickThatOpensAFormClearsItsMenu(t *testing.T) {
	r := online(t)
	pick := r.pick()
	c := r.ask(pick)
	must(t, c.Ask(c.ctx, chat.Form{Title: "Your story"}))
	r.sent("PATCH /channels/10/messages/"+pick.Message, `{"allowed_mentions":{"parse":[]}}`)
	r.shows("public: prompt")
}

func TestReplaceClearsAMenuByItself(t *testing.T) {
	r := online(t)
	c := r.ask(r.pick())
	must(t, c.Replace(c.ctx, text("settled")))
	must(t, c.Reply(c.ctx, text("secret"), true))
	r.methods(c, "first", "POST")
	r.shows("public: settled", "private: secret")
}

func TestAnothersEditDoesNotStandForTheReplyToAPick(t *testing.T) {
	r := slow(t)
	pick := r.pick()
	c := r.askAndDefer(pick)
	must(t, r.client.Edit(t.Context(), chat.Posted{Channel: "10", Message: chat.MessageID(pick.Message)}, text("the next round")))
	equal(t, r.client.Answered(t.Context(), c.Receipt, false), false)
}

func TestAPickOnAPrivateMessageIsClearedWithItsToken(t *testing.T) {
	r := online(t)
	pick := r.pick()
	pick.Extra = object(t, `{"message":{"id":"`+pick.Message+`","flags":64}}`)
	c := r.ask(pick)
	must(t, c.Reply(c.ctx, text("too dear"), true))
	r.methods(c, "first", "POST", "PATCH")
}

func TestALaterReplyDoesNotStandForOneThatFailed(t *testing.T) {
	r := slow(t)
	c := r.askAndDefer(r.pick())
	r.Fail(discordtest.Fault{Match: "POST /webhooks", Status: 503, Times: maxAttempts})
	if c.Reply(c.ctx, text("bought"), false) == nil {
		t.Fatal("the follow-up failed, but the reply did not")
	}
	must(t, c.Reply(c.ctx, text("secret"), true))
	equal(t, r.client.Answered(t.Context(), c.Receipt, false), false)
}
