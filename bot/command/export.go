package command

import (
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/words"
	"oddbot/store"
)

var (
	tableFileOption = fileOption("file", "A file from /table export")
	fileDataOption  = carried[string]("data")
)

func exportCommands() []Command {
	return []Command{
		{Name: "table export", Help: "Get the whole game as a file, secrets and all", Referee: true, Run: exportTable},
		{Name: "table import", Help: "Replace this table's game with one from a file", Referee: true, Options: []AnyOption{tableFileOption.required()}, Run: importTable},
	}
}

func exportTable(a *Action) error {
	file, whole, err := a.Draft.Export(a.user, chat.MaxUpload)
	if err != nil {
		return err
	}
	a.tell("Here is the whole table. It holds every secret, so keep it to yourself. `/table import` restores it on any server.")
	if !whole {
		a.tell("The journal was too long to fit, so its oldest entries are left out.")
	}
	a.private.Files = []chat.File{{Name: "table.json", Data: file}}
	return nil
}

func importTable(a *Action) error {
	// The link to an upload does not last, so the file waits with the button.
	if !fileDataOption.given(a) {
		upload, err := a.upload()
		if err != nil {
			return err
		}
		a.Call = with(a.Call, fileDataOption.is(string(upload.Data)))
	}
	file, err := store.ReadExport([]byte(fileDataOption.of(a)))
	if err != nil {
		return err
	}
	if err := a.confirm("Import", chat.Textf("**The file has** %s, and %s.\n**It replaces** %s, and the whole journal.\n"+
		"`/undo` won’t bring those back, but `/table export` keeps a copy. The referee stays the same.",
		view.Contents(file.Game, len(file.Packs)), words.Count(len(file.Journal), "journal entry", "journal entries"),
		view.Contents(a.game, len(a.library().Packs)))); err != nil {
		return err
	}
	a.noStep, a.outcome.Durable = true, true
	a.show(chat.Message{Text: chat.Textf("%s has imported a game to this table. `/table status` shows the party.", a.Request.User.Name)})
	return a.Draft.Import(file)
}
