package command

import (
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/rules"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
	"oddbot/store"
)

// Input is everything that one command works with.
type Input struct {
	Request chat.Request // its User is empty when the timer acts
	Call    chat.Call    // as typed, or as a control stood for it
	Venue   prompt.Venue // where public words will appear
	Draft   *store.Draft
	Dice    dice.Roller
	Flavour dice.Roller
	Strict  bool // check that what only Looks has changed nothing
}

// Action is a command being carried out. A handler changes the game through the scene, and adds to three messages.
// If it returns an error, the user is told that privately and everything else is thrown away.
type Action struct {
	Input
	user  odd.Player
	table *store.Table
	game  *rules.Game
	scene *odd.Scene

	// The scene's events become the text of public and secret, and those two go in the journal.
	public  chat.Message // for the table
	private chat.Message // for the user
	secret  chat.Message // for the referee

	seen, hidden chat.Text // what has gone in the journal
	label        chat.Text // names the action for /undo, if its first line would not

	outcome   Outcome
	byDM      bool // the secret is to come as a DM, even to a referee who is here
	looks     bool // as Command.Looks, for a handler that knows so only as it runs
	noStep    bool // the change to the game is not for undoing
	traceless bool // nothing of the user may be written
}

func newAction(in Input) *Action {
	game := &in.Draft.Game
	return &Action{
		Input: in, user: in.Request.User.ID, table: &in.Draft.Table, game: game,
		scene: &odd.Scene{World: &game.World, Dice: in.Dice, Flavour: in.Flavour},
	}
}

// referee reports whether the user has a referee's rights. At an open table, everyone has.
func (a *Action) referee() bool { return a.open() || a.table.Seated(a.user) }

// open reports whether the table plays without a referee. A DM always does.
func (a *Action) open() bool { return a.table.Open || a.table.Guild == "" && a.Request.Guild == "" }

// pressed reports whether a button or a menu set the action off.
func (a *Action) pressed() bool { return a.Request.Kind == chat.Press }

func (a *Action) library() *content.Library { return a.Draft.Library() }

// knownLibrary is the library less the table's packs, unless the user is a referee.
func (a *Action) knownLibrary() *content.Library {
	if a.referee() {
		return a.library()
	}
	return content.BuiltIn()
}

// terms is for a Prompt that opens now.
func (a *Action) terms() prompt.Terms {
	return prompt.Terms{Venue: a.Venue, Deadline: a.Draft.Now.Add(a.table.Settings.PromptTime())}
}

// say adds a line for the table, after the events so far.
func (a *Action) say(format chat.Text, args ...any) {
	a.scene.Tell(view.Line{Text: chat.Textf(format, args...)})
}

// confide adds a line for the referee.
func (a *Action) confide(format chat.Text, args ...any) {
	a.scene.Whisper(view.SecretLine{Text: chat.Textf(format, args...)})
}

// sayOf is say for a line with a creature's numbers or belongings in it, which of a foe are secret.
func (a *Action) sayOf(c *odd.Creature, format chat.Text, args ...any) {
	if c != nil && c.IsFoe() {
		a.confide(format, args...)
	} else {
		a.say(format, args...)
	}
}

// tell adds a line for the user.
func (a *Action) tell(format chat.Text, args ...any) {
	a.private.Text = chat.Lines(a.private.Text, chat.Textf(format, args...))
}

// offer puts next steps under the public message.
func (a *Action) offer(buttons ...chat.Button) {
	a.public.Buttons = append(a.public.Buttons, buttons...)
}

// show sends the table a message that is not for the journal. It comes before the three.
func (a *Action) show(m chat.Message) { a.send(Reply{To: Table, Message: m}) }

// brief sends the referee a message that is not for the journal. It comes after the three.
func (a *Action) brief(m chat.Message) { a.send(Reply{To: Referee, Message: m}) }

// refill rewrites the public message whose control was used, or shows a new one if there is none. It is not for the journal.
func (a *Action) refill(m chat.Message) {
	a.send(Reply{To: Table, Message: m, Replaces: a.pressed() && string(a.Request.Channel) == a.Venue.Channel})
}

func (a *Action) send(r Reply) { a.outcome.Replies = append(a.outcome.Replies, r) }

// record writes a line in the journal that no message says in so many words.
func (a *Action) record(text chat.Text, secret bool) {
	if text == "" {
		return
	}
	entry := store.Entry{At: a.Draft.Now, By: a.user, Text: string(text), Secret: secret || a.Venue.Private}
	if !secret {
		a.seen = chat.Lines(a.seen, text)
	} else if a.hidden = chat.Lines(a.hidden, text); !a.referee() && a.private.Text != text {
		entry.By = "" // a player only set it off: it is the referee's, and stays if they are forgotten
	}
	a.Draft.Record(entry)
	a.outcome.Durable = true
}
