package command

import (
	"errors"
	"sync"

	"oddbot/bot/action"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
)

// Run carries out a call on the draft. A refusal leaves the draft as it was.
// The error is a fault of the bot's own, which is for its log and not for the user.
func Run(in action.Input) (action.Outcome, error) {
	a := action.New(in)
	c := byName[in.Call.Command]
	err := a.Dispatch(c)
	if err == nil {
		finish(a)
		err = in.Draft.CheckSize()
	}
	if err != nil {
		in.Draft.Discard()
		if err := refuse(a, err); err != nil {
			return action.Outcome{}, err
		}
	}
	a.Outcome.Discreet = a.TypedSecret(c)
	return a.Outcome, nil
}

// finish words what happened, and offers what can follow.
func finish(a *action.Action) {
	if a.MayChange {
		a.Game.Settle(a.Scene)
	}
	account := view.Tell(a.Scene.Events)
	offerNext(a, account.Numbers)
	a.Conclude(account.Public, account.Secret, account.Journal)
	if a.Outcome.Durable && !a.Traceless || a.User == "" {
		schedule(a)
	}
}

// offerNext puts controls under an answer: those that its events call for, its own, and then the scene's.
func offerNext(a *action.Action, foesNumbers chat.Text) {
	game := sync.OnceValue(a.Game.View)
	forTable, forReferee := view.FollowUps(a.Scene.Events, game)
	a.Public.Buttons = append(forTable.Buttons, a.Public.Buttons...)
	a.Public.Menus = append(forTable.Menus, a.Public.Menus...)
	a.Secret.Offer(forReferee.Buttons...)
	a.Secret.Menus = append(a.Secret.Menus, forReferee.Menus...)
	if a.InScene || len(action.Happened[odd.Fell](a)) > 0 {
		steps := view.NextSteps(game(), a.IsOpen())
		a.Public.Menus = append(a.Public.Menus, steps.Menus...)
		a.Public.Offer(steps.Buttons...)
	}
	if foesNumbers != "" {
		a.Public.Offer(call.Button("Details", chat.Again, call.Details{Words: foesNumbers}))
	}
}

// refuse makes an error the whole of the outcome, and returns it if it is not one for users.
func refuse(a *action.Action, err error) error {
	a.Outcome = action.Outcome{Venue: a.Venue}
	if r, ok := errors.AsType[action.Request](err); ok {
		a.Send(action.Reply{To: action.ForTable, Message: r.Message})
		return nil
	}
	q, isQuestion := errors.AsType[action.Question](err)
	if !isQuestion {
		if _, isRefusal := errors.AsType[odd.Refusal](err); !isRefusal {
			return err
		}
		q.Text = action.ListFaults(err, view.Refusal)
	}
	if rule, ok := errors.AsType[odd.Obstacle](err); ok && rule.Overrulable {
		q.Buttons = append(q.Buttons, a.OverruleButton(rule.Refusal))
	}
	a.Outcome.Refused = true
	a.Outcome.Asked = len(q.Buttons)+len(q.Menus) > 0
	a.Send(action.Reply{To: action.ForUser, Message: chat.Message(q)})
	return nil
}

// Complete suggests values for the option that is being typed.
func Complete(in action.Input) []chat.Choice {
	return action.New(in).Suggestions(byName[in.Call.Command])
}
