package command

import (
	"oddbot/rules/odd"
)

func reactionCommands() []Command {
	return []Command{
		{Name: "reaction", Help: "See what first impression the party makes", Run: reaction,
			Options: []AnyOption{whoOption.about("Who is in front; your own character, or the best WIL"), d20RolledOption}},
	}
}

// leader is who speaks or moves first for the party: the one named, the user's character, or the best at it.
func (a *Action) leader(best odd.Ability) (*odd.Creature, error) {
	if own := a.game.Character(a.user); whoOption.given(a) || !a.referee() || own != nil && own.CanAct() && !a.table.Seated(a.user) {
		return a.living()
	}
	if c := a.game.Characters().Able().Best(best); c != nil {
		return c, nil
	}
	return nil, odd.Refusal("Nobody in the party can act. Players join with /newchar.")
}

func reaction(a *Action) error {
	c, err := a.leader(odd.WIL)
	if err != nil {
		return err
	}
	if a.scene.Save(c, odd.WIL, d20RolledOption.of(a)) {
		a.scene.NarrateOf(c, "The first impression is fair. They will listen.")
	} else {
		a.scene.NarrateOf(c, "The first impression is bad.")
	}
	if len(a.game.Foes().Able()) > 0 && !a.game.Fight.On() {
		a.offer(startFightButton())
	}
	return nil
}
