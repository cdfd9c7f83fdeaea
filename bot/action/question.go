package action

import (
	"encoding/json"
	"strings"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules/check"
)

// Question is a refusal that offers a way on. Like any error, it changes nothing.
type Question chat.Message

func (q Question) Error() string { return q.Text.Plain() }

// ListFaults words each of an error's faults on a line of its own, up to as many as one reply can take.
func ListFaults(err error, word func(error) chat.Text) chat.Text {
	const most = 100
	var lines []chat.Text
	faults := check.Faults(err)
	for _, fault := range faults[:min(len(faults), most)] {
		lines = append(lines, word(fault))
	}
	if more := len(faults) - most; more > 0 {
		lines = append(lines, chat.Textf("…and %d more.", more))
	}
	return chat.Lines(lines...)
}

// Confirm is the question that carries the call out again, confirmed, or nil once the user has agreed to these very words.
// So a press that comes after things have changed is asked again, and told what is now at stake.
func (a *Action) Confirm(label string, text chat.Text) error {
	agreed := agreedOption.Of(a)
	if ConfirmedOption.Of(a) && (agreed == "" || strings.Contains(agreed, checksum(string(text)))) {
		return nil
	}
	a.Call = a.Again(agreedOption.Is(agreed + checksum(string(text))))
	return a.Confirmation(label, text)
}

// Confirmation is the question that carries the call out again, confirmed.
func (a *Action) Confirmation(label string, text chat.Text) Question {
	return a.Warning(ConfirmedOption.Is(true), label, text)
}

// Warning is a question with one button that makes the call again with an answer, and one that cancels.
func (a *Action) Warning(answer arg, label string, text chat.Text) Question {
	return Question{Text: text, Buttons: []chat.Button{
		a.AgainButton(label, chat.Either, answer).Styled(chat.Danger),
		call.Button("Cancel", chat.Either, call.Cancel{}),
	}}
}

// AskMode is the answer to a referee's command at a table that has not chosen how it plays.
func (a *Action) AskMode() error {
	if a.Table.Vacant {
		return ErrVacant
	}
	if a.Request.Upload != nil {
		return check.Refusal("That is for a referee, and this table has none yet. Use /table start, then send it again.")
	}
	return Question{
		Text:    "That is for a referee, and this table has none yet. Are you the referee, or is this an open table, played without one?",
		Buttons: []chat.Button{ModeButton("I’m the referee", Refereed, a.Call).Styled(chat.Primary), ModeButton("Open table", OpenPlay, a.Call)},
	}
}

// ModeButton starts the table in a mode, and then makes a call.
func ModeButton(label string, mode Mode, then chat.Call) chat.Button {
	written, _ := json.Marshal(then) // it is all strings
	return call.Button(label, chat.Either, call.ChooseMode{Mode: string(mode), Then: string(written)})
}

// ErrVacant refuses what needs a referee, where the last one has been forgotten.
const ErrVacant check.Refusal = "This table’s referee has left, and it still holds their secrets. A member with Manage Channels can take the seat with /table referee."

// Mode is whether a table has a referee.
type Mode string

// The modes.
const (
	Refereed Mode = "referee"
	OpenPlay Mode = "open"
)
