package bot

import (
	"slices"
	"testing"
	"time"

	"oddbot/bot/chat"
)

const day = 24 * time.Hour

func everyShard(chat.GuildID) bool { return true }

func TestADeletedTableIsErasedAfterItsGraceOrAtOnce(t *testing.T) {
	for forGood, kept := range map[string]time.Duration{"false": 29 * day, "true": 0} {
		w := newWorld(t)
		w.seat()
		w.do("ref", "expedition start", "site", "Iron Coral")
		w.do("ref", "note", "text", "the butler did it")
		w.wait(0)
		if w.do("ana", "table delete").says("deletes") || !w.confirmIn("general", w.request("ref", "table delete", "for_good", forGood)).says("deleted") {
			t.Fatal("the wrong one could delete it")
		}
		w.do("ben", "newchar", "name", "Successor")
		w.wait(kept)
		if kept > 0 {
			if !w.onDisk("butler") {
				t.Error("it went early")
			}
			w.wait(2 * day)
		}
		for _, words := range []string{"Toku", "butler", "Jaw Trap"} {
			if w.onDisk(words) {
				t.Errorf("for_good:%s: %q is still in the file", forGood, words)
			}
		}
		if !w.do("ben", "journal").says("Successor") {
			t.Error("the channel's next table went with it")
		}
	}
}

func TestAServersDataOutlivesTheBotsRemovalByTheGracePeriod(t *testing.T) {
	for name, c := range map[string]struct {
		happen func(*world)
		erased bool
	}{
		"removed":               {func(w *world) { w.Left("guild") }, true},
		"removed while offline": {func(w *world) { w.Serving(everyShard, nil) }, true},
		"its channel deleted":   {func(w *world) { w.ChannelDeleted("general") }, true},
		"invited back":          {func(w *world) { w.Left("guild"); w.Joined("guild") }, false},
		"listed, in an outage":  {func(w *world) { w.Serving(everyShard, []chat.GuildID{"guild"}) }, false},
		"on another shard":      {func(w *world) { w.Serving(func(chat.GuildID) bool { return false }, nil) }, false},
		"not yet heard of anew": {func(w *world) { w.Left("guild"); w.restart() }, false},
		"played after all":      {func(w *world) { w.Left("guild"); w.do("ana", "sheet") }, false},
	} {
		w := newWorld(t)
		w.seat()
		c.happen(w)
		w.wait(0)
		w.wait(29 * day)
		if !w.onDisk("Toku") {
			t.Errorf("%s: it went early", name)
		}
		w.wait(2 * day)
		if w.onDisk("Toku") == c.erased {
			t.Errorf("%s: want erased = %t", name, c.erased)
		}
	}
}

func TestAServerWithNoBotMemberKeepsItsTablesWhileItPlays(t *testing.T) {
	w := newWorld(t)
	w.Serving(everyShard, nil)
	w.seat()
	for range 3 {
		w.restart()
		w.Serving(everyShard, nil)
		w.wait(200 * day)
		if !w.do("ana", "sheet").says("HP") {
			t.Fatal("it was erased between two sessions")
		}
	}
	w.wait(memberlessGrace + day)
	if w.onDisk("Toku") {
		t.Error("it is kept for ever")
	}
}

func TestADeletedChannelsRefereeIsToldAndCanRestoreItsTable(t *testing.T) {
	listed := func(w *world) { w.Serving(everyShard, []chat.GuildID{"guild"}) }
	for name, c := range map[string]struct {
		answer error // to a question about the channel
		happen func(*world)
		gone   bool
	}{
		"seen":              {nil, func(w *world) { w.ChannelDeleted("general") }, true},
		"while offline":     {chat.ErrNoChannel, listed, true},
		"only out of sight": {chat.ErrForbidden, listed, false},
		"an outage":         {errOutage, listed, false},
	} {
		w := newWorld(t)
		w.seat()
		w.failing["general"] = c.answer
		w.restart()
		c.happen(w)
		w.wait(time.Second)
		w.wait(time.Second)
		told := len(w.sent) == 1 && (&answers{private: []chat.Message{w.sent[0].Message}}).says("Toku") && slices.Equal(w.sentTo(), []string{"ref"})
		stranger := w.in("tavern", w.request("ana", "table restore")).says("has restored")
		w.in("tavern", w.request("ref", "table restore"))
		restored := w.in("tavern", w.request("ana", "sheet")).says("HP 500/500")
		if told != c.gone || restored != c.gone || stranger {
			t.Errorf("%s: told %t, restored %t, by a player %t", name, told, restored, stranger)
		}
		w.wait(40 * day)
		if !w.onDisk("Toku") {
			t.Errorf("%s: a table in play was erased", name)
		}
	}
}
