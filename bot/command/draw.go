package command

import (
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/dice"
)

var tableOption = lineOption("table", "Which random table").suggesting(suggestTables)

func drawCommands() []Command {
	return []Command{
		{Name: "draw", Help: "Roll on a random table", Options: []AnyOption{tableOption.required(), hiddenOption.about("A referee's draw is hidden unless this is false")}, Run: draw},
	}
}

func suggestTables(a *Action, typed string) []chat.Choice {
	return shelved(a.knownLibrary().Tables, "").suggest(typed)
}

func (a *Action) randomTable() (dice.Table, error) {
	entry, err := shelved(a.knownLibrary().Tables, "You know of no table called “%s”. The referee adds them with /pack paste or /pack add.").one(a, tableOption)
	if err != nil {
		return dice.Table{}, err
	}
	return entry.Thing, nil
}

func draw(a *Action) error {
	table, err := a.randomTable()
	if err != nil {
		return err
	}
	drawn, err := table.Draw(a.scene, a.knownLibrary().Table)
	if err != nil {
		return err
	}
	text := chat.Textf("**%s**: %s\n%s", table.Name, view.Roll(drawn.Roll), drawn.Text)
	hidden := a.table.Seated(a.user)
	switch hiddenOption.set(a, &hidden); {
	case !hidden:
		a.say("%s", text)
	case a.referee():
		a.secret = chat.Message{Text: text, Buttons: []chat.Button{a.revealButton("Share", chat.Escape(drawn.Text))}}
	default:
		a.private = chat.Message{Text: text, Buttons: []chat.Button{a.revealButton("Share", text)}}
	}
	return nil
}
