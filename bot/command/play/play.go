// Package play is the way in for someone who would rather tap than type.
package play

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/command/journeys"
	"oddbot/bot/command/saves"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/check"
	"oddbot/rules/odd"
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
	case offerReturn(a):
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
	if a.Table.Seated(a.User) && string(a.Request.Channel) != a.Venue.Channel { // the scene goes where they can't tap it
		a.Send(action.Reply{To: action.ForUser, Message: refereesCard(a), Panel: action.Panel{Command: call.Name(call.RefereesCard{})}})
	}
	return nil
}

// offerReturn reports whether the user's characters are all sitting out, and if so offers the way back.
func offerReturn(a *action.Action) bool {
	c := a.Game.Character(a.User)
	if c == nil || a.Table.Seated(a.User) || slices.ContainsFunc(own(a), func(c *odd.Creature) bool { return !c.Away }) {
		return false
	}
	a.ToUser("**%s** is sitting out.", c.Name)
	a.Private.Card = view.Board(a.Game.View(), a.UmpiresOffer()).Card
	a.Private.Offer(call.Button("Rejoin the party", chat.Lasting, call.Rejoin{Who: c.ID}).Styled(chat.Primary))
	return true
}
