package command

import (
	"errors"
	"slices"
	"sync"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/command/saves"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// Run carries out a call on the draft. A refusal leaves the draft as it was.
// The error is a fault of the bot's own, which is for its log and not for the user.
func Run(in action.Input) (action.Outcome, error) {
	a := action.New(in)
	c := byName[in.Call.Command]
	wasOpen := a.IsOpen()
	fixForm := a.UnsealForm()
	err := a.Dispatch(c)
	if err == nil {
		err = a.LetUmpireRespond()
	}
	if err == nil {
		finish(a, wasOpen)
		err = in.Draft.CheckSize()
	}
	if err != nil {
		in.Draft.Discard()
		if err := refuse(a, err, fixForm); err != nil {
			return action.Outcome{}, err
		}
	}
	a.SealForm()
	answerOnPanel(a)
	a.Outcome.Discreet = a.TypedSecret(c)
	a.Outcome.Bystander = a.IsBystander()
	return a.Outcome, nil
}

// finish words what happened, and offers what can follow.
func finish(a *action.Action, wasOpen bool) {
	if a.MayChange {
		a.Game.Settle(a.Scene)
	}
	if a.MayChange && len(a.Scene.Events) > 0 {
		a.Game.TimeTurn(a.Scene, a.Terms())
	}
	account := view.Tell(a.Scene.Events)
	game := sync.OnceValue(a.Game.View)
	offerFollowUps(a, game)
	a.Journal(account.Public, account.Journal)
	a.Secret.Text = chat.Lines(account.Secret, a.Secret.Text)
	if teach(a) {
		account.Public = view.Tell(a.Scene.Events).Public
	}
	callPlayers(a)
	handToReferee(a, account.Public)
	placed := tellTable(a, account.Public, game)
	offerReferee(a, placed, game)
	saves.PutSaves(a)
	a.Conclude()
	if a.Traceless {
		return
	}
	if a.Changed || a.IsOpen() != wasOpen {
		retireAnswered(a)
		if placed == follows {
			watchBoard(a)
		}
	}
	if a.Outcome.Durable || a.User == "" {
		schedule(a)
	}
}

// offerFollowUps puts the controls that an action's events call for before those of its own answer.
func offerFollowUps(a *action.Action, game func() rules.View) {
	forTable, forReferee := view.FollowUps(a.Scene.Events, game)
	forTable.Buttons = slices.DeleteFunc(forTable.Buttons, func(b chat.Button) bool { return IsMoot(a.Game, b.Call) })
	a.Public.Buttons = append(forTable.Buttons, a.Public.Buttons...)
	a.Public.Menus = append(forTable.Menus, a.Public.Menus...)
	a.Secret.Offer(forReferee.Buttons...)
	a.Secret.Menus = append(a.Secret.Menus, forReferee.Menus...)
	for _, e := range action.Happened[site.Pictured](a) {
		a.ShowTable(chat.Message{Card: &chat.Card{Title: chat.Escape(e.Title), Picture: e.Picture}})
	}
}

// refuse makes an error the whole of the outcome, and returns it if it is not one for users.
// fixForm is the way back into a form that was refused, so that nothing written in it is lost.
func refuse(a *action.Action, err error, fixForm []chat.Button) error {
	a.Outcome = action.Outcome{Venue: a.Venue}
	if r, ok := errors.AsType[action.Request](err); ok {
		a.Put(r)
		return nil
	}
	q, isQuestion := errors.AsType[action.Question](err)
	if !isQuestion {
		if _, isRefusal := errors.AsType[check.Refusal](err); !isRefusal {
			return err
		}
		q.Text = action.ListFaults(err, view.Refusal)
	}
	if rule, ok := errors.AsType[odd.Obstacle](err); ok && rule.Overrulable {
		q.Buttons = append(q.Buttons, a.OverruleButton(rule.Refusal))
	}
	a.Outcome.Refused = true
	a.Outcome.Asked = len(q.Buttons)+len(q.Menus) > 0
	q.Buttons = slices.Concat(q.Buttons, fixForm)
	a.Send(action.Reply{To: action.ForUser, Message: chat.Message(q)})
	return nil
}

// Complete suggests values for the option that is being typed.
func Complete(in action.Input) []chat.Choice {
	return action.New(in).Suggestions(byName[in.Call.Command])
}
