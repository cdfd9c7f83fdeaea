package bot

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"oddbot/bot/chat"
	"oddbot/rules/dice"
)

var errOutage = errors.New("an outage")

func TestAReplayedRequestActsOnceEvenAfterARestart(t *testing.T) {
	w := newWorld(t)
	w.seat()
	req := w.request("ana", "damage", "who", "Toku", "amount", "1")
	w.handle(req)
	again := w.handle(req)
	w.restart()
	if later := w.handle(req); len(again.public)+len(later.public) > 0 || !w.do("ana", "sheet").says("HP 499/500") {
		t.Error("the replay was carried out")
	}
}

func TestAButtonPressedManyTimesAtOnceActsOnce(t *testing.T) {
	w := newWorld(t)
	w.seat()
	reveal := w.do("ref", "roll", "dice", "d20", "hidden", "true").private[0].Buttons[0]
	var revealed atomic.Int32
	var pressing sync.WaitGroup
	for range 10 {
		pressing.Go(func() { revealed.Add(int32(len(w.handle(w.press("ref", reveal)).public))) })
	}
	if pressing.Wait(); revealed.Load() != 1 {
		t.Errorf("it was revealed %d times", revealed.Load())
	}
}

func TestAttacksAtTheSameMomentAllLand(t *testing.T) {
	w := newWorld(t)
	w.seat()
	w.do("ref", "foe add", "name", "Ogre", "stats", "100hp")
	var attacking sync.WaitGroup
	for range 20 {
		attacking.Go(func() { w.do("ana", "attack", "target", "Ogre", "rolled", "2") })
	}
	if attacking.Wait(); !w.do("ref", "sheet", "who", "Ogre").says("HP 60/100") {
		t.Error("some damage was lost")
	}
}

// heldDice keep whoever rolls them waiting.
type heldDice struct {
	release chan struct{}
	rolls   atomic.Int32
}

func (h *heldDice) Roll(dice.Die) int {
	h.rolls.Add(1)
	<-h.release
	return 1
}

func TestAFloodFillsOnlyItsOwnTablesQueue(t *testing.T) {
	w := newWorld(t)
	w.seat()
	held := &heldDice{release: make(chan struct{})}
	w.rolling(held)
	const extra = 10
	refused := make(chan bool, maxQueue+extra)
	for range maxQueue + extra {
		go func() { refused <- w.do("ana", "roll", "dice", "d6").says("too busy") }()
	}
	for range extra {
		if !<-refused {
			t.Fatal("a roll got past the held one")
		}
	}
	elsewhere := w.request("ben", "table start")
	if elsewhere.Channel = "tavern"; !w.handle(elsewhere).says("referee") {
		t.Error("another table was held up")
	}
	close(held.release)
	for range maxQueue {
		if <-refused {
			t.Error("a queued roll was refused")
		}
	}
	if held.rolls.Load() != maxQueue || len(w.locks.queues) > 0 {
		t.Errorf("%d dice were rolled, and %d queues are left", held.rolls.Load(), len(w.locks.queues))
	}
}

func TestAPanicCostsOneAction(t *testing.T) {
	w := newWorld(t)
	w.seat()
	w.Config.Log = zerolog.New(&w.log)
	w.rolling(dice.Scripted(20)) // and nothing for the harm that follows
	a := w.do("ana", "save", "ability", "STR", "on_fail", "d6", "reason", "a private matter")
	if len(a.public) > 0 || !a.says("Sorry") || !w.do("ana", "sheet").says("HP 500/500") {
		t.Errorf("got %+v", a)
	}
	for _, want := range []string{`"table":"general"`, `"command":"save"`, `"outcome":"failed"`, `"duration"`, "no scripted face"} {
		if !strings.Contains(w.log.String(), want) || strings.Contains(w.log.String(), "private matter") {
			t.Errorf("the log lacks %s, or has a player's words: %s", want, w.log.String())
		}
	}
}

func TestTheLogTellsAQuestionFromARefusal(t *testing.T) {
	w := newWorld(t)
	w.seat()
	w.Config.Log = zerolog.New(&w.log)
	for command, want := range map[string]string{"sheet": "done", "forgetme": "asked", "luck": "refused"} {
		w.log.Reset()
		if w.do("ana", command); !strings.Contains(w.log.String(), `"outcome":"`+want+`"`) {
			t.Errorf("/%s was not logged as %s: %s", command, want, w.log.String())
		}
	}
}

