package journeys

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"oddbot/bot/action"

	"oddbot/bot/call"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
)

// textOption is the words above a question, which each of its controls carries.
var textOption = action.CarriedOption[chat.Text]("words")

func travelQuestionCommands() []action.Command {
	return []action.Command{answering(answerQuestion), answering(spendGear), answering(resolveQuestion), answering(spendReroll), answering(acceptFailure)}
}

// answering declares a control of a journey's question, which works only while that is open.
func answering[C call.Call](answer func(*action.Action, *travel.Trip, C) error) action.Command {
	return action.Control(action.Players, func(a *action.Action, c C) error {
		if a.Game.Travel.Question() != action.IDOption.Of(a) {
			return travel.ErrClosed
		}
		return takeStep(a, func(t *travel.Trip) error { return answer(a, t, c) })
	})
}

func TravelDeadline(a *action.Action) error {
	a.Venue = a.Game.Travel.Venue()
	return takeStep(a, func(t *travel.Trip) error { t.Expire(); return nil })
}

// PutQuestion adds a new question to the public message. Its controls carry the words above it, so that filling it
// in keeps them.
func PutQuestion(a *action.Action) {
	a.Public = questionMessage(a, view.Tell(a.Scene.Events).Public)
	a.Public.Text = ""
}

// fillIn shows how each question that has just closed ended: in its own message if that was pressed, else above the outcome.
func fillIn(a *action.Action, asked odd.ID) {
	for i, e := range slices.Backward(a.Scene.Events) {
		var id odd.ID
		var card *chat.Card
		var answers chat.Text
		switch e := e.(type) {
		case travel.Tested:
			id, card, answers = e.Challenge.ID, view.ChallengeCard(e.Challenge), view.Attempts(e.Challenge)
		case travel.Chosen:
			id, card, answers = e.Choice.ID, view.ChoiceCard(e.Choice, a.Scene.World), view.Answers(e.Choice, a.Scene.World, "")
		default:
			continue
		}
		if id == asked { // or /undo would name the first answer, which may be older than this action
			a.Label = cmp.Or(card.Title, "the party’s choice") + " (its outcome, and all that came of it)."
		}
		if id == asked && a.Pressed() {
			a.Refill(chat.Message{Text: textOption.Of(a), Card: card})
			a.Record(answers, false)
		} else {
			a.Scene.Events = slices.Insert(a.Scene.Events, i, odd.Event(chat.Line{Text: answers}))
		}
	}
}

func questionMessage(a *action.Action, above chat.Text) chat.Message {
	t, w := &a.Game.Travel, &a.Game.World
	m := chat.Message{Text: above, Card: view.OpenQuestion(t, w)}
	if strings.Contains(string(above), m.Card.Footer) { // the last leg has just shown the same miles
		m.Card.Footer = ""
	}
	id := t.Question()
	var options []travel.Option
	switch c := t.Challenge; {
	case c == nil:
		options = t.Choice.Options
	case len(c.Rerollers(w)) > 0:
		m.Buttons = []chat.Button{
			call.Button("Spend a Reroll", chat.Again, call.SpendReroll{ID: id, Words: above}).Styled(chat.Primary),
			call.Button("Accept", chat.Again, call.AcceptFailure{ID: id, Words: above}),
		}
		return m
	default:
		if options = c.Approaches; !c.GearUsed() {
			m.Menus = []chat.Menu{call.Menu("Or use up fitting gear, to pass a Save", chat.Again, call.SpendGear{ID: id, Words: above, Gear: call.Picked}, gearChoices(c.Waiting(w)))}
		}
	}
	var choices []chat.Choice
	for i, o := range options {
		if t.Challenge != nil {
			o.Label += " (" + string(o.Ability) + ")"
		}
		choices = append(choices, chat.Choice{Label: o.Label, Value: strconv.Itoa(i)})
		m.Buttons = append(m.Buttons, call.Button(o.Label, chat.Again, call.Answer{ID: id, Words: above, Answer: i}).Styled(chat.Primary))
	}
	if len(options) >= chat.RowWidth {
		m.Buttons, m.Menus = nil, []chat.Menu{call.Menu("Choose", chat.Again, call.Answer{ID: id, Words: above, Answer: call.PickedNumber}, choices)}
	}
	if t.Challenge != nil || t.Choice.Decider() == travel.Each || t.Choice.Decider() == travel.Party && !w.Solo() {
		m.Buttons = append(m.Buttons, call.Button("Resolve", chat.Again, call.Resolve{ID: id, Words: above}))
	}
	return m
}

