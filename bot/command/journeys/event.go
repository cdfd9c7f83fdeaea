package journeys

import (
	"cmp"
	"strconv"
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/check"
	"oddbot/rules/travel"
	"oddbot/rules/words"
)

var eventOption = action.NewOption("event", "Choose this leg's event by its number, or skip or reroll it (referee)", chat.TextOption, parsePick).Suggesting(suggestEvents)

func parsePick(text string) (travel.Pick, error) {
	text, _, _ = strings.Cut(strings.ToLower(strings.TrimSpace(text)), action.NoteMark)
	face, err := strconv.Atoi(text)
	switch {
	case text == call.SkipEvent:
		return travel.Skipped, nil
	case text == call.RerollEvent:
		return travel.Rolled, nil
	case err == nil && face >= 1 && face <= travel.Rows:
		return travel.Pick(face), nil
	}
	return 0, check.Refuse("The option “event” takes a number from 1 to %d, skip or reroll. The events’ names appear as you type.", travel.Rows)
}

func eventCommands() []action.Command {
	return []action.Command{
		action.Control(action.Referees, changeEvent),
		action.SceneControl(action.Referees, meet),
		action.Control(action.Referees, func(a *action.Action, c call.Avoid) error { return guide(a).Dismiss(c.ID) }),
	}
}

func suggestEvents(a *action.Action, typed string) []chat.Choice {
	if !a.IsReferee() {
		return nil
	}
	by := cmp.Or(byOption.Of(a), routeOption.Of(a).Mode())
	j := a.Game.Travel.Journey
	if j != nil {
		by = cmp.Or(by, j.Way.Mode())
	}
	choices := append(view.Referee.EventChoices(guide(a), cmp.Or(by, travel.Overland)),
		chat.Choice{Label: call.SkipEvent + action.NoteMark + "a quiet day", Value: call.SkipEvent},
		chat.Choice{Label: call.RerollEvent + action.NoteMark + "another event for the last leg", Value: call.RerollEvent})
	return words.Search(typed, choices, func(c chat.Choice) string { return words.Fold(c.Label) })
}

func changeEvent(a *action.Action, c call.ChangeEvent) error {
	pick, err := parsePick(c.Event)
	if err := cmp.Or(mustBeOnLeg(a, c.ID), err); err != nil {
		return err
	}
	return takeStep(a, func() error { return guide(a).ChangeEvent(pick) })
}

func meet(a *action.Action, c call.Meet) error {
	err := guide(a).BringOn(c.ID)
	if a.Game.Travel.Question() == "" {
		showProgress(a)
	}
	return err
}
