package journeys

import (
	"slices"
	"strings"

	"oddbot/bot/action"

	"oddbot/bot/call"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
)

var (
	storyOption  = action.ProseOption("story", "A line or two is plenty", travel.MaxStory).Unlisted()
	strikeOption = action.NumberOption("strike", "Strike out the piece with this number (referee)", 1, travel.MaxLore).Public()
)

func loreCommands() []action.Command {
	return []action.Command{
		{Name: "lore", For: action.Anyone, Help: "Read what has been told on journeys, and made true", Run: showLore, Options: []action.AnyOption{strikeOption, action.PageOption}},
		action.Control(action.Players, tellStory),
	}
}

func tellStory(a *action.Action, c call.TellStory) error {
	invitation := a.Game.Travel.Invitation
	if invitation == nil || invitation.ID != c.ID {
		return travel.ErrNoInvitation
	}
	own, tellers := mine(a, a.Game.Characters()), mine(a, a.Game.Travel.Tellers(&a.Game.World, invitation.Kind))
	switch {
	case len(own) == 0:
		return odd.Refusal("That is for the party’s characters to tell, and you have none here. /newchar rolls one.")
	case len(tellers) == 0:
		return odd.Refuse("That comes once for each character, and %s has had it. Leave this one to someone else.", own[0].Name)
	case a.Pressed():
		field := storyOption.Field("What does "+tellers[0].Name+" say?", "")
		field.Paragraph = true
		a.OpenForm(view.StoryLabels[invitation.Kind], chat.Once, c, field)
		return nil
	}
	if err := odd.CheckLength("A story", c.Story, travel.MaxStory); err != nil {
		return err
	}
	return takeStep(a, func(t *travel.Trip) error {
		// Someone who plays alone has nobody to convince.
		if err := t.Offer(tellers[0], strings.TrimSpace(c.Story)); err != nil || !a.IsOpen() || len(own) < len(t.Characters()) {
			return err
		}
		t.Resolve()
		return nil
	})
}

func showLore(a *action.Action) error {
	t := &a.Game.Travel
	if n := strikeOption.Of(a); n > 0 {
		if err := a.Must(action.Referees); err != nil {
			return err
		} else if n > len(t.Lore) {
			return odd.Refuse("No lore has the number %d. /lore lists it all.", n)
		}
		a.ToTable("Struck from the lore: %s", view.Story(t.Lore[n-1]))
		t.Lore = slices.Delete(t.Lore, n-1, n)
		return nil
	}
	if len(t.Lore) == 0 {
		a.ToUser("There is no lore yet. It is told on the quiet days of a journey: see `/travel`.")
		return nil
	}
	var lines []chat.Text
	for i, story := range t.Lore {
		lines = append(lines, chat.Textf("No. %d, day %d. %s", i+1, story.Day, view.Story(story)))
	}
	a.Send(a.Pages(view.Cards(chat.Card{Title: "Lore"}, lines)))
	return nil
}
