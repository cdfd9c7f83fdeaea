package material

import (
	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/dice"
)

var tableOption = action.LineOption("table", "Which random table").PublicFromPlayers().Suggesting(SuggestTables)

func drawCommands() []action.Command {
	return []action.Command{
		{Name: "draw", For: action.Anyone, Help: "Roll on a random table", Options: []action.AnyOption{tableOption.Required(), action.HiddenOption.About("A referee's draw is hidden unless this is false")}, Run: draw},
	}
}

func SuggestTables(a *action.Action, typed string) []chat.Choice {
	return action.FromShelf(a.KnownLibrary().Tables, "").Suggest(typed)
}

func randomTable(a *action.Action) (dice.Table, error) {
	entry, err := action.FromShelf(a.KnownLibrary().Tables, "You know of no table called “%s”. The referee adds them with /pack paste or /pack add.").One(a, tableOption)
	if err != nil {
		return dice.Table{}, err
	}
	return entry.Thing, nil
}

func draw(a *action.Action) error {
	table, err := randomTable(a)
	if err != nil {
		return err
	}
	drawn, err := table.Draw(a.Scene, a.KnownLibrary().Table)
	if err != nil {
		return err
	}
	text := chat.Textf("**%s**: %s\n%s", table.Name, view.Roll(drawn.Roll), drawn.Text)
	hidden := a.Table.Seated(a.User)
	switch action.HiddenOption.Set(a, &hidden); {
	case !hidden:
		a.ToTable("%s", text)
	case a.IsReferee():
		a.Secret = chat.Message{Text: text, Buttons: []chat.Button{a.RevealButton("Share", chat.Escape(drawn.Text))}}
	default:
		a.Private = chat.Message{Text: text, Buttons: []chat.Button{a.RevealButton("Share", text)}}
	}
	return nil
}
