package journeys

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"oddbot/bot/action"

	"oddbot/bot/call"

	"oddbot/rules/words"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
)

// The words for an event that is no face of the d20.
const (
	skipEvent   = "skip"
	rerollEvent = "reroll"
)

var eventOption = action.NewOption("event", "Pick the d20 row, or skip or reroll it (referee)", chat.TextOption, func(text string) (travel.Pick, error) {
	text, _, _ = strings.Cut(strings.ToLower(strings.TrimSpace(text)), action.NoteMark)
	switch face, err := strconv.Atoi(text); {
	case text == skipEvent:
		return travel.Skipped, nil
	case text == rerollEvent:
		return travel.Rolled, nil
	case err == nil && face >= 1 && face <= travel.Rows:
		return travel.Pick(face), nil
	}
	return 0, odd.Refuse("event must be a row from 1 to %d, skip or reroll. The rows’ names appear as you type.", travel.Rows)
}).Suggesting(suggestEvents)

func travelEventCommands() []action.Command {
	return []action.Command{
		action.Control(action.Referees, changeEvent),
		action.SceneControl(action.Referees, meet),
		action.Control(action.Referees, func(a *action.Action, c call.Avoid) error { return trip(a).Dismiss(c.ID) }),
	}
}

// changesEvent reports whether the option event is meant for the last leg, and not for the next.
func changesEvent(a *action.Action) bool {
	t := &a.Game.Travel
	if !eventOption.Given(a) || t.Journey == nil {
		return false
	}
	pick := eventOption.Of(a)
	return pick == travel.Rolled || t.Journey.Leg.Open && (pick == travel.Skipped || t.Question() != "")
}

// briefOnLeg gives the referee's note on a leg its controls.
func briefOnLeg(a *action.Action) {
	t, lurking := trip(a), action.Happened[travel.Lurking](a)
	offer := func(label string, c call.Call, style chat.Style) {
		a.Secret.Buttons = append(a.Secret.Buttons, call.Button(label, chat.Again, c).Styled(style))
	}
	for _, l := range lurking {
		var which string
		if len(lurking) > 1 {
			which = ": " + l.Meeting.Name
		}
		offer("Bring them on"+which, call.Meet{ID: l.Meeting.ID}, chat.Primary)
		offer("Skip"+which, call.Avoid{ID: l.Meeting.ID}, chat.Plain)
	}
	if len(action.Happened[travel.Drawn](a)) == 0 {
		return
	} else if !t.CanChangeEvent() {
		a.Secret.Buttons = append(a.Secret.Buttons, call.Button("Undo…", chat.Lasting, call.Undo{}))
		return
	}
	changeTo := func(event string) call.Call { return call.ChangeEvent{ID: t.Journey.Leg.ID, Event: event} }
	if t.Journey.Leg.Open {
		a.Secret.Buttons = append(a.Secret.Buttons, call.Button("Skip", chat.Either, changeTo(skipEvent)))
	}
	a.Secret.Buttons = append(a.Secret.Buttons, call.Button("Reroll", chat.Either, changeTo(rerollEvent)))
	a.Secret.Menus = append(a.Secret.Menus, call.Menu("Pick another event", chat.Either, changeTo(call.Picked), eventChoices(a, t.Journey.Way.Mode())))
}

// eventChoices lists a mode's events, each under the first of its rows.
func eventChoices(a *action.Action, by travel.Mode) (choices []chat.Choice) {
	t := trip(a)
	var names []string
	for face := 1; face <= travel.Rows; face++ {
		if name := t.EventName(by, face); !slices.Contains(names, name) {
			names = append(names, name)
			choices = append(choices, chat.Choice{Label: strconv.Itoa(face) + action.NoteMark + name, Value: strconv.Itoa(face)})
		}
	}
	return choices
}

func suggestEvents(a *action.Action, typed string) []chat.Choice {
	if !a.IsReferee() {
		return nil
	}
	by := cmp.Or(byOption.Of(a), routeOption.Of(a).Mode())
	if j := a.Game.Travel.Journey; j != nil {
		by = cmp.Or(by, j.Way.Mode())
	}
	choices := append(eventChoices(a, cmp.Or(by, travel.Overland)),
		chat.Choice{Label: skipEvent + action.NoteMark + "a quiet day", Value: skipEvent},
		chat.Choice{Label: rerollEvent + action.NoteMark + "another event for the last leg", Value: rerollEvent})
	return words.Search(typed, choices, func(c chat.Choice) string { return words.Fold(c.Label) })
}

func changeEvent(a *action.Action, _ call.ChangeEvent) error {
	if err := mustBeOnLeg(a); err != nil {
		return err
	}
	return takeStep(a, func(t *travel.Trip) error { return t.ChangeEvent(eventOption.Of(a)) })
}

func meet(a *action.Action, c call.Meet) error {
	err := trip(a).BringOn(c.ID)
	if a.Game.Travel.Question() == "" {
		offerOnward(a)
	}
	return err
}
