package command

import (
	"slices"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
)

var (
	storyOption  = proseOption("story", "A line or two is plenty", travel.MaxStory).unlisted()
	strikeOption = numberOption("strike", "Strike out the piece with this number (referee)", 1, travel.MaxLore)
)

func loreCommands() []Command {
	return []Command{
		{Name: "lore", Help: "Read what has been told on journeys, and made true", Run: showLore, Options: []AnyOption{strikeOption, pageOption}},
		{Name: "travel story", Internal: true, Run: tellStory, Options: []AnyOption{idOption, storyOption}},
	}
}

var storyLabels = map[travel.Kind]string{travel.WorldBuilding: "Add lore", travel.Bonds: "Share a secret", travel.Tale: "Tell a tale"}

func storyButton(i travel.Invitation) chat.Button {
	return button(storyLabels[i.Kind], chat.Lasting, call("travel story", idOption.is(i.ID)))
}

func tellStory(a *Action) error {
	invitation := a.game.Travel.Invitation
	if invitation == nil || invitation.ID != idOption.of(a) {
		return travel.ErrNoInvitation
	}
	own, tellers := a.mine(a.game.Characters()), a.mine(a.game.Travel.Tellers(&a.game.World, invitation.Kind))
	switch {
	case len(own) == 0:
		return odd.Refusal("That is for the party’s characters to tell, and you have none here. /newchar rolls one.")
	case len(tellers) == 0:
		return odd.Refuse("That comes once for each character, and %s has had it. Leave this one to someone else.", own[0].Name)
	case a.pressed():
		field := storyOption.field("What does "+tellers[0].Name+" say?", "")
		field.Paragraph = true
		a.ask(storyLabels[invitation.Kind], chat.Once, a.Call, field)
		return nil
	}
	return a.travel(func(t *travel.Trip) error {
		// Someone who plays alone has nobody to convince.
		if err := t.Offer(tellers[0], storyOption.of(a)); err != nil || !a.open() || len(own) < len(t.Characters()) {
			return err
		}
		t.Resolve()
		return nil
	})
}

func showLore(a *Action) error {
	t := &a.game.Travel
	if n := strikeOption.of(a); n > 0 {
		if err := a.mustReferee(); err != nil {
			return err
		} else if n > len(t.Lore) {
			return odd.Refuse("No lore has the number %d. /lore lists it all.", n)
		}
		a.say("Struck from the lore: %s", view.Story(t.Lore[n-1]))
		t.Lore = slices.Delete(t.Lore, n-1, n)
		return nil
	}
	if len(t.Lore) == 0 {
		a.tell("There is no lore yet. It is told on the quiet days of a journey: see `/travel`.")
		return nil
	}
	var lines []chat.Text
	for i, story := range t.Lore {
		lines = append(lines, chat.Textf("No. %d, day %d. %s", i+1, story.Day, view.Story(story)))
	}
	a.send(a.pages(view.Cards(chat.Card{Title: "Lore"}, lines), call("lore")))
	return nil
}
