package bot

import (
	"bytes"
	"os"
	"strings"
	"testing"
	"time"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
	"oddbot/store"
)

// onDisk reports whether the words are anywhere in the file, free pages included.
func (w *world) onDisk(words string) bool {
	file, err := os.ReadFile(w.path)
	if err != nil {
		w.Fatal(err)
	}
	return bytes.Contains(file, []byte(words))
}

// in sends a request from another channel, or with "dm" from the user's DMs.
func (w *world) in(channel chat.ChannelID, req chat.Request) *answers {
	req.Channel = channel
	if channel == "dm" {
		req.Guild = ""
		req.Channel = "dm-" + chat.ChannelID(strings.TrimPrefix(string(req.User.ID), "user-"))
	}
	return w.handle(req)
}

func (w *world) confirmIn(channel chat.ChannelID, req chat.Request) *answers {
	return w.in(channel, w.press(req.User.ID, w.in(channel, req).private[0].Buttons[0]))
}

func TestForgetMeErasesFromEveryTableAndFromTheFile(t *testing.T) {
	w := newWorld(t)
	w.seat()
	w.in("attic", w.request("ref", "table start"))
	w.failing["ref"] = chat.ErrForbidden // so that secrets wait, in the file
	for _, channel := range []chat.ChannelID{"general", "attic", "dm"} {
		renamed := w.request("user-ben", "roll", "dice", "d6")
		renamed.User.Name = "Old_Nickname"
		w.in(channel, renamed)
		w.in(channel, w.request("user-ben", "newchar", "name", "Uthred"))
		w.in(channel, w.request("user-ben", "char edit", "notes", "afraid of geese"))
		w.in(channel, w.request("user-ben", "roll", "dice", "d6", "hidden", "true"))
		w.in(channel, w.request("user-ben", "company found", "name", "Firm"))
	}
	w.in("dm", w.request("user-ben", "note", "text", "a private worry"))
	w.wait(time.Second)
	w.confirmIn("attic", w.request("ref", "table delete"))
	w.do("ref", "table referee", "user", "user-ben", "action", "add")
	w.do("ref", "damage", "who", "Toku", "amount", "1") // a later undo step holds Uthred too
	if !w.onDisk("afraid of geese") || !w.confirm("user-ben", "forgetme").says("What remains") {
		t.Fatal("there was nothing to forget, or it was not confirmed")
	}
	w.wait(time.Second)
	for _, words := range []string{"user-ben", "USER-BEN", "Nickname", "afraid of geese", "a private worry"} {
		if w.onDisk(words) {
			t.Errorf("%q is still in the file", words)
		}
	}
	w.restart()
	if !w.do("ana", "sheet").says("HP 499/500") || !w.do("ana", "journal").says("someone is a co-referee") {
		t.Error("the others' game did not survive")
	}
	if a := w.in("attic", w.request("ref", "table restore")); !a.says("no characters") {
		t.Errorf("the deleted table came back as %+v", a)
	}
}

func TestAForgetMeThatACrashCutShortIsFinished(t *testing.T) {
	w := newWorld(t)
	channels := []chat.ChannelID{"a", "b", "c"}
	for _, channel := range channels {
		w.in(channel, w.request("user-ben", "newchar", "name", "Uthred"))
	}
	// The press is saved, one table is done, and the bot dies.
	err := w.withTable("a", 0, func(d *store.Draft) error {
		d.StartForgetting("user-ben", "Ben")
		return nil
	})
	requests, _ := w.Store.Forgettings()
	if err != nil || w.forgetAt("a", requests[0]) != nil {
		t.Fatal(err)
	}
	w.restart()
	w.in("later", w.request("user-ben", "newchar", "name", "Newcomer"))
	w.wait(time.Second)
	left, _ := w.Store.TablesOf("user-ben")
	requests, _ = w.Store.Forgettings()
	if len(left) != 1 || left[0] != "later" || len(requests) > 0 {
		t.Errorf("he is still at %v, with %d requests open", left, len(requests))
	}
}

func TestForgetMeLeavesTheSoloGameOfSomeoneWhoImportedTheTable(t *testing.T) {
	w := newWorld(t)
	w.seat()
	req := w.request("ref", "table import", "file", "table.json")
	req.Upload = &chat.Upload{Data: w.do("ref", "table export").private[0].Files[0].Data}
	w.confirmIn("dm", req)
	w.in("dm", w.request("ref", "note", "text", "my own plans"))
	for _, c := range []struct {
		who  odd.Player
		kept bool
	}{{"ana", true}, {"ref", false}} {
		w.confirm(c.who, "forgetme")
		if w.in("dm", w.request("ref", "journal")).says("my own plans") != c.kept || w.in("dm", w.request("ref", "sheet", "who", "Toku")).says("HP") {
			t.Errorf("after %s was forgotten, want Toku gone and the solo game kept = %t", c.who, c.kept)
		}
	}
}
