package material

import (
	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/rules/dice"
)

const mostDraws = 20

var (
	tableOption     = action.LineOption("table", "Which random table").PublicFromPlayers().Suggesting(SuggestTables)
	drawCountOption = action.NumberOption("count", "How many results to draw", 1, mostDraws).Public()
	modifierOption  = action.NumberOption("modifier", "A number to add to each roll, such as 2 or -1", -dice.MaxRows, dice.MaxRows).Public()
)

func drawCommands() []action.Command {
	return []action.Command{{Name: "draw", For: action.Anyone, Help: "Roll on a random table", Run: draw, Options: []action.AnyOption{
		tableOption.Required(), drawCountOption, modifierOption, action.HiddenOption.About("Hide the result. A referee's is hidden unless you choose False")}}}
}

// SuggestTables completes the name of a random table that the user may know of.
func SuggestTables(a *action.Action, typed string) []chat.Choice {
	return action.FromShelf(a.KnownLibrary().Tables, "").Suggest(typed)
}

func randomTable(a *action.Action) (dice.Table, error) {
	entry, err := action.FromShelf(a.KnownLibrary().Tables, "I found no random table called “%s”. The referee adds them with /pack paste or /pack add.").One(a, tableOption)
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
	drawn, err := table.DrawSeveral(a.Scene, a.KnownLibrary().Table, max(drawCountOption.Of(a), 1), modifierOption.Of(a))
	if err != nil {
		return err
	}
	hidden := a.Table.Seated(a.User)
	action.HiddenOption.Set(a, &hidden)
	// Whoever presses it, the next draw is as hidden as this one.
	again := a.AgainButton("Draw again", chat.Again, tableOption.Is(table.Name), action.HiddenOption.Is(hidden))
	text := view.Draws(table.Name, drawn)

	_, playersKnowIt := content.BuiltIn().Table(table.Name)
	switch {
	case hidden && a.IsReferee():
		a.Secret = chat.Message{Text: text, Buttons: []chat.Button{a.RevealButton("Share", view.DrawnWords(drawn)), again}}
	case hidden:
		a.Private = chat.Message{Text: text, Buttons: []chat.Button{a.RevealButton("Share", text), again}}
	case playersKnowIt || a.Table.Running() == "":
		a.ToTable("%s", text)
		a.Offer(again)
	default:
		a.ToTable("%s", text)
		a.Private = chat.Message{Text: chat.Textf("Everyone saw that draw on **%s**.", table.Name), Buttons: []chat.Button{again}}
	}
	return nil
}
