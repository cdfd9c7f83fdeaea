package saves

import (
	"oddbot/bot/action"
	"oddbot/rules/odd"
)

func reactionCommands() []action.Command {
	return []action.Command{
		{Name: "reaction", InScene: true, Help: "See what first impression the party makes", Run: reaction,
			Options: []action.AnyOption{action.WhoOption.About("Who is in front; your own character, or the best WIL"), action.D20RolledOption}},
	}
}

func reaction(a *action.Action) error {
	c, err := a.Leader(odd.WIL)
	if err != nil {
		return err
	}
	if a.Scene.Save(c, odd.WIL, action.D20RolledOption.Of(a)) {
		a.Scene.NarrateOf(c, "The first impression is fair. They will listen.")
	} else {
		a.Scene.NarrateOf(c, "The first impression is bad.")
	}
	return nil
}
