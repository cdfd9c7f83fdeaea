package bot

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"oddbot/bot/chat"
)

const inviteLink = "https://discord.com/oauth2/authorize?client_id=1&scope=bot"

var cures = map[string]chat.Barriers{
	"@mention me":                {NotInThread: true},
	inviteLink:                   {NotInServer: true, InviteLink: inviteLink},
	"Send Messages, Embed Links": {Lacks: []chat.Permission{chat.SendMessages, chat.EmbedLinks}},
	"Pin Messages":               {Lacks: []chat.Permission{chat.PinMessages}},
}

func (w *world) doBehind(b chat.Barriers, command string, options ...string) *answers {
	req := w.request("ref", command, options...)
	req.Barriers = b
	return w.handle(req)
}

// dmsToReferee is the text of each, and forgets all that was sent.
func (w *world) dmsToReferee() (texts []string) {
	for _, s := range w.sent {
		if s.to == "ref" {
			texts = append(texts, s.Text.Plain())
		}
	}
	w.sent = nil
	return texts
}

func TestStartingATableSaysPrivatelyWhatTheBotCannotDo(t *testing.T) {
	for cure, barriers := range cures {
		got := newWorld(t).doBehind(barriers, "table start")
		if len(got.public) != 1 || len(got.private) != 1 || !strings.Contains(got.private[0].Text.Plain(), cure) {
			t.Errorf("%s: got %+v", cure, got)
		}
	}
	if got := newWorld(t).do("ref", "table start"); len(got.private) > 0 {
		t.Errorf("with nothing in the way, got %+v", got.private)
	}
}

func TestAPinThatCannotWorkSaysWhyAtOnce(t *testing.T) {
	for cure, barriers := range cures {
		w := newWorld(t)
		w.seat()
		if got := w.doBehind(barriers, "table status", "pin", "true"); !got.says(cure) {
			t.Errorf("%s: got %+v", cure, got)
		}
		w.wait(time.Minute)
		posted := len(w.sent) > 0
		if posted != barriers.CanPost() || len(w.dmsToReferee()) > 0 {
			t.Errorf("%s: the status was posted: %v, or the referee was told twice", cure, posted)
		}
	}
}

func TestAPinThatFailsLaterTellsTheRefereeOnce(t *testing.T) {
	w := newWorld(t)
	w.seat()
	told := func(want ...string) {
		t.Helper()
		w.do("ref", "damage", "who", "Toku", "amount", "1")
		w.wait(time.Minute)
		got := w.dmsToReferee()
		if len(got) != len(want) || len(want) > 0 && !strings.Contains(got[0], want[0]) {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
	w.do("ref", "table status", "pin", "true")
	told("couldn’t pin it")
	told()
	w.failing["general"] = chat.Blocked{Barriers: chat.Barriers{NotInThread: true}}
	told("I am not a member of this private thread")
	told()
}

func TestAPostThatFailsNamesItsCure(t *testing.T) {
	for cure, failure := range map[string]error{
		"I am not a member of this private thread: @mention me": chat.Blocked{Barriers: chat.Barriers{NotInThread: true}},
		"In a private thread, @mention me":                      chat.ErrForbidden,
		"That channel is gone":                                  chat.ErrNoChannel,
	} {
		w := newWorld(t)
		w.seat()
		w.failing["general"] = failure
		w.Handle(t.Context(), w.request("ref", "damage", "who", "Toku", "amount", "1"), &answers{fail: chat.ErrUnreachable})
		w.wait(time.Minute)
		if got := w.dmsToReferee(); len(got) != 1 || !strings.Contains(got[0], cure) {
			t.Errorf("got %q, want %q", got, cure)
		}
	}
}

// simplifying shows every message as if Discord had first refused it.
type simplifying struct{ answers }

func (s *simplifying) Reply(ctx context.Context, m chat.Message, private bool) error {
	chat.NoteSimplified(ctx)
	return s.answers.Reply(ctx, m, private)
}

func TestAnActionWhoseReplyHadTroubleIsNotLoggedAsDone(t *testing.T) {
	for outcome, responder := range map[string]chat.Responder{
		"done":        &answers{},
		"simplified":  &simplifying{},
		"undelivered": &answers{fail: chat.ErrUnsendable},
	} {
		w := newWorld(t)
		w.seat()
		w.Bot.Log = zerolog.New(&w.log)
		w.Handle(t.Context(), w.request("ana", "sheet"), responder)
		if !strings.Contains(w.log.String(), `"outcome":"`+outcome+`"`) {
			t.Errorf("want %s in %s", outcome, w.log.String())
		}
	}
}
