package discord

import (
	"testing"

	"oddbot/bot/chat"
	"oddbot/bot/discord/discordtest"
)

func TestAskOpensAForm(t *testing.T) {
	r := online(t)
	c := r.ask(command("edit"))
	must(t, c.Ask(c.ctx, chat.Form{Title: "Edit", Control: chat.Control{CustomID: "f"}, Text: "Read me", Fields: []chat.Field{
		{Option: "notes", Label: "Notes", Hint: "Anything", Value: "old", Paragraph: true, Optional: true},
		{Option: "who", Label: "Who", Value: "b", Several: true, Optional: true, Choices: []chat.Choice{{Label: "A", Value: "a"}, {Label: "B", Value: "b"}}},
		{Option: "hidden", Type: chat.FlagOption, Label: "Hidden", Value: "true"},
		{Option: "file", Type: chat.FileOption, Label: "File"},
	}}))
	r.sent("/callback", `{"type":9,"data":{"custom_id":"f","title":"Edit","components":[
		{"type":10,"content":"Read me"},
		{"type":18,"label":"Notes","description":"Anything","component":{"type":4,"custom_id":"notes","style":2,"value":"old","required":false}},
		{"type":18,"label":"Who","component":{"type":3,"custom_id":"who","min_values":0,"max_values":2,"required":false,
			"options":[{"label":"A","value":"a"},{"label":"B","value":"b","default":true}]}},
		{"type":18,"label":"Hidden","component":{"type":23,"custom_id":"hidden","default":true}},
		{"type":18,"label":"File","component":{"type":19,"custom_id":"file","required":true}}]}}`)
}

func TestAFormComesBackAsOptions(t *testing.T) {
	type object = discordtest.Object
	labelled := func(input object) object { return object{"type": labelComponent, "component": input} }
	r := online(t)
	c := r.ask(discordtest.Interaction{Type: discordtest.TypeSubmission, Data: object{
		"custom_id": "f",
		"components": []object{
			{"type": textDisplayComponent},
			labelled(object{"type": 4, "custom_id": "notes", "value": ""}),
			labelled(object{"type": 3, "custom_id": "who", "values": []string{"a", "b"}}),
			labelled(object{"type": checkboxComponent, "custom_id": "hidden", "value": false}),
			labelled(object{"type": fileUploadComponent, "custom_id": "file", "values": []string{"7"}}),
		},
		"resolved": object{"attachments": object{"7": object{"filename": "pack.toml", "size": 5, "url": r.Host("small", []byte("words"))}}},
	}})
	equal(t, c.Call.Args, chat.Args{"notes": "", "who": "a,b", "hidden": "false", "file": "pack.toml"})
	equal(t, c.Upload, &chat.Upload{Name: "pack.toml", Data: []byte("words")})
}
