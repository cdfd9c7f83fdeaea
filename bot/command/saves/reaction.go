package saves

import (
	"oddbot/bot/action"
	"oddbot/rules/odd"
)

func reactionCommands() []action.Command {
	return []action.Command{
		{Name: "reaction", InScene: true, Help: "See what first impression the party makes", Run: reaction,
			Options: []action.AnyOption{action.WhoOption.About("Who speaks for the party; if left out, your character or whoever has the best WIL"), action.D20RolledOption}},
	}
}

func reaction(a *action.Action) (err error) {
	var front *odd.Creature
	own := a.Game.Character(a.User)
	speaksForThemselves := !a.IsReferee() || own != nil && own.CanAct() && !a.Table.Seated(a.User)
	if action.WhoOption.Given(a) || speaksForThemselves {
		front, err = a.Living()
		if err != nil {
			return err
		}
	}
	return a.Game.Reaction(a.Scene, front, action.D20RolledOption.Of(a))
}
