package play

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/view"
)

func more(a *action.Action, _ call.More) error {
	if !a.IsReferee() {
		return action.Question{Text: "`/sheet` has your gear, and `/help` every command."}
	}
	a.ToUser("%s", view.RefereesHeading)
	a.Private.Offer(view.RefereesSteps(a.Game.View(), a.IsOpen())...)
	return nil
}
