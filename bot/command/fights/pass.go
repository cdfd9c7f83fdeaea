package fights

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

// pass gives up the action of whichever of the user's creatures is next. A referee can pass for anyone.
func pass(a *action.Action, c call.Pass) error {
	if err := a.MustBeTurn(c.Turn); err != nil {
		return err
	}
	if len(c.Who) > 0 {
		return passFor(a, c.Who)
	}
	awaited := a.Game.Awaited()
	isAwaited := slices.ContainsFunc(awaited, func(c *odd.Creature) bool { return c.Player == a.User })
	if !isAwaited && a.IsReferee() && len(awaited) > 0 {
		menu := call.Menu("Pass for…", chat.Lasting, call.Pass{Turn: c.Turn, Who: []odd.ID{call.Picked}}, a.Creatures().Choices(awaited))
		menu.Several = true
		return action.Question{Text: "The turn is not waiting for you. Do you want to pass for someone else?", Menus: []chat.Menu{menu}}
	}
	next, err := a.NextActor()
	if err != nil {
		return err
	}
	return a.Game.Pass(a.Scene, odd.Creatures{next})
}

func passFor(a *action.Action, who []odd.ID) error {
	idle := action.Among(a.Game.Party(), who)
	if len(idle) == 0 {
		return action.ErrPassed
	}
	for _, c := range idle {
		if err := a.MustControl(c); err != nil {
			return err
		}
	}
	return a.Game.Pass(a.Scene, idle)
}
