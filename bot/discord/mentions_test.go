package discord

import (
	"encoding/json"
	"strings"
	"testing"

	"oddbot/bot/chat"
	"oddbot/bot/discord/discordtest"
)

func TestTheNamesOfCommandsCanBeTapped(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.specs = []chat.Spec{{Name: "save", Help: "Save"}, {Name: "foe", Help: "Foes", Subs: []chat.Spec{{Name: "add", Help: "Add"}}}}
	r.run().awaitLog("registered")
	full := "`/save`" + chat.Text(strings.Repeat(".", chat.MaxContent-10))
	for written, want := range map[chat.Text]chat.Text{
		"Try `/save` or `/foe add`.":     "Try </save:900> or </foe add:901>.",
		"`/foe` `/dance` `/save who:Al`": "`/foe` `/dance` `/save who:Al`",
		chat.Escape("I typed `/save`"):   chat.Escape("I typed `/save`"),
		full:                             full,
	} {
		_, err := r.client.Post(t.Context(), "10", chat.Message{Text: written}, "")
		must(t, err)
		var sent messageBody
		must(t, json.Unmarshal([]byte(r.newest().JSON), &sent))
		equal(t, sent.Content, want)
	}
}
