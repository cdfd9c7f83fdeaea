package discord

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"oddbot/bot/chat"
	"oddbot/bot/discord/discordtest"
)

func object(t *testing.T, text string) (o discordtest.Object) {
	t.Helper()
	must(t, json.Unmarshal([]byte(text), &o))
	return o
}

func TestInteractionsBecomeRequests(t *testing.T) {
	r := online(t)
	ana := chat.User{ID: "1", Name: "user1"}
	for name, test := range map[string]struct {
		fields string
		want   chat.Request
	}{
		"every type of option": {
			`{"data":{"name":"foe","options":[{"type":1,"name":"add","options":[
				{"type":3,"name":"name","value":"Thing \"A\""},{"type":4,"name":"count","value":9007199254740991},
				{"type":5,"name":"hidden","value":true},{"type":6,"name":"for","value":"2"},{"type":6,"name":"by","value":"3"}]}],
				"resolved":{"users":{"2":{"id":"2","username":"ben","global_name":"Ben"},"3":{"id":"3","username":"cy","global_name":"Cy","bot":true}},
				"members":{"2":{"nick":"Benny"},"3":{"nick":null}}}}}`,
			chat.Request{Kind: chat.Command, User: ana, Mentioned: []chat.User{{ID: "2", Name: "Benny"}, {ID: "3", Name: "Cy", Bot: true}}, Call: chat.Call{
				Command: "foe add", Args: chat.Args{"name": `Thing "A"`, "count": "9007199254740991", "hidden": "true", "for": "2", "by": "3"},
			}},
		},
		"a number being typed": {
			`{"type":4,"data":{"name":"save","options":[{"type":4,"name":"rolled","value":"1x","focused":true},{"type":6,"name":"for","value":"2"}]}}`,
			chat.Request{Kind: chat.Completion, User: ana, Focus: "rolled", Call: chat.Call{Command: "save", Args: chat.Args{"rolled": "1x", "for": "2"}}},
		},
		"a pick from a message with unknown components": {
			`{"type":3,"data":{"custom_id":"m","component_type":3,"values":["a","b"]},"message":{"id":"5","components":[{"type":17}]}}`,
			chat.Request{Kind: chat.Press, User: ana, CustomID: "m", Picked: []string{"a", "b"}},
		},
		"a form": {
			`{"type":5,"data":{"custom_id":"f","components":[{"type":1,"components":[{"type":4,"custom_id":"name","value":"Uma"}]},
				{"type":1,"components":[{"type":4,"custom_id":"notes","value":""}]}]}}`,
			chat.Request{Kind: chat.Submission, User: ana, CustomID: "f", Call: chat.Call{Args: chat.Args{"name": "Uma", "notes": ""}}},
		},
		"a manager in a thread": {
			`{"guild_id":"4","member":{"nick":"Ref","permissions":"1208925819614629174706192","user":{"id":"8","username":"r"}},
				"user":null,"channel":{"id":"10","type":11,"parent_id":"6"}}`,
			chat.Request{Kind: chat.Command, User: chat.User{ID: "8", Name: "Ref"}, Manager: true, Guild: "4", Parent: "6"},
		},
		"a member in a private thread": {
			`{"guild_id":"4","member":{"permissions":"1208925819614629174706176","user":{"id":"8","username":"r"}},
				"user":null,"channel":{"id":"10","type":12,"parent_id":"6"}}`,
			chat.Request{Kind: chat.Command, User: chat.User{ID: "8", Name: "r"}, Guild: "4", Parent: "6", PrivateThread: true},
		},
	} {
		t.Run(name, func(t *testing.T) {
			got := r.ask(discordtest.Interaction{Extra: object(t, test.fields)}).Request
			test.want.Channel = "10" // whose category, 9, is never a Parent
			equal(t, got, test.want, cmpopts.IgnoreFields(got, "ID", "Receipt"), cmpopts.EquateEmpty())
		})
	}
}

func TestAThreadsParentIsLookedUpOnceIfItIsLeftOut(t *testing.T) {
	r := online(t)
	bare := discordtest.Interaction{Extra: object(t, `{"channel":{"id":"10","type":11}}`)}

	r.Fail(discordtest.Fault{Match: "GET /channels/10", Status: 403, Code: 50001})
	receive(t, r.Send(bare).Shown)
	r.shows("private: " + string(unknownPlace))

	r.Fail(discordtest.Fault{Match: "GET /channels/10", Status: 200, Body: `{"id":"10","type":11,"parent_id":"6"}`})
	equal(t, r.ask(bare).Parent, "6")
	equal(t, r.ask(bare).Parent, "6")
	equal(t, len(r.Requests("GET /channels/10")), 2)
}

func TestAnUnreadableInteractionIsDropped(t *testing.T) {
	r := online(t)
	r.Send(discordtest.Interaction{Type: 99})
	r.awaitLog("could not be read")
	equal(t, r.ask(command("after")).Call.Command, "after")
}

func withFile(url string, size int) discordtest.Interaction {
	return discordtest.Interaction{Data: discordtest.Object{
		"name": "import", "options": []discordtest.Object{{"type": 11, "name": "file", "value": "3"}},
		"resolved": discordtest.Object{"attachments": discordtest.Object{"3": discordtest.Object{"filename": "pack.toml", "size": size, "url": url}}},
	}}
}

func TestUploadsArriveDownloaded(t *testing.T) {
	r := online(t)
	small := r.Host("small", []byte("words"))
	c := r.ask(withFile(small, 5))
	equal(t, c.Call.Args, chat.Args{"file": "pack.toml"})
	equal(t, c.Upload, &chat.Upload{Name: "pack.toml", Data: []byte("words")})

	for name, test := range map[string]struct {
		upload discordtest.Interaction
		want   error
	}{
		"too large":            {withFile(small, chat.MaxUpload+1), errTooLarge},
		"larger than declared": {withFile(r.Host("large", make([]byte, chat.MaxUpload+1)), 5), errTooLarge},
		"expired":              {withFile(r.URL+"/files/gone", 5), errNoDownload},
	} {
		if got := r.ask(test.upload).Upload; !errors.Is(got.Err, test.want) || got.Data != nil {
			t.Errorf("%s: got %d bytes and %v, want %v", name, len(got.Data), got.Err, test.want)
		}
	}
}

func TestDownloadsQueueAndHoldUpNothingElse(t *testing.T) {
	r := online(t)
	release := make(chan struct{})
	r.Fail(discordtest.Fault{Match: "/slow", Times: 99, Hold: release})
	for range maxDownloads + 2 {
		r.Send(withFile(r.URL+"/slow", 5))
	}
	r.awaitRequests("/slow", maxDownloads)
	equal(t, r.ask(command("other")).Call.Command, "other")
	equal(t, len(r.Requests("/slow")), maxDownloads)
	close(release)
	r.awaitRequests("/slow", maxDownloads+2)
}

func TestADownloadThatHangsIsGivenUp(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.waits.download = r.waits.reconnect
	r.run().connected(1).Fail(discordtest.Fault{Match: "/slow", Hold: make(chan struct{})})
	equal(t, errors.Is(r.ask(withFile(r.URL+"/slow", 5)).Upload.Err, errNoDownload), true)
}
