package command

import (
	"cmp"
	"strings"

	"oddbot/rules/words"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/store"
)

// conclude turns what a handler did into replies, journal entries and an undo step.
func (a *Action) conclude() {
	if !a.looks {
		a.game.Explored.Rally(&a.game.World)
		a.game.Fight.WatchMorale(a.scene)
	}
	account := view.Tell(a.scene.Events)
	a.followUp(account)
	a.record(transcript(account.Public, a.public), false)
	a.record(transcript(account.Journal, a.secret), true)
	a.public.Text, a.secret.Text = chat.Lines(account.Public, a.public.Text), chat.Lines(account.Secret, a.secret.Text)
	a.arrange()

	if a.traceless {
		return
	}
	changed := a.keepGame()
	if changed && !a.noStep {
		a.makeStep()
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

// keepGame reports whether the Game has changed.
func (a *Action) keepGame() bool {
	if !a.looks {
		return a.Draft.KeepGame()
	} else if a.Strict && a.Draft.KeepGame() {
		panic("/" + a.Call.Command + " promised only to look, and changed the game")
	}
	a.Draft.LeaveGame()
	return false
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
	// An imported Prompt has lost its channel. If that was private, only the referee hears how it ends.
	homeless := a.Venue.Private && a.Venue.Channel == ""
	a.Venue.Channel = cmp.Or(a.Venue.Channel, string(a.Draft.ID))
	a.outcome.Replies, a.outcome.Venue = nil, a.Venue
	add := func(r Reply) {
		if homeless && r.To == Table {
			r.To = Referee
		}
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

func (a *Action) makeStep() {
	lines := strings.Split(cmp.Or(a.label, a.seen, a.hidden, a.private.Text, chat.Textf("/%s", a.Call.Command)).Plain(), "\n")
	label := words.Clip(words.OneLine(strings.TrimPrefix(lines[0], "### ")), maxLine)
	if len(lines) > 1 {
		label = strings.TrimSuffix(label, ".") + " (and all that came of it)."
	}
	a.outcome.Step = &store.Step{Label: label, Public: a.seen != "" && !a.Venue.Private}
	if a.table.MayUndo = ""; !a.scene.Rolled && a.hidden == "" && a.Request.Kind != 0 {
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
			a.table.People[u.ID] = words.Clip(u.Name, odd.MaxName)
		}
	}
}
