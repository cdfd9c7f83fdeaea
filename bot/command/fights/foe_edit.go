package fights

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/command/characters"
	"oddbot/bot/view"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

var (
	foeOption  = action.WhoOption.About("Which foe").Suggesting(suggestFoes)
	foesOption = action.ListOption("who", "A name, or several names with commas").Suggesting(action.SuggestList(suggestFoes, action.Fallen, action.AllFoes))
)

func foeEditCommands() []action.Command {
	return []action.Command{
		{Name: "foe edit", Help: "Change a foe, or reveal a hidden one; give only its name to open a form", For: action.Referees, Run: editFoe,
			Options: slices.Concat([]action.AnyOption{foeOption.Required()}, characters.BodyOptions, []action.AnyOption{action.AttackOption, unseenOption, characters.LeaderOption, characters.ImmuneOption})},
		{Name: "foe remove", Help: "Remove foes from the scene", For: action.Referees, Options: []action.AnyOption{foesOption.Required()}, Run: removeFoes},
		{Name: "foe list", Options: []action.AnyOption{action.PageOption}, Help: "See every foe's numbers", For: action.Referees, Run: listFoes},
	}
}

func suggestFoes(a *action.Action, typed string) []chat.Choice {
	return a.Creatures().Where((*odd.Creature).IsFoe).Suggest(typed)
}

func editFoe(a *action.Action) error {
	c, err := a.Creatures().Where((*odd.Creature).IsFoe).OrElse("No foe is called “%s”. /foe list shows them all.").One(a, foeOption)
	if err != nil {
		return err
	}
	if a.OnlyGiven(foeOption) {
		characters.OpenNumbers(a, c)
		return nil
	}
	a.InScene = c.Hidden && unseenOption.Given(a) && !unseenOption.Of(a)
	return characters.Edit(a, c)
}

func removeFoes(a *action.Action) error {
	foes, err := a.Several(foesOption)
	if err != nil {
		return err
	}
	word := words.Fold(foesOption.Of(a))
	if word == action.AllFoes || word == "all" || word == action.Everyone {
		foes = a.Game.Creatures.Where((*odd.Creature).IsFoe)
	}
	return a.Game.RemoveFoes(a.Scene, foes)
}

func listFoes(a *action.Action) error {
	foes := a.Game.Creatures.Where((*odd.Creature).IsFoe)
	if len(foes) == 0 {
		return check.Refusal("There are no foes. Add some with /foe add.")
	}
	var buttons []chat.Button
	hidden := foes.Hidden()
	if len(hidden) > 0 {
		buttons = append(buttons, view.Referee.AppearButton(hidden))
	}
	a.Send(a.Pages(view.Cards(chat.Card{Tone: chat.Secret, Title: "🔒 Foes"}, view.Each(foes, view.Referee.FoeSummary)), buttons...))
	return nil
}
