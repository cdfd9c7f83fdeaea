package tables

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
)

func secretCommands() []action.Command {
	return []action.Command{
		// The button is only ever shown to those who may read the secret, so it asks for no more.
		action.Control(action.Anyone, reveal),
	}
}

func reveal(a *action.Action, c call.Reveal) error {
	a.ToTable("%s", chat.Lines(c.Words, view.Small(chat.Textf("Rolled in secret, and revealed by %s.", a.Request.User.Name))))
	return nil
}
