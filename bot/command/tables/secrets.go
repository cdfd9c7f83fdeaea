package tables

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
)

var noteOption = action.ProseOption("text", "What to remember", odd.MaxText)

func secretCommands() []action.Command {
	return []action.Command{
		{Name: "note", Help: "Put a secret note in the journal", For: action.Referees, Options: []action.AnyOption{noteOption.Required()}, Run: note},
		// The button is only ever shown to those who may read the secret, so it asks for no more.
		action.Control(action.Anyone, reveal),
	}
}

func reveal(a *action.Action, c call.Reveal) error {
	a.ToTable("%s", chat.Lines(c.Words, view.Small(chat.Textf("Rolled in secret, and revealed by %s.", a.Request.User.Name))))
	return nil
}

func note(a *action.Action) error {
	label := chat.Text("Note")
	if a.Game.Where != "" {
		label = chat.Textf("Note, at %s", a.Game.Where)
	}
	a.ToReferee("**%s:** %s", label, noteOption.Of(a))
	if e := a.Game.Explored.Expedition; e != nil {
		a.Game.Explored.Visit(e.At.Visit).Annotate(e.At.Key, noteOption.Of(a))
	}
	return nil
}
