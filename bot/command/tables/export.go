package tables

import (
	"strconv"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/view/desk"
	"oddbot/rules/words"
	"oddbot/store"
	"oddbot/store/export"
)

var (
	tableFileOption = action.FileOption("file", "A file from /table export")
	keptFileOption  = action.CarriedOption[string]("kept")
)

func exportCommands() []action.Command {
	return []action.Command{
		{Name: "table export", Help: "Get the whole game as a file, secrets and all", For: action.Referees, Run: exportTable},
		{Name: "table import", Help: "Replace this table's game with one from a file", For: action.Referees, Options: []action.AnyOption{tableFileOption.Required(), keptFileOption}, Run: importTable},
	}
}

func exportTable(a *action.Action) error {
	out, err := a.Draft.Export(a.User, chat.MaxUpload)
	if err != nil {
		return err
	}
	text := chat.Text("Here is the whole table. It holds every secret, so keep it to yourself. `/table import` restores it on any server.")
	if len(out.Files) > 1 {
		text = chat.Lines(text, chat.Textf("It is in %d parts. Import part 1 first, and then each of the others.", len(out.Files)))
	}
	if out.Withheld > 0 {
		text = chat.Lines(text, chat.Textf("It leaves out %s by other people. Those are theirs alone, and go in their own exports.",
			words.Count(out.Withheld, "hidden roll")))
	}
	a.SendFiles(chat.Message{Text: text}, "table", out.Files, func(file []byte) string {
		if export.Compressed(file) {
			return ".json.gz"
		}
		return ".json"
	})
	return nil
}

func importTable(a *action.Action) error {
	data, err := importedFile(a)
	if err != nil {
		return err
	}
	file, err := store.ReadImport(data)
	if err != nil {
		return err
	}
	a.NoStep = true
	a.Outcome.Durable = true
	if file.Continues() {
		return importPart(a, file)
	}
	if !keptFileOption.Given(a) {
		a.Call = a.Again(keptFileOption.Is(a.Draft.KeepFile(data)))
	}
	if err := a.Confirm("Import", chat.Textf("**The file has** %s, and %s.\n**It replaces** %s, and the whole journal.\n"+
		"For %s, `/table restore` can bring those back. The referee stays the same.",
		desk.Contents(file.Game, file.Packs), journalOf(file), thisTable(a), days(a.Grace))); err != nil {
		return err
	}
	if err := a.Draft.Import(file); err != nil {
		return err
	}
	if a.IsSolo() {
		a.Table.Owner = a.User
	}
	announceInChannel(a)
	a.ShowTable(chat.Message{Text: chat.Textf("%s has imported a game to this table. `/table status` shows the party.", a.Request.User.Name)})
	askForParts(a)
	return nil
}

// importedFile is the upload, or the copy of it that waited for the press.
func importedFile(a *action.Action) ([]byte, error) {
	if !keptFileOption.Given(a) {
		upload, err := a.Upload()
		if err != nil {
			return nil, err
		}
		return upload.Data, nil
	}
	data := a.Draft.TakeFile(keptFileOption.Of(a))
	if len(data) == 0 {
		return nil, action.ErrPassed
	}
	return data, nil
}

func journalOf(file *store.Imported) string {
	if file.Part != nil {
		return "a journal that goes on in its other parts"
	}
	return words.Count(file.Entries, "journal entry", "journal entries")
}

// importPart only adds, and so does not ask.
func importPart(a *action.Action, file *store.Imported) error {
	if err := a.Draft.Continue(file); err != nil {
		return err
	}
	a.ToUser("Part %d is imported.", file.Part.Number)
	if a.Table.Awaited == nil {
		a.ToUser("The table is now whole.")
	}
	askForParts(a)
	return nil
}

func askForParts(a *action.Action) {
	if a.Table.Awaited == nil {
		return
	}
	var parts []string
	for _, n := range a.Table.Awaited.Parts {
		parts = append(parts, "part "+strconv.Itoa(n))
	}
	a.ToUser("Its journal and sites are not all here yet. Use `/table import` with %s.", words.List(parts, "and"))
}
