package command

import (
	"cmp"
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/fight"
	"oddbot/rules/travel"
)

// handToReferee takes the controls that only a referee can use off the public message, and gives them to the referee.
// words is what the table is told, which a referee who is not here needs to make sense of them.
func handToReferee(a *action.Action, words chat.Text) {
	if a.IsOpen() || a.Table.Running() == "" {
		return
	}
	var theirs chat.Message
	a.Public.Menus, theirs.Menus = sortOut(a.Public.Menus, func(m chat.Menu) chat.Call { return m.Call })
	a.Public.Buttons, theirs.Buttons = sortOut(a.Public.Buttons, func(b chat.Button) chat.Call { return b.Call })
	if theirs.WordsAlone() {
		return
	}
	if a.Table.Seated(a.User) || words == "" {
		words = view.RefereesHeading
	}
	a.Secret.Text = cmp.Or(a.Secret.Text, words)
	a.Secret.Menus = append(theirs.Menus, a.Secret.Menus...)
	a.Secret.Buttons = append(theirs.Buttons, a.Secret.Buttons...)
}

func sortOut[C any](controls []C, callOf func(C) chat.Call) (players, referees []C) {
	for _, control := range controls {
		if byName[callOf(control).Command].For == action.Referees {
			referees = append(referees, control)
		} else {
			players = append(players, control)
		}
	}
	return players, referees
}

// offerReferee gives the referee their next steps, since the board has only the players': under their own answer, and
// wherever they are once play waits for them.
func offerReferee(a *action.Action, placed placement, game func() rules.View) {
	if a.IsOpen() {
		return
	}
	var news chat.Text
	switch {
	case len(action.Happened[fight.AllActed](a)) > 0:
		news = view.TurnDone(game())
	case len(action.Happened[travel.Arrived](a)) > 0:
		news = "The journey is over."
	case a.Public.Asks != "" && view.AwaitsVerdict(game()) && !a.Table.Seated(a.User):
		news = a.Public.Remains
	case a.Game.Travel.Question() != "": // which has the referee's buttons on it
		return
	case a.InScene && a.Table.Seated(a.User) && (placed == startsNew || !a.TappedBoard && !a.OnPanel()):
	default:
		return
	}
	steps := view.RefereesSteps(game(), false)
	hasCard := slices.ContainsFunc(a.Outcome.Replies, func(r action.Reply) bool { return r.To == action.ForReferee && len(r.Buttons) > 0 })
	if len(steps) == 0 || news == "" && hasCard {
		return
	}
	if board := a.Table.Live.Board; board != nil {
		offered := checksum(chat.Message{Buttons: steps})
		if news == "" && a.Secret.Text == "" && board.Steps == offered { // they have these already
			return
		}
		board.Steps = offered
	}
	a.Secret.Text = cmp.Or(chat.Lines(a.Secret.Text, news), view.RefereesHeading)
	a.Secret.Offer(steps...)
	a.Urgent = news != ""
}
