package action

import (
	"oddbot/bot/chat"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
	"oddbot/store"
)

// Audience is who a reply is for.
type Audience uint8

// The audiences.
const (
	ForTable   Audience = iota + 1
	ForUser             // who acted
	ForReferee          // who is running the game when it is sent
)

// Reply is one message of an Outcome.
type Reply struct {
	To Audience
	// Reader takes the place of the user, in a reply that is ForUser.
	Reader odd.Player
	chat.Message
	Replaces bool // the message whose control was used
	// Here is set on a secret that the user is entitled to, and so can have as a private answer.
	Here   bool
	Urgent bool
	// Requests is set on a new Request, whose first two buttons allow and decline it.
	Requests bool
	ByDM     bool
	Live     Live
	Panel    Panel // that its controls redraw
	// Shared is what is to be kept of a request that others can join.
	Shared store.LiveMessage
}

// Live is what a reply is to a public message that has controls. The zero value is nothing.
type Live struct {
	Number uint64 `json:"number,omitempty"`
	Board  bool   `json:"board,omitempty"`
	// Edits is set if the reply rewrites that message, and Trims if it leaves it only the reply's controls, or only its words.
	Edits   bool   `json:"edits,omitempty"`
	Trims   bool   `json:"trims,omitempty"`
	Version uint64 `json:"version,omitempty"` // of the board that it Edits
	Copy    bool   `json:"copy,omitempty"`    // the message is a request's copy on the referee's screen
}

// Amends reports whether the reply changes a message, and adds none.
func (l Live) Amends() bool { return l.Edits || l.Trims }

// Remains is the words to which a retired message shrinks.
type Remains struct {
	Number uint64
	Text   chat.Text
}

// Errand is a call for the bot to make at another table, once this action is saved.
type Errand struct {
	Table store.TableID `json:"table"`
	Call  chat.Call     `json:"call"`
}

// Outcome is what is to be said and saved after a command.
type Outcome struct {
	Replies []Reply
	Retired []uint64 // the live messages whose controls are to go
	Remains Remains
	// Acknowledgement is what to tell the user if nothing else answers them.
	Acknowledgement chat.Text
	Form            *chat.Form
	Venue           prompt.Venue
	// Discreet is set if the command was typed with a secret, so that nothing may answer it in public.
	Discreet bool
	// Bystander is set if the user has no part in a game that others are playing here.
	Bystander bool
	Refused   bool
	Asked     bool // the refusal is a question, and a press carries the call on
	// Durable is set if something happened, so that the replies are owed even through a crash.
	Durable bool
	Changed bool        // the Game is not as it was
	Step    *store.Step // if the action can be undone
	Errands []Errand
	Next    *chat.Call    // to be carried out straight after, in answer to the same request
	NextAt  store.TableID // the table for Next, if it is another
	Forget  bool          // the user is to be erased from every table, before the replies
}
