package view

import (
	"slices"
	"strconv"
	"strings"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/fortune"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
)

// Question is the journey's open question with its controls, which carry the words above it.
func Question(v rules.View, above chat.Text) chat.Message {
	t := v.Travel
	w := v.World()
	m := chat.Message{Text: above, Card: openQuestion(v), Asks: t.Question()}
	if strings.Contains(string(above), m.Card.Footer) { // the last leg has just shown the same miles
		m.Card.Footer = ""
	}
	m.Remains = chat.Lines(above, asked(t))
	id := t.Question()
	var options []travel.Option
	c := t.Challenge
	switch {
	case c == nil:
		options = t.Choice.Options
	case len(c.Rerollers(w)) > 0:
		m.Buttons = []chat.Button{
			call.Button("Spend a Reroll", chat.Again, call.SpendReroll{ID: id, Words: above}).Styled(chat.Primary),
			call.Button("Accept", chat.Again, call.AcceptFailure{ID: id, Words: above}),
		}
		return m
	default:
		options = c.Approaches
		if !c.GearUsed() {
			m.Menus = []chat.Menu{call.Menu("Or use up a suitable item, to pass a Save", chat.Again, call.SpendGear{ID: id, Words: above, Gear: call.Picked}, gearChoices(c.Waiting(w)))}
		}
	}
	var choices []chat.Choice
	for i, o := range options {
		if c == nil && t.Choice.Kind == travel.Camp && !slices.ContainsFunc(t.Choice.Waiting(w), func(who *odd.Creature) bool { return t.Choice.Suits(who, o) }) {
			continue
		}
		if t.Challenge != nil {
			o.Label += " (" + string(o.Ability) + ")"
		}
		choices = append(choices, chat.Choice{Label: o.Label, Value: strconv.Itoa(i)})
		m.Buttons = append(m.Buttons, call.Button(o.Label, chat.Again, call.Answer{ID: id, Words: above, Answer: i}).Styled(chat.Primary))
	}
	if len(choices) >= chat.RowWidth {
		m.Buttons = nil
		m.Menus = []chat.Menu{call.Menu("Choose", chat.Again, call.Answer{ID: id, Words: above, Answer: call.PickedNumber}, choices)}
	}
	if t.Challenge != nil || t.Choice.Decider() == travel.Each || t.Choice.Decider() == travel.Party && !w.Solo() {
		m.Buttons = append(m.Buttons, call.Button("Resolve", chat.Again, call.Resolve{ID: id, Words: above}))
	}
	return m
}

// gearChoices shares the lines of one menu evenly among the characters.
func gearChoices(waiting odd.Creatures) (choices []chat.Choice) {
	for _, c := range waiting {
		gear := fortune.Gear(c)
		// Tools are likelier to fit than weapons, so weapons are the first to be left off.
		gear = slices.Concat(slices.DeleteFunc(slices.Clone(gear), odd.Item.IsWeapon), slices.DeleteFunc(gear, func(i odd.Item) bool { return !i.IsWeapon() }))
		for _, item := range gear[:min(len(gear), max(chat.MaxChoices/len(waiting), 1))] {
			choices = append(choices, chat.Choice{Label: c.Name + ": " + item.Name, Value: string(c.ID + " " + item.ID)})
		}
	}
	return choices
}

// LegControls is the referee's controls for what a step of a journey has drawn, and for whatever lurks in it.
func (referee) LegControls(events []odd.Event, guide *travel.Guide) (m chat.Message) {
	var lurking []travel.Meeting
	var drawn bool
	for _, e := range events {
		switch e := e.(type) {
		case travel.Lurking:
			lurking = append(lurking, e.Meeting)
		case travel.Drawn:
			drawn = true
		}
	}
	for _, meeting := range lurking {
		var which string
		if len(lurking) > 1 {
			which = ": " + meeting.Name
		}
		m.Buttons = append(m.Buttons,
			call.Button("Bring them on"+which, chat.Again, call.Meet{ID: meeting.ID}).Styled(chat.Primary),
			call.Button("Skip"+which, chat.Again, call.Avoid{ID: meeting.ID}))
	}
	if !drawn {
		return m
	} else if !guide.CanChangeEvent() {
		m.Buttons = append(m.Buttons, call.Button("Undo…", chat.Lasting, call.Undo{}))
		return m
	}
	j := guide.Journey
	changeTo := func(event string) call.Call { return call.ChangeEvent{ID: j.Leg.ID, Event: event} }
	if j.Leg.Open {
		m.Buttons = append(m.Buttons, call.Button("Skip", chat.Either, changeTo(call.SkipEvent)))
	}
	m.Buttons = append(m.Buttons, call.Button("Reroll", chat.Either, changeTo(call.RerollEvent)))
	m.Menus = []chat.Menu{call.Menu("Pick another event", chat.Either, changeTo(call.Picked), Referee.EventChoices(guide, j.Way.Mode()))}
	return m
}

// EventChoices lists a mode's events, each under the first of its rows.
func (referee) EventChoices(guide *travel.Guide, by travel.Mode) (choices []chat.Choice) {
	var names []string
	for face := 1; face <= travel.Rows; face++ {
		name := guide.EventName(by, face)
		if !slices.Contains(names, name) {
			names = append(names, name)
			choices = append(choices, chat.Choice{Label: strconv.Itoa(face) + string(dot) + name, Value: strconv.Itoa(face)})
		}
	}
	return choices
}

// AwaitsVerdict reports whether a journey's question is the referee's alone to answer.
func AwaitsVerdict(v rules.View) bool {
	return v.Travel.Choice != nil && v.Travel.Choice.Decider() == travel.Referee
}

// settleQuestion lets a referee close a journey's question from wherever they are.
func (s scene) settleQuestion() {
	id := s.Travel.Question()
	if !AwaitsVerdict(s.View) {
		s.button("Resolve", chat.Lasting, call.Resolve{ID: id})
		return
	}
	for i, o := range s.Travel.Choice.Options {
		s.button(o.Label, chat.Lasting, call.Answer{ID: id, Answer: i})
	}
}
