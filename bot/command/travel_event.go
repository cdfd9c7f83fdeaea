package command

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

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

var eventOption = newOption("event", "Pick the d20 row, or skip or reroll it (referee)", chat.TextOption, func(text string) (travel.Pick, error) {
	text, _, _ = strings.Cut(strings.ToLower(strings.TrimSpace(text)), noteMark)
	switch face, err := strconv.Atoi(text); {
	case text == skipEvent:
		return travel.Skipped, nil
	case text == rerollEvent:
		return travel.Rolled, nil
	case err == nil && face >= 1 && face <= travel.Rows:
		return travel.Pick(face), nil
	}
	return 0, odd.Refuse("event must be a row from 1 to %d, skip or reroll. The rows’ names appear as you type.", travel.Rows)
}).suggesting(suggestEvents)

func travelEventCommands() []Command {
	return []Command{
		{Name: "travel change", Internal: true, Referee: true, Options: []AnyOption{idOption, eventOption}, Run: func(a *Action) error {
			return a.travel(func(t *travel.Trip) error {
				if err := a.mustBeOnLeg(); err != nil {
					return err
				}
				return t.ChangeEvent(eventOption.of(a))
			})
		}},
		{Name: "travel meet", Internal: true, Referee: true, Options: []AnyOption{idOption}, Run: func(a *Action) error {
			err := a.trip().BringOn(idOption.of(a))
			if a.game.Travel.Question() == "" {
				a.offerOnward()
			}
			return err
		}},
		{Name: "travel avoid", Internal: true, Referee: true, Options: []AnyOption{idOption}, Run: func(a *Action) error {
			return a.trip().Dismiss(idOption.of(a))
		}},
	}
}

// changesEvent reports whether the option event is meant for the last leg, and not for the next.
func (a *Action) changesEvent() bool {
	t := &a.game.Travel
	if !eventOption.given(a) || t.Journey == nil {
		return false
	}
	pick := eventOption.of(a)
	return pick == travel.Rolled || t.Journey.Leg.Open && (pick == travel.Skipped || t.Question() != "")
}

// briefOnLeg gives the referee's note on a leg its controls.
func (a *Action) briefOnLeg() {
	t, lurking := a.trip(), happened[travel.Lurking](a)
	offer := func(label string, c chat.Call, style chat.Style) {
		a.secret.Buttons = append(a.secret.Buttons, button(label, chat.Again, c).Styled(style))
	}
	for _, l := range lurking {
		var which string
		if len(lurking) > 1 {
			which = ": " + l.Meeting.Name
		}
		offer("Bring them on"+which, call("travel meet", idOption.is(l.Meeting.ID)), chat.Primary)
		offer("Skip"+which, call("travel avoid", idOption.is(l.Meeting.ID)), chat.Plain)
	}
	if len(happened[travel.Drawn](a)) == 0 {
		return
	} else if !t.CanChangeEvent() {
		a.secret.Buttons = append(a.secret.Buttons, button("Undo…", chat.Lasting, call("undo")))
		return
	}
	change := call("travel change", idOption.is(t.Journey.Leg.ID))
	if t.Journey.Leg.Open {
		a.secret.Buttons = append(a.secret.Buttons, button("Skip", chat.Either, change.With(eventOption.Name, skipEvent)))
	}
	a.secret.Buttons = append(a.secret.Buttons, button("Reroll", chat.Either, change.With(eventOption.Name, rerollEvent)))
	a.secret.Menus = append(a.secret.Menus, menu("Pick another event", chat.Either, change, eventOption, a.eventChoices(t.Journey.Way.Mode())))
}

// eventChoices lists a mode's events, each under the first of its rows.
func (a *Action) eventChoices(by travel.Mode) (choices []chat.Choice) {
	t := a.trip()
	var names []string
	for face := 1; face <= travel.Rows; face++ {
		if name := t.EventName(by, face); !slices.Contains(names, name) {
			names = append(names, name)
			choices = append(choices, chat.Choice{Label: strconv.Itoa(face) + noteMark + name, Value: strconv.Itoa(face)})
		}
	}
	return choices
}

func suggestEvents(a *Action, typed string) []chat.Choice {
	if !a.referee() {
		return nil
	}
	by := cmp.Or(byOption.of(a), routeOption.of(a).Mode())
	if j := a.game.Travel.Journey; j != nil {
		by = cmp.Or(by, j.Way.Mode())
	}
	choices := append(a.eventChoices(cmp.Or(by, travel.Overland)),
		chat.Choice{Label: skipEvent + noteMark + "a quiet day", Value: skipEvent},
		chat.Choice{Label: rerollEvent + noteMark + "another event for the last leg", Value: rerollEvent})
	return words.Search(typed, choices, func(c chat.Choice) string { return words.Fold(c.Label) })
}
