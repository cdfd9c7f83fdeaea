// Package play is the way in for someone who would rather tap than type.
package play

import (
	"oddbot/bot/action"
	"oddbot/bot/command/journeys"
	"oddbot/bot/command/saves"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/check"
)

// Topic is its commands.
func Topic() action.Topic {
	return action.NewTopic("Playing by tapping", moreCommands, umpiredCommands, func() []action.Command {
		return []action.Command{
			{Name: "play", Help: "Start playing, or bring the scene and its buttons to the bottom of the channel", For: action.Anyone, Run: play},
		}
	})
}

func play(a *action.Action) error {
	switch {
	case needsCharacter(a):
		return welcome(a)
	case saves.PutOpenSave(a):
	case a.Game.Travel.Question() != "":
		journeys.PutQuestion(a)
	case a.IsOpen() && a.Game.SceneName() == rules.Camp && len(a.Game.Foes().Able()) == 0:
		return beginCampaign(a)
	case view.Board(a.Game.View(), a.UmpiresOffer()).Card == nil:
		return offerAdventure(a)
	case a.Venue.Private:
		return check.Refusal("The scene is shown where the whole table can see it. Use /play there.")
	default:
		a.InScene = true
		a.MovesBoard = true
	}
	return nil
}
