package expeditions

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/duration"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

var spanOption = action.NewOption("for", "How long, such as 30 or 2h; 10 minutes if left out", chat.TextOption, duration.ParseMinutes).Public()

func wanderCommands() []action.Command {
	return []action.Command{
		{Name: "loiter", InScene: true, Help: "Wait where you are, and let time pass", Options: []action.AnyOption{spanOption}, Run: inPlace(loiter)},
		{Name: "search", InScene: true, Help: "Search this place, which takes 10 minutes", Options: []action.AnyOption{spotOption}, Run: inPlace(search)},
		{Name: "noise", InScene: true, Help: "Make a loud noise, which may attract something", Run: inPlace(makeNoise)},
		action.SceneControl(action.Referees, func(a *action.Action, _ call.WanderingCheck) error { return inPlace(checkForWanderers)(a) }),
		{Name: "site encounter", InScene: true, Help: "Roll on the site’s encounters now, with no check first", For: action.Referees, Run: inPlace(rollEncounter)},
		action.SceneControl(action.Referees, decideEncounter),
	}
}

// inPlace makes a handler of something that is done where the party stands, and draws a wandering check.
// by is whose characters do it, or empty if the referee has the whole group do so.
func inPlace(deed func(a *action.Action, at site.Spot, by odd.Player) error) func(*action.Action) error {
	return func(a *action.Action) error {
		at, err := spot(a)
		if err != nil {
			return err
		}
		by := a.Asker()
		if a.Table.Seated(by) {
			by = ""
		}
		err = deed(a, at, by)
		briefOnWanderers(a)
		return err
	}
}

func loiter(a *action.Action, at site.Spot, by odd.Player) error {
	span := odd.Turn
	spanOption.Set(a, &span)
	if span > odd.Hour && !a.IsReferee() {
		return a.AskReferee(chat.Textf("linger here for %s", view.Span(span)), a.Call)
	}
	if slices.ContainsFunc(a.Game.Explored.Place(at).Hazards, func(h odd.Hazard) bool { return h.Save != "" }) {
		briefOnPlace(a, at, "The party is lingering here, which may call for a Save.")
	}
	return a.Game.Loiter(a.Scene, at, by, span)
}

func search(a *action.Action, at site.Spot, by odd.Player) error {
	if a.IsOpen() {
		return a.Umpire().Search(at, by)
	}
	briefOnPlace(a, at, "The party is searching here.")
	return a.Game.Search(a.Scene, at, by)
}

func makeNoise(a *action.Action, at site.Spot, by odd.Player) error {
	return a.Game.MakeNoise(a.Scene, at, by)
}

func checkForWanderers(a *action.Action, at site.Spot, _ odd.Player) error {
	return a.Game.CheckForWanderers(a.Scene, at)
}

func rollEncounter(a *action.Action, at site.Spot, _ odd.Player) error {
	return a.Game.RollEncounter(a.Scene, at)
}

// briefOnWanderers gives each thing that the checks just found a message of its own, with the referee's choices.
func briefOnWanderers(a *action.Action) {
	for i, e := range a.Scene.Events {
		if w, ok := e.(site.Wandered); ok {
			m := view.Referee.Wandering(w)
			a.Scene.Events[i] = odd.Detail{Fact: chat.Line{Text: m.Text}}
			a.ShowReferee(m)
		}
	}
}

func decideEncounter(a *action.Action, c call.Encounter) error {
	return a.Game.DecideEncounter(a.Scene, c.ID, c.Verdict)
}
