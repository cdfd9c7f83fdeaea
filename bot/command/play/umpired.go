package play

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
)

func umpiredCommands() []action.Command {
	return []action.Command{action.SceneControl(action.Players, choose)}
}

func choose(a *action.Action, c call.Choose) error {
	if !a.IsOpen() {
		return action.ErrPassed
	}
	return a.Umpire().Take(c.Scene, c.Choice)
}

// beginCampaign is the next step at an open table where nothing is going on.
func beginCampaign(a *action.Action) error {
	if err := a.Must(action.Players); err != nil {
		return err
	}
	a.InScene = true
	a.MovesBoard = true
	return a.Umpire().Begin()
}
