package discord

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"oddbot/bot/chat"
)

func TestAMessageCommandBringsItsMessage(t *testing.T) {
	ben := chat.User{ID: "2", Name: "ben"}
	for name, c := range map[string]struct {
		message   string
		want      chat.Target
		mentioned []chat.User
	}{
		"a person's": {
			`{"author":{"id":"2","username":"ben"},"content":"ask <@3>","embeds":[{"type":"article","title":"A preview"}],
				"mentions":[{"id":"3","username":"cy"},{"id":"4","bot":true}]}`,
			chat.Target{Author: ben, Text: "ask <@3>"}, []chat.User{ben, {ID: "3", Name: "cy"}},
		},
		"a private card": {
			`{"author":{"id":"4","bot":true},"flags":64,"embeds":[{"type":"rich","title":"Hall","description":"It is dark."}]}`,
			chat.Target{Author: chat.User{ID: "4", Bot: true}, Text: "Hall\nIt is dark.", Private: true}, nil,
		},
	} {
		var i interaction
		must(t, json.Unmarshal([]byte(`{"type":2,"data":{"type":3,"name":"Keep","target_id":"9","resolved":{"messages":{"9":`+c.message+`}}}}`), &i))
		r, _ := i.request()
		if diff := cmp.Diff(&c.want, r.Target) + cmp.Diff(c.mentioned, r.Mentioned); diff != "" || r.Kind != chat.OnMessage {
			t.Errorf("%s: kind %d %s", name, r.Kind, diff)
		}
	}
}
