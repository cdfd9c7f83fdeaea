package action

import (
	"time"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/content"
	"oddbot/rules"
	"oddbot/rules/check"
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

	Tapped      uint64 // the live message whose control was used, if it was one
	TappedBoard bool
	TappedPanel Panel
	Pace        time.Duration // the least time between two edits by which the board follows typed commands
	Grace       time.Duration // how long a deleted table is kept
}

// Action is a command being carried out. A handler changes the game through the scene, and adds to three messages.
// If it returns an error, the user is told that privately and everything else is thrown away.
type Action struct {
	Input
	User  odd.Player
	Table *store.Table
	Game  *rules.Game
	Scene *odd.Scene

	// The scene's events become the text of public and secret, and those two go in the journal.
	Public     chat.Message // for the table
	Private    chat.Message // for the user
	Secret     chat.Message // for the referee
	Afterwards Reply        // a panel for the user, to come below the table's message

	Status       *chat.Card // shown in place of the board's own card, until that next changes
	Summons      chat.Text  // the mentions that end the public message, and are not for the journal
	seen, hidden chat.Text  // what has gone in the journal
	noted        bool       // a note has, which can be undone
	Label        chat.Text  // names the action for /undo, if its first line would not

	Outcome    Outcome
	Undoing    []Errand // to be run if the action is undone
	ByDM       bool     // the secret is to come as a DM, even to a referee who is here
	Urgent     bool     // play waits for the referee, who is pinged if the secret cannot reach them
	MayChange  bool     // the user has passed a check that lets them change the Game
	InScene    bool     // what the table is told belongs on the board
	MovesBoard bool     // the board is to come to the foot of the channel
	Changed    bool     // the Game differs from what was loaded; set by Conclude
	NoStep     bool     // the change to the game is not for undoing
	Traceless  bool     // nothing of the user may be written
}

func New(in Input) *Action {
	game := &in.Draft.Game
	return &Action{
		Input: in, User: in.Request.User.ID, Table: &in.Draft.Table, Game: game,
		Scene: &odd.Scene{World: &game.World, Dice: in.Dice, Flavour: in.Flavour},
	}
}

// Pressed reports whether a button or a menu set the action off.
func (a *Action) Pressed() bool { return a.Request.Kind == chat.Press }

func (a *Action) Library() *content.Library { return a.Draft.Library() }

// KnownLibrary is the library less the table's packs, unless the user is a referee.
func (a *Action) KnownLibrary() *content.Library {
	if a.IsReferee() {
		return a.Library()
	}
	return content.BuiltIn()
}

// Terms is for a Prompt that opens now.
func (a *Action) Terms() prompt.Terms {
	return prompt.Terms{Venue: a.Venue, Deadline: a.Draft.Now.Add(a.Table.Settings.PromptTime())}
}

// ToTable adds a line for the table, after the events so far.
func (a *Action) ToTable(format chat.Text, args ...any) {
	a.Scene.Tell(chat.Line{Text: chat.Textf(format, args...)})
}

// ToReferee adds a line for the referee.
func (a *Action) ToReferee(format chat.Text, args ...any) {
	a.Scene.Whisper(chat.SecretLine{Text: chat.Textf(format, args...)})
}

// TellOf is say for a line with a creature's numbers or belongings in it, which of a foe are secret.
func (a *Action) TellOf(c *odd.Creature, format chat.Text, args ...any) {
	if c != nil && c.IsFoe() {
		a.ToReferee(format, args...)
	} else {
		a.ToTable(format, args...)
	}
}

// ToUser adds a line for the user.
func (a *Action) ToUser(format chat.Text, args ...any) {
	a.Private.Text = chat.Lines(a.Private.Text, chat.Textf(format, args...))
}

// Offer puts next steps under the public message.
func (a *Action) Offer(buttons ...chat.Button) {
	a.Public.Buttons = append(a.Public.Buttons, buttons...)
}

// ShowTable sends the table a message that is not for the journal. It comes before the three.
func (a *Action) ShowTable(m chat.Message) { a.Send(Reply{To: ForTable, Message: m}) }

// ShowStatus shows the table a card. For someone who plays, it has the scene's controls and becomes the board.
func (a *Action) ShowStatus(card *chat.Card) {
	a.Status = card
	a.InScene = a.Plays(a.User) || a.IsReferee()
	a.MovesBoard = a.InScene
}

// ShowReferee sends the referee a message that is not for the journal. It comes after the three.
func (a *Action) ShowReferee(m chat.Message) { a.Send(Reply{To: ForReferee, Message: m}) }

// Refill rewrites the public message whose control was used, or shows a new one if there is none. It is not for the journal.
func (a *Action) Refill(m chat.Message) {
	a.Send(Reply{To: ForTable, Message: m, Replaces: a.Pressed() && !a.OnPanel() && string(a.Request.Channel) == a.Venue.Channel})
}

func (a *Action) Send(r Reply) { a.Outcome.Replies = append(a.Outcome.Replies, r) }

// Happened lists the action's events of one type.
func Happened[E odd.Event](a *Action) (found []E) {
	for _, e := range a.Scene.Events {
		if e, ok := e.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

func (a *Action) Upload() (*chat.Upload, error) {
	if a.Request.Upload == nil {
		return nil, check.Refusal("The file did not come through. Send the command again, with the file.")
	}
	if err := a.Request.Upload.Err; err != nil {
		return nil, check.Refusal(err.Error())
	}
	return a.Request.Upload, nil
}

// RevealButton posts a secret just as it was rolled. A referee's own works only while they are one.
func (a *Action) RevealButton(label string, text chat.Text) chat.Button {
	return call.Button(label, chat.Once, call.Reveal{Words: text, Allowed: a.Table.Seated(a.User)})
}
