package tables

import (
	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/rules/check"
)

var (
	removedOption = action.UserOption("user", "The person to remove").Public()
	letBackOption = action.FlagOption("let_back", "Let them back in instead").Public()
)

func removeCommands() []action.Command {
	return []action.Command{{
		Name: "table remove", Help: "Send someone away from this table, and keep them out", For: action.Referees, Run: removeUser,
		Options: []action.AnyOption{removedOption.Required(), letBackOption},
	}}
}

func removeUser(a *action.Action) error {
	p := removedOption.Of(a)
	switch {
	case a.IsSolo():
		return check.Refusal("Nobody else can play in a DM.")
	case letBackOption.Of(a) && !a.Draft.KeepsOut(p):
		return check.Refusal("They have not been removed.")
	case letBackOption.Of(a):
		a.Draft.LetIn(p)
		a.ToTable("%s may play here again. `/char away` calls a retired character back.", chat.Mention(p))
		return nil
	case p == a.User || a.Table.Seated(p):
		return check.Refusal("You can't remove yourself or a referee. /table referee takes a co-referee's seat away.")
	}
	a.Draft.KeepOut(p)
	a.NoStep = true // undo would bring back their characters, and not them
	a.ToTable("%s has been removed from this table.", chat.Mention(p))
	a.Game.SendAway(a.Scene, p)
	a.ToUser("`/char assign` hands a character of theirs to someone else, and `/table remove let_back:true` lets them return.")
	return nil
}
