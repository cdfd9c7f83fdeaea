package action

import (
	"cmp"
	"slices"
	"strings"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Request is a player's wish, put to the table with Allow. Like any error, it changes nothing.
type Request struct{ chat.Message }

func (r Request) Error() string { return r.Text.Plain() }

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
	mentions := make([]chat.Text, len(deciders))
	for i, p := range deciders {
		mentions[i] = chat.Mention(p)
	}
	allow := c.With(allowedOption.Name, "true").With(askerOption.Name, string(a.User))
	return Request{chat.Message{
		Text:  chat.Textf("**%s** asks to %s. %s?", asker, wish, words.List(mentions, "or")),
		Pings: deciders,
		Asks:  a.requestLife(),
		Buttons: []chat.Button{
			chat.NewButton("Allow", chat.Either, allow).Styled(chat.Primary),
			call.Button("Not now", chat.Either, call.Decline{Words: wish}),
		},
	}}
}

// mustBeAllowed checks a press of Allow.
func (a *Action) mustBeAllowed() error {
	if !a.Allowed() {
		return nil
	}
	switch asker := askerOption.Of(a); {
	case a.Draft.KeepsOut(asker):
		return odd.Refusal("Whoever asked for that has been removed from this table.")
	case asker == a.User && a.playersDecide():
		return odd.Refusal("That is your own request. Another player has to allow it.")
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
func (a *Action) OverruleButton(rule odd.Refusal) chat.Button {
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
