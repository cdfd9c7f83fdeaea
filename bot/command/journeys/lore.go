package journeys

import (
	"cmp"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/travel"
)

var (
	storyOption  = action.ProseOption("story", "A line or two is plenty", travel.MaxStory).Unlisted()
	strikeOption = action.NumberOption("strike", "Remove the piece of lore with this number (referee)", 1, travel.MaxLore).Public()
)

func loreCommands() []action.Command {
	return []action.Command{
		{Name: "lore", For: action.Anyone, Help: "Read the lore that players have added to the world on journeys", Run: showLore, Options: []action.AnyOption{strikeOption, action.PageOption}},
		action.Control(action.Players, tellStory),
	}
}

func tellStory(a *action.Action, c call.TellStory) error {
	teller, err := a.Game.Teller(voice(a), c.ID)
	if err != nil {
		return err
	}
	if a.Pressed() {
		field := storyOption.Field("What does "+teller.Name+" say?", "")
		field.Paragraph = true
		a.OpenForm(view.StoryLabels[a.Game.Travel.Invitation.Kind], chat.Once, c, field)
		return nil
	}
	return takeStep(a, func() error { return a.Game.TellStory(a.Scene, setting(a), voice(a), c.ID, c.Story) })
}

func showLore(a *action.Action) error {
	lore := a.Game.Travel.Lore
	switch {
	case strikeOption.Given(a):
		return strikeLore(a, strikeOption.Of(a))
	case len(lore) == 0:
		a.ToUser("There is no lore yet. It is told on the quiet days of a journey: see `/travel`.")
	default:
		a.Send(a.Pages(view.Cards(chat.Card{Title: "Lore"}, view.Stories(lore))))
	}
	return nil
}

func strikeLore(a *action.Action, n int) error {
	story, err := a.Game.Story(n)
	if err := cmp.Or(a.Must(action.Referees), err); err != nil {
		return err
	}
	if err := a.Confirm("Strike it out", chat.Textf("Strike this from the lore?\n%s", view.Story(story))); err != nil {
		return err
	}
	return a.Game.StrikeLore(a.Scene, n)
}
