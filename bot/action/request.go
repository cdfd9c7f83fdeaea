package action

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/words"
	"oddbot/store"
)

// Request is a player's wish, put to the table with Allow. Like any error, it changes nothing.
type Request struct {
	chat.Message
	// Shared is set on a wish that others can join, and Joins if that is a message already.
	Shared store.LiveMessage
	Joins  bool
}

func (r Request) Error() string { return r.Text.Plain() }

// AllowLabel is on the button that grants a request.
const AllowLabel = "Allow"

// Any call can carry these.
var (
	ConfirmedOption = FlagOption("confirmed", "").Unlisted()
	agreedOption    = CarriedOption[string]("agreed") // the checksums of the questions that were confirmed
	// allowedOption marks a call that only one of the Deciders may make, whatever its command.
	allowedOption = FlagOption("allowed", "").Unlisted()
	askerOption   = CarriedOption[odd.Player]("asker")
	// overruledOption is the words of a rule that stood in the way, and is to be passed over.
	overruledOption = CarriedOption[string]("overruled")
)

func isCommon(name string) bool {
	return slices.Contains([]string{ConfirmedOption.Name, agreedOption.Name, allowedOption.Name, askerOption.Name, overruledOption.Name}, name)
}

// Allowed reports whether the call is someone else's wish, which the user has allowed.
func (a *Action) Allowed() bool { return allowedOption.Of(a) }

// Asker is whose wish the action is.
func (a *Action) Asker() odd.Player { return cmp.Or(askerOption.Of(a), a.User) }

// AskReferee puts a wish to the referee, whose Allow makes the call. It is nil for a user who needs no leave.
func (a *Action) AskReferee(wish chat.Text, c chat.Call) error {
	switch {
	case a.IsReferee():
		return nil
	case a.Table.Running() == "":
		return a.AskMode()
	}
	return a.putTo([]odd.Player{a.Table.Running()}, wish, c)
}

// AskTogether is AskReferee for what the party does as one. Whoever wants the same joins the request, and nobody is pinged again.
func (a *Action) AskTogether(wish chat.Text, c chat.Call) error {
	err := a.AskReferee(wish, c)
	r, asks := errors.AsType[Request](err)
	own := a.Game.Character(a.User)
	if !asks || own == nil {
		return err
	}
	r.Offer(chat.NewButton("Me too", chat.Again, c))
	r.Shared = store.LiveMessage{Wish: checksum(a.Venue.Channel + string(wish))}
	open := a.Table.Live.Others
	if i := slices.IndexFunc(open, func(m store.LiveMessage) bool { return m.Wish == r.Shared.Wish }); i >= 0 {
		r.Shared = open[i]
		r.Joins = true
		r.Pings = nil
	}
	if !slices.Contains(r.Shared.Askers, own.ID) {
		r.Shared.Askers = append(slices.Clone(r.Shared.Askers), own.ID)
	}
	r.word(Among(a.Game.Creatures, r.Shared.Askers).Names(), wish, []odd.Player{a.Table.Running()})
	return r
}

// AskTable is askReferee, except that with no referee it asks the other players, and is nil if there are none.
func (a *Action) AskTable(wish chat.Text, c chat.Call) error {
	if a.IsReferee() || !a.playersDecide() {
		return a.AskReferee(wish, c)
	}
	return a.AskPlayers(wish, c)
}

// AskPlayers puts a wish to the other players, any of whom can allow it. It is nil if there are none, or one has.
func (a *Action) AskPlayers(wish chat.Text, c chat.Call) error {
	others := slices.DeleteFunc(a.players(), func(p odd.Player) bool { return p == a.User })
	if len(others) == 0 || a.Allowed() {
		return nil
	}
	return a.putTo(others, wish, c)
}

func (a *Action) putTo(deciders []odd.Player, wish chat.Text, c chat.Call) error {
	asker := a.Request.User.Name
	if own := a.Game.Character(a.User); own != nil {
		asker = own.Name
	}
	allow := c.With(allowedOption.Name, "true").With(askerOption.Name, string(a.User))
	r := Request{Message: chat.Message{
		Pings: deciders,
		Asks:  a.requestLife(),
		Buttons: []chat.Button{
			chat.NewButton(AllowLabel, chat.Either, allow).Styled(chat.Primary),
			call.Button("Not now", chat.Either, call.Decline{Words: wish}),
		},
	}}
	r.word([]string{asker}, wish, deciders)
	return r
}

func (r *Request) word(askers []string, wish chat.Text, deciders []odd.Player) {
	mentions := make([]chat.Text, len(deciders))
	for i, p := range deciders {
		mentions[i] = chat.Mention(p)
	}
	verb := "asks"
	if len(askers) > 1 {
		verb = "ask"
	}
	r.Remains = chat.Textf("**%s** %s to %s.", words.List(askers, "and"), verb, wish)
	r.Text = chat.Lines(r.Remains, chat.Textf("%s, do you allow it?", words.List(mentions, "or")))
}

// Put shows the table a request, or adds the user to one that it has.
func (a *Action) Put(r Request) {
	reply := Reply{To: ForTable, Message: r.Message, Shared: r.Shared, Requests: !r.Joins}
	if r.Joins {
		reply.Live = Live{Number: r.Shared.Number, Edits: true}
		reply.Replaces = a.Tapped == r.Shared.Number
		a.Outcome.Acknowledgement = "You have joined the request. The referee has already been asked."
	}
	a.Send(reply)
}

// mustBeAllowed checks a press of Allow.
func (a *Action) mustBeAllowed() error {
	if !a.Allowed() {
		return nil
	}
	switch asker := askerOption.Of(a); {
	case a.Draft.KeepsOut(asker):
		return check.Refusal("Whoever asked for that has been removed from this table.")
	case asker == a.User && a.playersDecide():
		return check.Refusal("That is your own request. Another player has to allow it.")
	}
	return a.Must(Deciders)
}

// overrule sets aside what the rules forbid, if the referee has said so. A player's try asks them.
func (a *Action) overrule() error {
	if !overruledOption.Given(a) {
		return nil
	}
	a.Scene.Overruled = true
	rule := strings.TrimSuffix(overruledOption.Of(a), ".")
	return a.AskReferee(chat.Textf("use `/%s` in spite of a rule: “%s”", chat.Text(a.Call.Command), rule), a.Call)
}

// TrustReferee spares a referee the press of OverruleButton, where to overrule is what the command is for.
func (a *Action) TrustReferee() { a.Scene.Overruled = a.Scene.Overruled || a.IsReferee() }

// OverruleButton goes on in spite of a rule.
func (a *Action) OverruleButton(rule check.Refusal) chat.Button {
	label := "Ask the referee"
	if a.IsReferee() {
		label = "Do it anyway"
	}
	return a.AgainButton(label, chat.Once, overruledOption.Is(string(rule)))
}

// StandingRequest is what a request Asks if it outlasts the scene.
const StandingRequest odd.ID = "request"

// requestLife lets a wish to do something in the scene lapse with it.
func (a *Action) requestLife() odd.ID {
	if a.InScene {
		return ""
	}
	return StandingRequest
}

// Overrules reports whether a call goes on in spite of a rule.
func Overrules(c chat.Call) bool { return c.Args[overruledOption.Name] != "" }

// Allows reports whether a call grants someone else's wish.
func Allows(c chat.Call) bool { return c.Args[allowedOption.Name] != "" }
