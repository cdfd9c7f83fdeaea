package action

import (
	"cmp"
	"slices"
	"strings"

	"oddbot/bot/chat"
	"oddbot/rules/check"
	"oddbot/rules/duration"
	"oddbot/rules/odd"
	"oddbot/rules/words"
	"oddbot/store"
	"oddbot/store/disk"
)

// Conclude turns what a handler did into replies and an undo step.
func (a *Action) Conclude() {
	a.arrange()
	if a.Traceless {
		return
	}
	a.Changed = a.MayChange && a.Draft.KeepGame()
	if (a.Changed || a.noted) && !a.NoStep {
		a.makeStep()
	} else if a.Scene.Rolled && a.Table.MayUndo == a.User {
		a.Table.MayUndo = "" // what they did before can't be taken back once they have rolled on it
	}
	a.Outcome.Changed = a.Changed
	a.Outcome.Durable = a.Outcome.Durable || a.Changed
	if a.Outcome.Durable {
		a.signIn()
	}
	a.noteThread()
}

// noteThread remembers where the table has played, and which private threads its referee is known to read.
func (a *Action) noteThread() {
	if a.Request.Parent == "" || a.Venue.Channel == string(a.Draft.ID) {
		return
	}
	seated := a.Table.Seated(a.User)
	if seated && a.Venue.Private {
		a.Table.PlayIn(a.Venue.Channel).Watched = true
	} else if a.Outcome.Durable && (seated || a.Plays(a.User)) {
		thread := a.Table.PlayIn(a.Venue.Channel)
		thread.Shared = thread.Shared || !seated
	}
}

func transcript(events chat.Text, m chat.Message) chat.Text {
	if m.Card == nil {
		return chat.Lines(events, m.Text)
	}
	return chat.Lines(events, cmp.Or(m.Text, chat.When(events == "" && m.Card.Title != "", "**"+m.Card.Title+"**")), m.Card.Text)
}

// arrange puts the replies in order: the table's, the user's, then the referee's.
func (a *Action) arrange() {
	extra := a.Outcome.Replies
	// An imported Prompt has lost its channel. If that was private, only the referee hears how it ends.
	homeless := a.Venue.Private && a.Venue.Channel == ""
	a.Venue.Channel = cmp.Or(a.Venue.Channel, string(a.Draft.ID))
	a.Outcome.Replies, a.Outcome.Venue = nil, a.Venue
	add := func(r Reply) {
		if homeless && r.To == ForTable {
			r.To = ForReferee
		}
		if r.To == ForReferee {
			r.Card = r.Card.Secretly()
		}
		r.Here = r.To == ForReferee && a.User != "" && a.IsReferee()
		if n := len(a.Outcome.Replies); r.Empty() || n > 0 && a.Outcome.Replies[n-1].absorb(r) {
			return
		}
		a.Send(r)
	}
	for _, r := range extra {
		if r.To != ForReferee {
			add(r)
		}
	}
	add(Reply{To: ForTable, Message: a.Public})
	add(Reply{To: ForUser, Message: a.Private})
	add(a.Afterwards)
	add(Reply{To: ForReferee, Message: a.Secret, ByDM: a.ByDM, Urgent: a.Urgent})
	for _, r := range extra {
		if r.To == ForReferee {
			add(r)
		}
	}
}

// absorb joins two messages for the referee into one, unless both have a card or both have buttons.
func (r *Reply) absorb(next Reply) bool {
	if r.To != ForReferee || next.To != ForReferee || r.Card != nil && next.Card != nil || len(r.Buttons) > 0 && len(next.Buttons) > 0 {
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
	lines := strings.Split(cmp.Or(a.Label, a.seen, a.hidden, a.Private.Text, chat.Textf("/%s", a.Call.Command)).Plain(), "\n")
	label := words.Clip(words.OneLine(strings.TrimPrefix(lines[0], "### ")), maxLine)
	if len(lines) > 1 {
		label = strings.TrimRight(label, ".:") + " (and all that came of it)."
	}
	a.Outcome.Step = &store.Step{Label: label, Note: a.noted, Public: a.seen != "" && !a.Venue.Private}
	if len(a.Undoing) > 0 {
		a.Outcome.Step.Errands = disk.Encode(a.Undoing)
	}
	a.Outcome.Step.Secret = a.seen == "" && a.hidden != ""
	if a.Outcome.Step.Secret { // a player must not learn of it from their /undo
		return
	}
	a.Table.MayUndo = ""
	if !a.Scene.Rolled && (a.hidden == "" || a.onlyClocksRang()) && a.Request.Kind != 0 {
		a.Table.MayUndo = a.User
	}
}

// onlyClocksRang reports whether the action's only secrets are clocks, of which a player's /undo must give no sign.
func (a *Action) onlyClocksRang() bool {
	rang := len(Happened[duration.Rang](a))
	return rang > 0 && rang == len(Happened[odd.Secret](a))
}

// signIn notes who has left a trace here, so that they can be found by name, and forgotten.
func (a *Action) signIn() {
	if a.Table.Guild == "" {
		a.Table.Guild = store.GuildID(a.Request.Guild)
	}
	if string(a.Request.Channel) == string(a.Draft.ID) {
		a.Table.Name = a.Request.ChannelName
	}
	users := append([]chat.User{a.Request.User}, a.Request.Mentioned...)
	if _, known := a.Table.People[a.Asker()]; !known { // whose name comes with their next action
		users = slices.Insert(users, 0, chat.User{ID: a.Asker()})
	}
	for _, u := range users {
		// A DM knows no nickname.
		if u.ID != "" && (a.Table.People[u.ID] == "" || a.Request.Guild != "") {
			if a.Table.People == nil {
				a.Table.People = map[odd.Player]string{}
			}
			a.Table.People[u.ID] = words.Clip(u.Name, check.MaxName)
		}
	}
}
