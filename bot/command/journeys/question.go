package journeys

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
)

// wordsOption is the words above a question, which each of its controls carries.
var wordsOption = action.CarriedOption[chat.Text]("words")

func questionCommands() []action.Command {
	return []action.Command{answering(answerQuestion), answering(spendGear), answering(resolveQuestion), answering(spendReroll), answering(acceptFailure)}
}

// answering declares a control of a journey's question, which works only while that is open.
func answering[C call.Call](answer func(*action.Action, C) error) action.Command {
	return action.Control(action.Players, func(a *action.Action, c C) error {
		if a.Game.Travel.Question() != action.IDOption.Of(a) {
			return travel.ErrClosed
		}
		err := takeStep(a, func() error { return answer(a, c) })
		if _, resolves := any(c).(call.Resolve); resolves && errors.Is(err, rules.ErrRefereesCall) {
			return cmp.Or(a.AskReferee("settle it now, without waiting for the others", a.Call), err)
		}
		if errors.Is(err, rules.ErrRefereesCall) {
			return a.Must(action.Referees) // which says who that is
		}
		return err
	})
}

// TravelDeadline closes the open question when its time is up.
func TravelDeadline(a *action.Action) error {
	a.Venue = a.Game.Travel.Venue()
	return takeStep(a, func() error {
		guide(a).Expire()
		return nil
	})
}

// PutQuestion adds a new question to the public message. Its controls carry the words above it, so that filling it
// in keeps them.
func PutQuestion(a *action.Action) {
	a.Public = view.Question(a.Game.View(), view.Tell(a.Scene.Events).Public)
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
			id = e.Challenge.ID
			card = view.ChallengeCard(e.Challenge)
			answers = view.Attempts(e.Challenge)
		case travel.Chosen:
			id = e.Choice.ID
			card = view.ChoiceCard(e.Choice, a.Game.View())
			answers = view.Answers(e.Choice, a.Game.View(), "")
		default:
			continue
		}
		if id == asked { // or /undo would name the first answer, which may be older than this action
			a.Label = cmp.Or(card.Title, "the party’s choice") + " (its outcome, and all that came of it)."
		}
		if id == asked && a.Tapped > 0 {
			a.Refill(chat.Message{Text: wordsOption.Of(a), Card: card})
			a.Record(answers, false)
			continue
		}
		if id == asked && a.Pressed() && !a.OnPanel() { // the referee's own copy
			a.Send(action.Reply{To: action.ForUser, Message: chat.Message{Text: chat.Lines(answers, "-# Answered.")}, Replaces: true})
		}
		a.Scene.Events = slices.Insert(a.Scene.Events, i, odd.Event(chat.Line{Text: answers}))
	}
}

func answerQuestion(a *action.Action, c call.Answer) error {
	return a.Game.Answer(a.Scene, setting(a), voice(a), c.Answer)
}

func spendGear(a *action.Action, c call.SpendGear) error {
	holder, item, _ := strings.Cut(c.Gear, " ")
	who := a.Game.Characters().Find(odd.ID(holder))
	if who == nil {
		return travel.ErrClosed
	} else if err := a.MustControl(who); err != nil {
		return err
	}
	return a.Game.SpendGear(a.Scene, setting(a), who, odd.ID(item))
}

func resolveQuestion(a *action.Action, _ call.Resolve) error {
	return a.Game.ResolveQuestion(a.Scene, setting(a), voice(a))
}

func spendReroll(a *action.Action, _ call.SpendReroll) error {
	return a.Game.RerollChallenge(a.Scene, setting(a), voice(a))
}

func acceptFailure(a *action.Action, _ call.AcceptFailure) error {
	return a.Game.AcceptFailure(a.Scene, setting(a), voice(a))
}
