package command

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"oddbot/content/table"
	"oddbot/rules/words"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
)

var (
	packFileOption  = fileOption("file", "A pack, or monsters or random tables as text, Markdown or CSV")
	packOption      = lineOption("name", "Which pack").suggesting(func(a *Action, typed string) []chat.Choice { return a.packs().suggest(typed) })
	tableNameField  = nameOption("name", "What to call it").unlisted()
	rowsField       = proseOption("rows", "A row to a line: 1-3 Rats", maxPaste).unlisted()
	eventByOption   = choiceOption("by", "Which travel table", travel.Modes...)
	eventRowsOption = lineOption("rows", "Which rows of its d20 to replace: 3, 7, 11")
)

func packCommands() []Command {
	return []Command{
		{Name: "pack add", Help: "Upload your own monsters, tables or sites", Referee: true, Options: []AnyOption{packFileOption.required()}, Run: addPack},
		{Name: "pack paste", Help: "Paste a random table", Referee: true, Options: []AnyOption{tableNameField, rowsField}, Run: pasteTable},
		{Name: "pack event", Help: "Put one of your tables in place of some travel events", Referee: true, Run: addEvent,
			Options: []AnyOption{tableOption.required(), eventByOption.required(), eventRowsOption.required()}},
		{Name: "pack list", Help: "What you have uploaded", Referee: true, Run: listPacks},
		{Name: "pack remove", Help: "Remove a pack; what is already in play stays", Referee: true, Options: []AnyOption{packOption.required()}, Run: removePack},
		{Name: "pack template", Help: "An example pack to start from", Referee: true, Run: func(a *Action) error {
			a.tell("Edit this in any text editor, and upload it with `/pack add`.")
			a.private.Files = []chat.File{{Name: "pack.toml", Data: content.Template}}
			return nil
		}},
	}
}

func (a *Action) packs() picker[content.Pack] {
	return picker[content.Pack]{
		things: a.knownLibrary().Packs, unknown: "There is no pack called “%s”. /pack list shows them.",
		name: func(p content.Pack) string { return p.Name }, note: content.Pack.Summary,
	}
}

func (a *Action) keep(p content.Pack) error {
	if err := errors.Join(p.Validate(), a.Draft.SetPacks(a.library().With(p))); err != nil {
		return err
	}
	a.confide("The pack **%s** holds %s.", p.Name, p.Summary())
	return nil
}

// pasted is the pack that gathers what came without a file of its own.
const pasted = "Pasted"

func (a *Action) addToPasted(more content.Pack) error {
	p := content.Pack{Name: pasted}
	if i := slices.IndexFunc(a.library().Packs, func(p content.Pack) bool { return p.Name == pasted }); i >= 0 {
		p = a.library().Packs[i]
	}
	return a.keep(p.Merge(more))
}

func addPack(a *Action) error {
	upload, err := a.upload()
	if err != nil {
		return err
	}
	p, warnings, err := content.ReadUpload(upload.Name, upload.Data, a.library())
	if err != nil {
		return errors.Join(odd.Refusal("Nothing was added."), err)
	}
	// Discord calls every long paste message.txt, so a second one must not push the first out.
	if words.Fold(p.Name) == "message" {
		for n := 1; len(p.Tables) == 1 && words.Fold(p.Tables[0].Name) == "message"; n++ {
			if _, taken := a.library().Table("Table " + strconv.Itoa(n)); !taken {
				p.Tables[0].Name = "Table " + strconv.Itoa(n)
			}
		}
		err = a.addToPasted(p)
	} else {
		err = a.keep(p)
	}
	const most = 10
	a.confide("%s", view.Small(chat.Lines(view.Each(warnings[:min(len(warnings), most)], chat.Escape)...)))
	if len(warnings) > most {
		a.confide("-# …and %s. `oddbot check` lists them all.", words.Count(len(warnings)-most, "more warning"))
	}
	a.offerDraws(p.Tables)
	return err
}

func (a *Action) offerDraws(tables []dice.Table) {
	for _, t := range tables[:min(len(tables), routineButtons)] {
		a.confide("**%s**: %s, %s", t.Name, t.Dice, words.Count(len(t.Rows), "row"))
		a.secret.Buttons = append(a.secret.Buttons, button("Draw: "+t.Name, chat.Again, call("draw", tableOption.is(t.Name))))
	}
}

func pasteTable(a *Action) error {
	if !rowsField.given(a) {
		rows := rowsField.field("Rows", draftOption.of(a))
		rows.Paragraph = true
		a.ask("Paste a random table", chat.Lasting, call("pack paste"), tableNameField.field("Name", tableNameField.of(a)), rows)
		return nil
	}
	tables, err := table.Read(tableNameField.of(a), rowsField.of(a))
	if len(tables) == 1 {
		tables[0].Name = cmp.Or(tableNameField.of(a), tables[0].Name)
	}
	if err := cmp.Or(err, dice.CheckLoops(tables, a.library().Table)); err != nil {
		return fixIt(err, call("pack paste", tableNameField.kept(a), draftOption.is(rowsField.of(a))))
	}
	defer a.offerDraws(tables)
	return a.addToPasted(content.Pack{Tables: tables})
}

func addEvent(a *Action) error {
	table, err := a.randomTable()
	if err != nil {
		return err
	}
	row := travel.Row{Name: "On the Way", By: eventByOption.of(a), Table: table.Name} // players see the name, and the table's is secret
	for _, word := range strings.FieldsFunc(eventRowsOption.of(a), func(r rune) bool { return strings.ContainsRune(",; ", r) }) {
		n, err := strconv.Atoi(word)
		if err != nil {
			return odd.Refusal("List the rows as numbers: 3, 7, 11.")
		}
		row.Rows = append(row.Rows, n)
	}
	return a.keep(content.Pack{Name: words.Clip(string(row.By)+": "+table.Name, odd.MaxName), Events: []travel.Row{row}})
}

func listPacks(a *Action) error {
	var lines []chat.Text
	for _, p := range a.packs().things {
		lines = append(lines, chat.Textf("**%s**: %s", p.Name, p.Summary()))
		for names := range slices.Chunk(p.Names(), 10) {
			lines = append(lines, chat.Escape(strings.Join(names, ", ")))
		}
	}
	if len(lines) == 0 {
		return odd.Refusal("This table has no packs. /pack add uploads one, and /pack template shows how to write one.")
	}
	a.send(a.pages(view.Cards(chat.Card{Title: "Your packs"}, lines), call("pack list")))
	return nil
}

func removePack(a *Action) error {
	gone, err := a.packs().one(a, packOption)
	if err != nil {
		return err
	}
	if err := a.confirm("Remove", chat.Textf("Remove **%s**, with its %s? `/undo` won’t bring it back.", gone.Name, gone.Summary())); err != nil {
		return err
	}
	a.confide("Removed the pack **%s**.", gone.Name)
	return a.Draft.SetPacks(a.packs().where(func(p content.Pack) bool { return p.Name != gone.Name }).things)
}
