package tables

import (
	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/words"
	"oddbot/store"
)

var (
	tableFileOption = action.FileOption("file", "A file from /table export")
	fileDataOption  = action.CarriedOption[string]("data")
)

func exportCommands() []action.Command {
	return []action.Command{
		{Name: "table export", Help: "Get the whole game as a file, secrets and all", For: action.Referees, Run: exportTable},
		{Name: "table import", Help: "Replace this table's game with one from a file", For: action.Referees, Options: []action.AnyOption{tableFileOption.Required(), fileDataOption}, Run: importTable},
	}
}

func exportTable(a *action.Action) error {
	file, whole, err := a.Draft.Export(a.User, chat.MaxUpload)
	if err != nil {
		return err
	}
	a.ToUser("Here is the whole table. It holds every secret, so keep it to yourself. `/table import` restores it on any server.")
	if !whole {
		a.ToUser("The journal was too long to fit, so its oldest entries are left out.")
	}
	a.Private.Files = []chat.File{{Name: "table.json", Data: file}}
	return nil
}

func importTable(a *action.Action) error {
	// The link to an upload does not last, so the file waits with the button.
	if !fileDataOption.Given(a) {
		upload, err := a.Upload()
		if err != nil {
			return err
		}
		a.Call = a.Again(fileDataOption.Is(string(upload.Data)))
	}
	file, err := store.ReadExport([]byte(fileDataOption.Of(a)))
	if err != nil {
		return err
	}
	if err := a.Confirm("Import", chat.Textf("**The file has** %s, and %s.\n**It replaces** %s, and the whole journal.\n"+
		"`/undo` won’t bring those back, but `/table export` keeps a copy. The referee stays the same.",
		view.Contents(file.Game, len(file.Packs)), words.Count(len(file.Journal), "journal entry", "journal entries"),
		view.Contents(a.Game, len(a.Library().Packs)))); err != nil {
		return err
	}
	a.NoStep, a.Outcome.Durable = true, true
	a.ShowTable(chat.Message{Text: chat.Textf("%s has imported a game to this table. `/table status` shows the party.", a.Request.User.Name)})
	return a.Draft.Import(file)
}
