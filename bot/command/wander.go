package command

import (
	"slices"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

type verdict string

const (
	appears verdict = "Appear"
	omen    verdict = "Omen"
	ignored verdict = "Ignore"
)

var (
	spanOption    = newOption("for", "How long, such as 30 or 2h; 10 minutes if left out", chat.TextOption, odd.ParseMinutes)
	verdictOption = carried[verdict]("verdict")
)

func wanderCommands() []Command {
	return []Command{
		{Name: "loiter", Help: "Spend time where you are", Options: []AnyOption{spanOption}, Run: loiter},
		{Name: "search", Help: "Spend 10 minutes going over this place", Run: search},
		{Name: "noise", Help: "Make a racket", Run: func(a *Action) error { return a.tarry(0, "The noise carries.") }},
		{Name: "wandering check", Internal: true, Referee: true, Run: func(a *Action) error {
			return a.tarry(0, "The referee rolls a die.")
		}},
		{Name: "encounter", Internal: true, Referee: true, Run: decideEncounter},
	}
}

// tarry spends time in a place, and makes the wandering check. The table hears the same whatever that finds.
func (a *Action) tarry(span odd.Minutes, doing chat.Text) error {
	spot, err := a.occupiedSpot()
	if err != nil {
		return err
	}
	a.say("%s", doing)
	if a.scene.Pass(span); span > 0 {
		a.say("%s", view.Small(view.Moment(a.game.Time)))
	}
	a.game.Explored.Check(a.scene, spot)
	a.handleWanderers()
	return nil
}

func loiter(a *Action) error {
	span := odd.Turn
	spanOption.set(a, &span)
	return a.tarry(span, chat.Textf("The party lingers for %s.", view.Span(span)))
}

func search(a *Action) error {
	spot, err := a.occupiedSpot()
	if err != nil {
		return err
	}
	if a.open() {
		a.offer(peekButton(spot))
	} else {
		a.briefOnPlace(spot, "The party is searching here.")
	}
	return a.tarry(odd.Turn, chat.Textf("The party searches **%s** for 10 minutes.", a.game.Explored.Place(spot).Title))
}

// handleWanderers gives the referee the choice over whatever the checks just found. At an open table, it simply happens.
func (a *Action) handleWanderers() {
	var found []site.Wandered
	for i, e := range a.scene.Events {
		if w, ok := e.(site.Wandered); ok {
			// It goes in a message of its own, with its own buttons.
			found, a.scene.Events[i] = append(found, w), odd.Detail{Fact: view.Line{Text: view.Event(w)}}
		}
	}
	for _, w := range found {
		if a.open() {
			a.happen(w)
			continue
		}
		verdicts := []verdict{appears, omen, ignored}
		if w.SignOnly() {
			verdicts = []verdict{omen, appears, ignored}
		}
		m := chat.Message{Text: view.Event(w)}
		for _, v := range verdicts {
			if !w.Meeting.Empty() || v == omen {
				life := map[verdict]chat.Life{appears: chat.Either, ignored: chat.Either, omen: chat.Once}[v]
				m.Buttons = append(m.Buttons, button(string(v), life, call("encounter", idOption.is(w.Meeting.ID), verdictOption.is(v))))
			}
		}
		m.Buttons[0].Style = chat.Primary
		a.brief(m)
	}
	if len(happened[odd.Appeared](a))+len(happened[site.StillHere](a)) > 0 { // foes come before searching, and need the buttons
		a.public.Buttons = slices.DeleteFunc(a.public.Buttons, func(b chat.Button) bool { return b.Call.Command != "peek" })
		a.offerMeetingSteps()
	}
}

func (a *Action) happen(w site.Wandered) {
	meeting, _ := a.game.Explored.Take(w.Meeting.ID)
	switch {
	case w.SignOnly():
		a.say("%s", meeting.Omen())
	case meeting.Empty():
		a.say("**Something comes.** What it is, is up to you: `/foe add`.")
	case a.game.Explored.Expedition.Appear(a.scene, meeting) != nil:
		a.say("Something comes, but the table has no room for it. Clear some foes with `/foe remove`.")
	}
}

func decideEncounter(a *Action) error {
	if verdictOption.of(a) == omen {
		a.say("%s", a.game.Explored.Omen(idOption.of(a)))
		return nil
	}
	meeting, err := a.game.Explored.Take(idOption.of(a))
	if err != nil {
		return err
	} else if verdictOption.of(a) == ignored {
		a.confide("The encounter passes the party by.")
		return nil
	}
	defer a.offerMeetingSteps()
	return a.game.Explored.Expedition.Appear(a.scene, meeting)
}