// gearChoices shares the lines of one menu evenly among the characters.
func gearChoices(waiting odd.Creatures) (choices []chat.Choice) {
	for _, c := range waiting {
		gear := travel.Gear(c)
		// Tools are likelier to fit than weapons, so weapons are the first to be left off.
		gear = slices.Concat(slices.DeleteFunc(slices.Clone(gear), odd.Item.IsWeapon), slices.DeleteFunc(gear, func(i odd.Item) bool { return !i.IsWeapon() }))
		for _, item := range gear[:min(len(gear), max(chat.MaxChoices/len(waiting), 1))] {
			choices = append(choices, chat.Choice{Label: c.Name + ": " + item.Name, Value: string(c.ID + " " + item.ID)})
		}
	}
	return choices
}

// mine lists the user's own among some characters, the active one first. Those that nobody plays are the referee's.
func mine(a *action.Action, among odd.Creatures) odd.Creatures {
	own := among.Where(func(c *odd.Creature) bool { return c.Player == a.User || c.Player == "" && a.IsReferee() })
	if i := slices.Index(own, a.Game.Character(a.User)); i > 0 {
		own[0], own[i] = own[i], own[0]
	}
	return own
}

const errAnswered odd.Refusal = "You have already answered, or have nobody in this. Resolve answers for those who are missing."

func answerQuestion(a *action.Action, t *travel.Trip, given call.Answer) error {
	answer := given.Answer
	if c := t.Challenge; c != nil {
		if own := mine(a, c.Waiting(t.World)); len(own) > 0 {
			return t.Attempt(own[0], answer, "")
		}
		return errAnswered
	}
	own := mine(a, t.Choice.Waiting(t.World))
	switch decider := t.Choice.Decider(); {
	case decider == travel.Referee && !a.IsReferee():
		return a.Must(action.Referees)
	case decider == travel.Referee, decider == travel.Party && a.IsReferee() && !a.IsOpen():
		return t.Rule(answer)
	case decider == travel.Each && len(own) > 0:
		return t.Choose(answer, own[0])
	case len(own) > 0:
		return t.Choose(answer, own...)
	}
	return errAnswered
}

func spendGear(a *action.Action, t *travel.Trip, spent call.SpendGear) error {
	holder, item, _ := strings.Cut(spent.Gear, " ")
	who := t.Characters().Find(odd.ID(holder))
	if who == nil || t.Challenge == nil {
		return travel.ErrClosed
	} else if err := a.MustControl(who); err != nil {
		return err
	}
	return t.Attempt(who, t.Challenge.Best(who), odd.ID(item))
}

// resolveQuestion is for the referee, or whoever began the journey.
func resolveQuestion(a *action.Action, t *travel.Trip, _ call.Resolve) error {
	if j := t.Journey; j == nil || mine(a, t.Creatures).Find(j.Leader) == nil {
		if err := a.Must(action.Referees); err != nil {
			return err
		}
	}
	t.Resolve()
	return nil
}

func rerollers(a *action.Action, t *travel.Trip) odd.Creatures {
	if t.Challenge == nil {
		return nil
	}
	return mine(a, t.Challenge.Rerollers(t.World))
}

func spendReroll(a *action.Action, t *travel.Trip, _ call.SpendReroll) error {
	if own := rerollers(a, t); len(own) > 0 {
		return t.Reroll(own[0], true)
	}
	return odd.Refusal("A Reroll is spent by its holder, on a failed Save of their own, and you have none to spend here.")
}

func acceptFailure(a *action.Action, t *travel.Trip, c call.AcceptFailure) error {
	own := rerollers(a, t)
	if len(own) == 0 {
		return resolveQuestion(a, t, call.Resolve{ID: c.ID})
	}
	// One holder's refusal can leave the others' Rerolls no hope, and so close the Challenge.
	for ; len(own) > 0; own = rerollers(a, t) {
		if err := t.Reroll(own[0], false); err != nil {
			return err
		}
	}
	return nil
}
