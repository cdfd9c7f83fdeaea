package command

import (
	"slices"

	"oddbot/rules/words"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
)

var (
	foeOption  = whoOption.about("Which foe").suggesting(suggestFoes)
	foesOption = listOption("who", "One or several, with commas").suggesting(suggestList(suggestFoes, fallen, allFoes))
)

func foeEditCommands() []Command {
	return []Command{
		{Name: "foe edit", Help: "Change a foe, or bring a hidden one on", Referee: true, Run: editFoe,
			Options: slices.Concat([]AnyOption{foeOption.required()}, bodyOptions, []AnyOption{attackOption, unseenOption, leaderOption, immuneOption})},
		{Name: "foe remove", Help: "Take foes off the table", Referee: true, Options: []AnyOption{foesOption.required()}, Run: removeFoes},
		{Name: "foe list", Looks: true, Help: "Every foe's numbers", Referee: true, Run: listFoes},
	}
}

func suggestFoes(a *Action, typed string) []chat.Choice {
	return a.creatures().where((*odd.Creature).IsFoe).suggest(typed)
}

func editFoe(a *Action) error {
	c, err := a.creatures().where((*odd.Creature).IsFoe).orElse("No foe is called “%s”. /foe list shows them all.").one(a, foeOption)
	if err != nil {
		return err
	}
	// It is edited while out of sight, so that the table never hears its old name or numbers.
	if hiddenOption.of(a) {
		a.scene.NarrateOf(c, "%s is lost to sight.", c.Name)
		c.Hidden = true
	}
	if err := a.edit(c); err != nil {
		return err
	}
	if hiddenOption.given(a) && !hiddenOption.of(a) && c.Hidden {
		a.private.Text = ""
		a.appear(odd.Creatures{c})
	}
	return nil
}

func removeFoes(a *Action) error {
	foes, err := a.several(foesOption)
	if err != nil {
		return err
	}
	if word := words.Fold(foesOption.of(a)); word == allFoes || word == "all" || word == everyone {
		foes = a.game.Creatures.Where((*odd.Creature).IsFoe)
	}
	if i := slices.IndexFunc(foes, func(c *odd.Creature) bool { return !c.IsFoe() && c.Kind != odd.Summoned }); i >= 0 {
		return odd.Refuse("%s is one of the party. Use /char retire.", foes[i].Name)
	}
	a.game.Remove(foes...)
	if seen := foes.InSight(); len(seen) > 0 {
		a.say("Off the table: %s.", view.Names(seen.Names()))
	}
	if unseen := foes.Hidden(); len(unseen) > 0 {
		a.confide("Removed unseen: %s.", view.Names(unseen.Names()))
	}
	return nil
}

func listFoes(a *Action) error {
	foes := a.game.Creatures.Where((*odd.Creature).IsFoe)
	if len(foes) == 0 {
		return odd.Refusal("There are no foes. /foe add brings some.")
	}
	var buttons []chat.Button
	if hidden := foes.Hidden(); len(hidden) > 0 {
		buttons = append(buttons, appearButton(hidden))
	}
	a.send(a.pages(view.Cards(chat.Card{Title: "Foes"}, view.Each(foes, view.FoeSummary)), call("foe list"), buttons...))
	return nil
}
