package tables

import (
	"oddbot/bot/action"
	"oddbot/bot/chat"
)

func privacyCommands() []action.Command {
	return []action.Command{{Name: "forgetme", For: action.EvenRemoved, Help: "Erase your data from every table", Run: forgetMe}}
}

const whatRemains chat.Text = "Messages already in Discord stay there, and the host’s backups hold a copy until they expire."

func forgetMe(a *action.Action) error {
	if err := a.Confirm("Forget me", "This erases, at every table, your name and id, your seats, and your characters with their followers "+
		"and all that they carry. Your solo games go whole. What happened at a shared table stays in its journal, without your name. It can’t be undone."); err != nil {
		return err
	}
	a.Draft.StartForgetting(a.User, a.Request.User.Name)
	a.Outcome.Forget = true
	a.Traceless = true
	a.ToUser("You are forgotten. What remains: the story of each table, in which your characters took part. %s", whatRemains)
	return nil
}
