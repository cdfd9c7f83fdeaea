// Package play is the way in for someone who would rather tap than type.
package play

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/command/journeys"
	"oddbot/bot/command/saves"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/odd"
)

// Topic is its commands.
func Topic() action.Topic {
	return action.NewTopic("Playing by tapping", moreCommands, umpiredCommands, func() []action.Command {
		return []action.Command{
			{Name: "play", Help: "Bring the scene to the foot of the channel, or take the next step", For: action.Anyone, Run: play},
		}
	})
}

func play(a *action.Action) error {
	switch {
	case !a.Plays(a.User) && !a.Table.Seated(a.User):
		a.ToUser("You have no character here yet. Roll one, and you are in the game.")
		a.Private.Offer(call.NewCharacterButton().Styled(chat.Primary))
	case saves.PutOpenSave(a):
	case a.Game.Travel.Question() != "":
		journeys.PutQuestion(a)
	case a.IsOpen() && a.Game.SceneName() == rules.Camp && len(a.Game.Foes().Able()) == 0:
		return beginCampaign(a)
	case view.Board(a.Game.View(), a.UmpiresOffer()).Card == nil:
		return showMore(a, "", "The party is between adventures. The referee starts the next one.")
	case a.Venue.Private:
		return odd.Refusal("The scene is shown where the whole table can see it. Use /play there.")
	default:
		a.InScene = true
		a.MovesBoard = true
	}
	return nil
}
