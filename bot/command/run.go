package command

import (
	"errors"

	"oddbot/rules/words"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
	"oddbot/store"
)

// Audience is who a reply is for.
type Audience uint8

// The audiences.
const (
	Table   Audience = iota + 1
	User             // who acted
	Referee          // who is running the game when it is sent
)

// Reply is one message of an Outcome.
type Reply struct {
	To Audience
	chat.Message
	Replaces bool // the message whose control was used
	// Here is set on a secret that the user is entitled to, and so can have as a private answer.
	Here bool
	ByDM bool
}

// Errand is a call to be made at another table, as the same user, once this action is saved.
type Errand struct {
	Table store.TableID `json:"table"`
	Call  chat.Call     `json:"call"`
}

// Outcome is what is to be said and saved after a command.
type Outcome struct {
	Replies []Reply
	Form    *chat.Form
	Venue   prompt.Venue
	Refused bool
	Asked   bool // the refusal is a question, and a press carries the call on
	// Durable is set if something happened, so that the replies are owed even through a crash.
	Durable bool
	Step    *store.Step // if the action can be undone
	Errands []Errand
	Next    *chat.Call // to be carried out straight after, in answer to the same request
	Forget  bool       // the user is to be erased from every table, before the replies
}

// Run carries out a call on the draft. A refusal leaves the draft as it was.
func Run(in Input) Outcome {
	a := newAction(in)
	err := a.dispatch(in.Call)
	if err == nil {
		a.conclude()
		err = in.Draft.CheckSize()
	}
	if err != nil {
		in.Draft.Discard()
		m := explain(err)
		return Outcome{Refused: true, Asked: len(m.Buttons)+len(m.Menus) > 0, Venue: in.Venue, Replies: []Reply{{To: User, Message: m}}}
	}
	return a.outcome
}

// ErrPassed answers a control whose moment has gone.
const ErrPassed odd.Refusal = "The moment for that has passed. Use the command instead."

// dispatch checks rights and options, and runs the handler. It does so for a control just as for a command.
func (a *Action) dispatch(c chat.Call) error {
	command := byName[c.Command]
	typed := a.Request.Kind == chat.Command
	if a.Call = c; command == nil || typed && command.Internal {
		return ErrPassed
	}
	if command.Referee || allowedOption.given(a) {
		if err := a.mustReferee(); err != nil {
			return err
		}
	}
	for name := range c.Args {
		if d := command.option(name); typed && (d == nil || d.internal) {
			return odd.Refuse("/%s has no option %s.", c.Command, words.Clip(name, odd.MaxName))
		}
	}
	for _, o := range command.Options {
		if d := o.declared(); c.Args[d.Name] != "" {
			if err := d.check(c.Args[d.Name]); err != nil {
				return err
			}
		} else if d.Required {
			return odd.Refuse("/%s needs %s.", c.Command, d.Name)
		}
	}
	a.looks = command.Looks
	return command.Run(a)
}

func (a *Action) mustReferee() error {
	switch {
	case a.referee():
		return nil
	case a.table.Running() == "":
		return a.askMode()
	}
	return question{chat.Message{Text: chat.Textf("That is for the referee, %s.", chat.Mention(a.table.Running()))}}
}

// maxFaults is how many of a file's faults one reply lists.
const maxFaults = 100

func explain(err error) chat.Message {
	if q, ok := errors.AsType[question](err); ok {
		return q.Message
	}
	faults := odd.Faults(err)
	lines := view.Each(faults[:min(len(faults), maxFaults)], view.Refusal)
	if more := len(faults) - maxFaults; more > 0 {
		lines = append(lines, chat.Textf("…and %d more.", more))
	}
	return chat.Message{Text: chat.Lines(lines...)}
}

// Complete suggests values for the option that is being typed, from what the user may know.
func Complete(in Input) []chat.Choice {
	a, command := newAction(in), byName[in.Call.Command]
	if command == nil || command.Referee && !a.referee() && a.table.Running() != "" {
		return nil
	}
	d, typed := command.option(in.Request.Focus), in.Call.Args[in.Request.Focus]
	if d == nil || d.suggest == nil || len(typed) > maxLine {
		return nil
	}
	a.looks = true
	defer a.keepGame()
	return chat.FitChoices(d.suggest(a, typed))
}
