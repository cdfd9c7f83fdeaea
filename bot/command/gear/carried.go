package gear

import (
	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/view"
)

var findItemOption = action.LineOption("find", "Only things with this in their name, such as rope").Public()

func carriedCommands() []action.Command {
	return []action.Command{{Name: "item list", For: action.Anyone, Help: "See who carries what", Options: []action.AnyOption{findItemOption, action.PageOption}, Run: listCarried}}
}

func listCarried(a *action.Action) error {
	lines := view.Carried(a.Game.View(), findItemOption.Of(a))
	if len(lines) == 0 {
		a.ToUser("Nobody in the party has anything called “%s”, and it isn’t in the stash.", findItemOption.Of(a))
		return nil
	}
	a.Send(a.Pages(view.Cards(chat.Card{Title: "Who carries what"}, lines)))
	return nil
}
