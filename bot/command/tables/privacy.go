package tables

import (
	"oddbot/bot/action"
	"oddbot/bot/chat"
)

func privacyCommands() []action.Command {
	return []action.Command{
		{Name: "table delete", Help: "Erase this channel's game for good", For: action.Referees, Run: deleteTable},
		{Name: "forgetme", For: action.EvenRemoved, Help: "Erase your data from every table", Run: forgetMe},
	}
}

const whatRemains chat.Text = "Messages already in Discord stay there, and the host’s backups hold a copy until they expire."

func deleteTable(a *action.Action) error {
	if err := a.Confirm("Delete", "This erases the table for good: characters, foes, packs, the journal and all undo. "+
		"`/table export` gives you a copy first. "+whatRemains); err != nil {
		return err
	}
	a.Draft.Erase()
	a.Traceless = true
	a.ShowTable(chat.Message{Text: chat.Textf("%s has erased this table. %s", a.Request.User.Name, whatRemains)})
	return nil
}

func forgetMe(a *action.Action) error {
	if err := a.Confirm("Forget me", "This erases, at every table, your characters and their followers, your name, your seats and "+
		"the journal entries that you made, with those tables’ undo and waiting buttons. Your solo games go whole. It can’t be undone."); err != nil {
		return err
	}
	a.Outcome.Forget, a.Traceless = true, true
	a.ToUser("You are forgotten. What remains: your characters’ names where other people’s journal entries use them. %s", whatRemains)
	return nil
}
