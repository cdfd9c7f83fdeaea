package command

import (
	"cmp"
	"errors"
	"strings"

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
	if err := a.dispatch(in.Call); err != nil {
		in.Draft.Discard()
		return Outcome{Refused: true, Venue: in.Venue, Replies: []Reply{{To: User, Message: explain(err)}}}
	}
	a.conclude()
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
			return odd.Refuse("/%s has no option %s.", c.Command, odd.Clip(name, odd.MaxName))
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
	lines := view.Each(faults[:min(len(faults), maxFaults)], func(fault error) chat.Text { return chat.Escape(fault.Error()) })
	if more := len(faults) - maxFaults; more > 0 {
		lines = append(lines, chat.Textf("…and %d more.", more))
	}
	return chat.Message{Text: chat.Lines(lines...)}
}

// conclude turns what a handler did into replies, journal entries and an undo step.
func (a *Action) conclude() {
	a.Venue.Channel = cmp.Or(a.Venue.Channel, string(a.Draft.ID))
	a.game.Fight.WatchMorale(a.scene)
	account := view.Tell(a.scene.Events)
	a.followUp(account)
	seen, hidden := transcript(account.Public, a.public), transcript(account.Journal, a.secret)
	a.record(seen, false)
	a.record(hidden, true)
	a.public.Text, a.secret.Text = chat.Lines(account.Public, a.public.Text), chat.Lines(account.Secret, a.secret.Text)
	a.arrange()

	if a.traceless {
		return
	}
	changed := a.Draft.KeepGame()
	if changed && !a.noStep {
		a.makeStep(seen, hidden)
	} else if a.scene.Rolled && a.table.MayUndo == a.user {
		a.table.MayUndo = "" // what they did before can't be taken back once they have rolled on it
	}
	if a.outcome.Durable = a.outcome.Durable || changed; a.outcome.Durable {
		a.signIn()
	}
	if a.outcome.Durable || a.user == "" {
		a.schedule()
	}
}

func transcript(events chat.Text, m chat.Message) chat.Text {
	if m.Card == nil {
		return chat.Lines(events, m.Text)
	}
	return chat.Lines(events, m.Text, m.Card.Text)
}

// arrange puts the replies in order: the table's, the user's, then the referee's.
func (a *Action) arrange() {
	extra := a.outcome.Replies
	a.outcome.Replies, a.outcome.Venue = nil, a.Venue
	add := func(r Reply) {
		r.Here = r.To == Referee && a.user != "" && a.referee()
		if n := len(a.outcome.Replies); r.Empty() || n > 0 && a.outcome.Replies[n-1].absorb(r) {
			return
		}
		a.send(r)
	}
	for _, r := range extra {
		if r.To != Referee {
			add(r)
		}
	}
	add(Reply{To: Table, Message: a.public})
	add(Reply{To: User, Message: a.private})
	add(Reply{To: Referee, Message: a.secret, ByDM: a.byDM})
	for _, r := range extra {
		if r.To == Referee {
			add(r)
		}
	}
}

// absorb joins two messages for the referee into one, unless both have a card or both have buttons.
func (r *Reply) absorb(next Reply) bool {
	if r.To != Referee || next.To != Referee || r.Card != nil && next.Card != nil || len(r.Buttons) > 0 && len(next.Buttons) > 0 {
		return false
	}
	if r.Card != nil { // words stay next to their buttons
		r.Card.Text = chat.Join("\n\n", r.Card.Text, next.Text)
	} else {
		r.Text, r.Card = chat.Lines(r.Text, next.Text), next.Card
	}
	r.Menus, r.Buttons, r.Files = append(r.Menus, next.Menus...), append(r.Buttons, next.Buttons...), append(r.Files, next.Files...)
	return true
}

func (a *Action) makeStep(seen, hidden chat.Text) {
	label, _, _ := strings.Cut(cmp.Or(seen, hidden, a.private.Text, chat.Textf("/%s", a.Call.Command)).Plain(), "\n")
	a.outcome.Step = &store.Step{Label: odd.Clip(strings.TrimPrefix(label, "### "), maxLine), Public: seen != "" && !a.Venue.Private}
	if a.table.MayUndo = ""; !a.scene.Rolled && hidden == "" {
		a.table.MayUndo = a.user
	}
}

// signIn notes who has left a trace here, so that they can be found by name, and forgotten.
func (a *Action) signIn() {
	if a.table.Guild == "" {
		a.table.Guild = store.GuildID(a.Request.Guild)
	}
	for _, u := range append([]chat.User{a.Request.User}, a.Request.Mentioned...) {
		// A DM knows no nickname.
		if _, known := a.table.People[u.ID]; u.ID != "" && (!known || a.Request.Guild != "") {
			if a.table.People == nil {
				a.table.People = map[odd.Player]string{}
			}
			a.table.People[u.ID] = odd.Clip(u.Name, odd.MaxName)
		}
	}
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
	return chat.FitChoices(d.suggest(a, typed))
}
