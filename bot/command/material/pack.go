package material

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/content/table"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
	"oddbot/rules/words"
)

var (
	packFileOption  = action.FileOption("file", "An adventure, monsters or random tables: Markdown, text, CSV, TOML, Watabou or Foundry")
	packOption      = action.LineOption("name", "Which pack").Suggesting(func(a *action.Action, typed string) []chat.Choice { return packs(a).Suggest(typed) })
	tableNameField  = action.NameOption("name", "What to call it").Unlisted()
	rowsField       = action.ProseOption("rows", "One row on each line, such as: 1-3 Rats", action.MaxPaste).Unlisted()
	eventByOption   = action.ChoiceOption("by", "Which travel table", travel.Modes...)
	eventRowsOption = action.LineOption("rows", "Which of its d20 results to replace, such as 3, 7, 11")
)

func packCommands() []action.Command {
	return []action.Command{
		{Name: "pack add", Help: "Upload an adventure, or your own monsters and tables", For: action.Referees, Options: []action.AnyOption{packFileOption.Required()}, Run: addPack},
		{Name: "pack paste", Help: "Paste a random table", For: action.Referees, Options: []action.AnyOption{tableNameField, rowsField}, Run: pasteTable},
		{Name: "pack event", Help: "Put one of your tables in place of some travel events", For: action.Referees, Run: addEvent,
			Options: []action.AnyOption{tableOption.Required(), eventByOption.Required(), eventRowsOption.Required()}},
		{Name: "pack list", Help: "See the packs that you have uploaded", For: action.Referees, Options: []action.AnyOption{action.PageOption}, Run: listPacks},
		{Name: "pack remove", Help: "Remove a pack; what is already in play stays", For: action.Referees, Options: []action.AnyOption{packOption.Required()}, Run: removePack},
		{Name: "pack template", Help: "Get an example pack to start from", For: action.Referees, Run: func(a *action.Action) error {
			a.ToUser("Edit this in any text editor, and upload it with `/pack add`.")
			a.Private.Files = []chat.File{{Name: "pack.toml", Data: content.Template}}
			return nil
		}},
		action.Control(action.Referees, askForPack),
		action.Control(action.Referees, keepHeld),
		action.Control(action.Referees, readAloud),
	}
}

func packs(a *action.Action) action.Picker[content.Pack] {
	return action.Picker[content.Pack]{
		Things: a.KnownLibrary().Packs, Unknown: "There is no pack called “%s”. /pack list shows them.",
		Name: func(p content.Pack) string { return p.Name }, Note: content.Pack.Summary,
	}
}

func askForPack(a *action.Action, _ call.AskForPack) error {
	form := a.OpenForm("Add a pack", chat.Lasting, call.AddPack{}, packFileOption.Field("File", ""))
	form.Text = "Only referees see what is in a pack."
	return nil
}

func pasteTable(a *action.Action) error {
	if !rowsField.Given(a) {
		a.OpenForm("Paste a random table", chat.Lasting, call.PasteTable{}, tableNameField.Field("Name", ""), rowsField.Field("Rows", "").Long())
		return nil
	}
	tables, err := table.Read(tableNameField.Of(a), rowsField.Of(a))
	if len(tables) == 1 {
		tables[0].Name = cmp.Or(tableNameField.Of(a), tables[0].Name)
	}
	if err := cmp.Or(err, dice.CheckLoops(tables, a.Library().Table)); err != nil {
		return action.AsRefusal(err)
	}
	return AddToPasted(a, content.Pack{Tables: tables})
}

func addEvent(a *action.Action) error {
	table, err := randomTable(a)
	if err != nil {
		return err
	}
	row := travel.Row{Name: "On the Way", By: eventByOption.Of(a), Table: table.Name} // players see the name, and the table's is secret
	for _, word := range strings.FieldsFunc(eventRowsOption.Of(a), func(r rune) bool { return strings.ContainsRune(",; ", r) }) {
		n, err := strconv.Atoi(word)
		if err != nil {
			return check.Refusal("List the rows as numbers: 3, 7, 11.")
		}
		row.Rows = append(row.Rows, n)
	}
	return keep(a, content.Pack{Name: words.Clip(string(row.By)+": "+table.Name, check.MaxName), Events: []travel.Row{row}}, call.KeepPack{})
}

func listPacks(a *action.Action) error {
	var lines []chat.Text
	for _, p := range packs(a).Things {
		lines = append(lines, chat.Textf("**%s**: %s", p.Name, p.Summary()))
		for names := range slices.Chunk(p.Names(), 10) {
			lines = append(lines, chat.Escape(strings.Join(names, ", ")))
		}
	}
	if len(lines) == 0 {
		return check.Refusal("This table has no packs. /pack add uploads one, and /pack template shows how to write one.")
	}
	a.Send(a.Pages(view.Cards(chat.Card{Tone: chat.Secret, Title: "🔒 Your packs"}, lines)))
	return nil
}

func removePack(a *action.Action) error {
	gone, err := packs(a).One(a, packOption)
	if err != nil {
		return err
	}
	if err := a.Confirm("Remove", chat.Textf("Remove **%s**, with its %s? `/undo` won’t bring it back.", gone.Name, gone.Summary())); err != nil {
		return err
	}
	a.ToReferee("Removed the pack **%s**.", gone.Name)
	return a.Draft.SetPacks(packs(a).Where(func(p content.Pack) bool { return p.Name != gone.Name }).Things)
}

// Bestiary is empty for a player, even at a table that has no referee yet.
func Bestiary(a *action.Action) action.Picker[*content.Entry[odd.Monster]] {
	p := action.FromShelf(a.Library().Monsters, "The bestiary has no “%s”. Give its stats, or pick a similar name.")
	if a.KnowsSecrets() {
		p.Note = func(e *content.Entry[odd.Monster]) string { return string(e.Thing.HP) + " HP" }
	}
	if !a.IsReferee() {
		p.Things = nil
	}
	return p
}
