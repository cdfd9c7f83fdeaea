package tables

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/store/disk"
)

func answerCommands() []action.Command {
	return []action.Command{action.Control(action.EvenRemoved, cancel), action.Control(action.Deciders, decline), action.Control(action.Anyone, showTable)}
}

func cancel(a *action.Action, _ call.Cancel) error {
	// In place of the question, which would otherwise go on looking open.
	a.Send(action.Reply{To: action.ForUser, Message: chat.Message{Text: "Cancelled. Nothing was changed."}, Replaces: true})
	return nil
}

func decline(a *action.Action, c call.Decline) error {
	a.ShowTable(chat.Message{Text: chat.Textf("**Not now**, says %s.\n-# The request was to %s.", a.Request.User.Name, c.Words)})
	return nil
}

// showTable answers a press with what the bot could not post. An answer needs no permission, and that to a press shows nothing typed.
func showTable(a *action.Action, c call.Show) error {
	var m chat.Message
	if err := disk.Decode([]byte(c.Message), &m); err != nil {
		return err
	}
	a.ShowTable(m)
	return nil
}
