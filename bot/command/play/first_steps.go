package play

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/command/expeditions"
	"oddbot/bot/view"
	"oddbot/rules/odd"
)

// needsCharacter reports whether the user has yet to join, or has lost their last character.
func needsCharacter(a *action.Action) bool {
	return !a.Table.Seated(a.User) && !slices.ContainsFunc(own(a), (*odd.Creature).IsCharacter)
}

// isUndecided reports whether the table has yet to choose between a referee and none.
func isUndecided(a *action.Action) bool {
	return a.Table.Running() == "" && !a.IsOpen() && !a.Table.Vacant
}

const pitch chat.Text = "In **Into the Odd** you explore strange places for treasure, and try to get home alive. You don’t need to know the rules."

// welcome offers a character, and shows a newcomer what they would be joining.
func welcome(a *action.Action) error {
	if err := a.May(action.Newcomers); err != nil {
		return err
	}
	game := a.Game.View()
	ways := []chat.Button{call.NewCharacterButton()}
	switch dead := lastToDie(game.Party, a.User); {
	case dead != nil:
		a.ToUser("**%s** is dead, but you are still in the game. A new character joins the party at once.", dead.Name)
		ways = call.Succession(dead, game.Party)
	case a.Plays(a.User):
		a.ToUser("You have no character in play. Roll one, and you are in the game.")
	default:
		a.ToUser("%s\nYou have no character here yet. Roll one, and you are in the game.", pitch)
		a.Private.Card = view.Board(game, a.UmpiresOffer()).Card
	}
	ways[0] = ways[0].Styled(chat.Primary)
	a.Private.Offer(ways...)
	if isUndecided(a) {
		a.Private.Offer(playAs("I’m the referee", action.Refereed))
	}
	if len(own(a)) > 0 { // followers outlive their master
		a.Private.Offer(call.Button("More", chat.Lasting, call.More{}))
	}
	return nil
}

func lastToDie(party odd.Creatures, player odd.Player) (last *odd.Creature) {
	for _, c := range party {
		if c.Player == player && c.IsCharacter() && c.Dead() && (last == nil || c.Death.When >= last.Death.When) {
			last = c
		}
	}
	return last
}

// playAs settles how the table is run, and then takes the next step.
func playAs(label string, mode action.Mode) chat.Button {
	return action.ModeButton(label, mode, call.Of(call.Play{}))
}

// offerAdventure is the next step where there is no scene, and the bot is not the referee.
func offerAdventure(a *action.Action) error {
	switch {
	case isUndecided(a):
		a.ToUser("Who will be the referee? They describe the world and play the monsters.\n" +
			"I can do that, for you and anyone who joins. If a friend will, they use `/play` and press **I’m the referee**.")
		a.Private.Offer(playAs("Let the bot referee", action.OpenPlay).Styled(chat.Primary), playAs("I’m the referee", action.Refereed),
			call.Button("More", chat.Lasting, call.More{}))
	case a.Table.Vacant:
		return showMore(a, "", chat.Escape(string(action.ErrVacant)))
	case !a.Table.Seated(a.User):
		return showMore(a, "", chat.Textf("The party is between adventures. The referee, %s, starts the next one.", chat.Mention(a.Table.Running())))
	case len(a.Game.Explored.Sites()) > 0:
		return showMore(a, "", "The party is between adventures. Choose the next one under **Set out for…**")
	default:
		offerFirstAdventure(a)
	}
	return nil
}

func offerFirstAdventure(a *action.Action) {
	a.ToUser("Choose an adventure. The **Iron Coral** is a good first one. The players see each place, and I show its secrets only to you.")
	if len(a.Game.Party()) == 0 {
		a.ToUser("Nobody has joined yet. Players do that with `/play`, before or after you set out.")
	}
	a.Private.Menus = []chat.Menu{expeditions.StartMenu(a)}
	a.Private.Offer(call.Button("Upload my own", chat.Lasting, call.AskForPack{}), call.Button("Referee’s controls", chat.Lasting, call.RefereesCard{}))
}
