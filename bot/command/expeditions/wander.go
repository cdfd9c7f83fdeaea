package expeditions

import (
	"oddbot/bot/action"
	"oddbot/bot/call"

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
	spanOption = action.NewOption("for", "How long, such as 30 or 2h; 10 minutes if left out", chat.TextOption, odd.ParseMinutes).Public()
)

func wanderCommands() []action.Command {
	return []action.Command{
		{Name: "loiter", InScene: true, Help: "Spend time where you are", Options: []action.AnyOption{spanOption}, Run: loiter},
		{Name: "search", InScene: true, Help: "Spend 10 minutes going over this place", Options: []action.AnyOption{spotOption}, Run: search},
		{Name: "noise", InScene: true, Help: "Make a racket", Run: func(a *action.Action) error { return tarry(a, 0, "The noise carries.") }},
		action.SceneControl(action.Referees, func(a *action.Action, _ call.WanderingCheck) error { return tarry(a, 0, "The referee rolls a die.") }),
		action.SceneControl(action.Referees, decideEncounter),
	}
}

// tarry spends time in a place, and makes the wandering check. The table hears the same whatever that finds.
func tarry(a *action.Action, span odd.Minutes, doing chat.Text) error {
	spot, err := occupiedSpot(a)
	if err != nil {
		return err
	}
	a.ToTable("%s", doing)
	if a.Scene.Pass(span); span > 0 {
		a.ToTable("%s", view.Small(view.Moment(a.Game.Time)))
	}
	a.Game.Explored.Check(a.Scene, spot)
	handleWanderers(a)
	return nil
}

func loiter(a *action.Action) error {
	span := odd.Turn
	spanOption.Set(a, &span)
	if span > odd.Hour && !a.IsReferee() {
		return a.AskReferee(chat.Textf("linger here for %s", view.Span(span)), a.Call)
	}
	return tarry(a, span, chat.Textf("The party lingers for %s.", view.Span(span)))
}

func search(a *action.Action) error {
	spot, err := occupiedSpot(a)
	if err != nil {
		return err
	}
	if !a.IsOpen() {
		briefOnPlace(a, spot, "The party is searching here.")
	}
	return tarry(a, odd.Turn, chat.Textf("The party searches **%s** for 10 minutes.", a.Game.Explored.Place(spot).Title))
}

// handleWanderers gives the referee the choice over whatever the checks just found. At an open table, it simply happens.
func handleWanderers(a *action.Action) {
	var found []site.Wandered
	for i, e := range a.Scene.Events {
		if w, ok := e.(site.Wandered); ok {
			// It goes in a message of its own, with its own buttons.
			found, a.Scene.Events[i] = append(found, w), odd.Detail{Fact: chat.Line{Text: view.Event(w)}}
		}
	}
	for _, w := range found {
		if a.IsOpen() {
			happen(a, w)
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
				m.Buttons = append(m.Buttons, call.Button(string(v), life, call.Encounter{ID: w.Meeting.ID, Verdict: string(v)}))
			}
		}
		m.Buttons[0].Style = chat.Primary
		a.ShowReferee(m)
	}
}

func happen(a *action.Action, w site.Wandered) {
	meeting, _ := a.Game.Explored.Take(w.Meeting.ID)
	switch {
	case w.SignOnly():
		a.ToTable("%s", meeting.Omen())
	case meeting.Empty():
		a.ToTable("**Something comes.** What it is, is up to you: `/foe add`.")
	case a.Game.Explored.Expedition.Appear(a.Scene, meeting) != nil:
		a.ToTable("Something comes, but the table has no room for it. Clear some foes with `/foe remove`.")
	}
}

func decideEncounter(a *action.Action, c call.Encounter) error {
	if verdict(c.Verdict) == omen {
		a.ToTable("%s", a.Game.Explored.Omen(c.ID))
		return nil
	}
	meeting, err := a.Game.Explored.Take(c.ID)
	if err != nil {
		return err
	} else if verdict(c.Verdict) == ignored {
		a.ToReferee("The encounter passes the party by.")
		return nil
	}
	return a.Game.Explored.Expedition.Appear(a.Scene, meeting)
}