func TestWhatCannotBeSavedIsNotShown(t *testing.T) {
	w := newWorld(t)
	w.seat()
	w.rolling(closingDice{w})
	if a := w.do("ana", "save", "ability", "STR"); len(a.public) > 0 || !a.says("couldn’t save") {
		t.Errorf("got %+v", a)
	}
}

// closingDice take the database away in the middle of an action.
type closingDice struct{ *world }

func (c closingDice) Roll(dice.Die) int {
	c.Store.Close()
	return 1
}

func TestALostReplyIsPostedOnceFromTheOutbox(t *testing.T) {
	w := newWorld(t)
	w.seat()
	lose := func(receipt string) {
		req := w.request("ana", "roll", "dice", "d6")
		req.Receipt = receipt
		w.Handle(context.Background(), req, &answers{fail: errOutage})
	}
	lose("never arrived")
	lose("arrived after all")
	w.receipts, w.failing["general"] = []string{"arrived after all"}, errOutage
	w.wait(0)
	w.restart()
	w.wait(time.Minute)
	delete(w.failing, "general")
	w.wait(time.Hour)
	w.restart()
	if w.wait(time.Hour); !slices.Equal(w.sentTo(), []string{"general"}) {
		t.Error("the roll was not posted exactly once")
	}
}

func TestASecretGoesToWhoeverIsRefereeWhenItIsSent(t *testing.T) {
	w := newWorld(t)
	w.seat()
	w.failing["ref"] = errOutage
	w.do("ana", "roll", "dice", "d20", "hidden", "true")
	w.wait(0)
	w.do("ref", "table referee", "user", "ben")
	w.wait(time.Minute)
	if !slices.Equal(w.sentTo(), []string{"general", "ben"}) { // the first says that a hidden roll was made
		t.Error("the secret did not go to the new referee alone")
	}
}

func TestOneTablesTroubleHoldsUpNoOthersLetters(t *testing.T) {
	w := newWorld(t)
	w.failing["general"] = errOutage
	for _, channel := range []chat.ChannelID{"general", "tavern"} {
		req := w.request("ana", "roll", "dice", "d6")
		req.Channel = channel
		w.Handle(context.Background(), req, &answers{fail: errOutage})
	}
	if w.wait(0); !slices.Equal(w.sentTo(), []string{"tavern"}) {
		t.Error("the tavern's roll was not posted")
	}
}

func TestWhatCannotBePostedIsHandedBackWithTheReason(t *testing.T) {
	w := newWorld(t)
	w.seat()
	w.do("ref", "luck", "question", "Is it deep?")
	reveal := w.press("ref", w.sent[0].Buttons[0])
	reveal.Guild, reveal.Channel, w.sent, w.failing["general"] = "", "dm", nil, chat.ErrForbidden
	if a := w.handle(reveal); !a.says("Send Messages") || !a.says("Is it deep?") {
		t.Errorf("got %+v", a)
	}
	w.do("ref", "save", "ability", "STR", "who", "everyone")
	if w.wait(25 * time.Hour); !slices.Equal(w.sentTo(), []string{"ref"}) {
		t.Error("the referee did not get what the deadline rolled")
	}
}

func TestThePinnedStatusOutlivesAMissingPermissionAndEndsWithItsChannel(t *testing.T) {
	w := newWorld(t)
	w.seat()
	hurt := func(failure error) int {
		w.failing["general"] = failure
		w.do("ana", "damage", "who", "Toku", "amount", "1")
		w.wait(time.Minute)
		return len(slices.DeleteFunc(w.sentTo(), func(to string) bool { return to != "general" }))
	}
	w.do("ref", "table status", "pin", "true")
	if got := []int{hurt(nil), hurt(chat.ErrForbidden), hurt(nil), hurt(chat.ErrNoChannel), hurt(nil)}; !slices.Equal(got, []int{1, 0, 1, 0, 0}) {
		t.Errorf("got %v writes", got)
	}
}

func TestABotCannotBeMadeReferee(t *testing.T) {
	w := newWorld(t)
	w.seat()
	req := w.request("ref", "table referee", "user", "oddbot")
	req.Mentioned = []chat.User{{ID: "oddbot", Name: "oddbot", Bot: true}}
	a := w.handle(req)
	table, err := w.Store.Table("general")
	if err != nil || table.Seated("oddbot") || !a.says("is a bot") {
		t.Errorf("the seats are %v, after %+v (%v)", table.Referees, a, err)
	}
}
