package action

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"maps"
	"strings"

	"oddbot/bot/call"
	"oddbot/bot/chat"
)

// OpenForm answers with a form, and nothing else.
func (a *Action) OpenForm(title string, life chat.Life, c call.Call, fields ...chat.Field) {
	a.Outcome.Form = &chat.Form{Title: title, Fields: fields, Control: chat.Control{Call: call.Of(c), Life: life}}
}

// DraftOption is what was typed in a form that was refused.
var DraftOption = CarriedOption[string]("draft")

// FixIt is the refusal of a form, with a button that opens it again as it was.
func FixIt(err error, reopen call.Call) error {
	return Question{
		Text:    ListFaults(err, func(fault error) chat.Text { return chat.Escape(fault.Error()) }),
		Buttons: []chat.Button{call.Button("Fix it", chat.Again, reopen)},
	}
}

// WasOption has the checksums of what a form's fields held when it was opened.
var WasOption = CarriedOption[string]("was")

const checksumSize = 8

func checksum(text string) string {
	return fmt.Sprintf("%0*x", checksumSize, crc32.ChecksumIEEE([]byte(strings.TrimSpace(text))))
}

// Checksums stands for the values of a form's fields.
func Checksums(fields []chat.Field) (sums string) {
	for _, f := range fields {
		sums += checksum(f.Value)
	}
	return sums
}

// MergeForm keeps a form that was left open from writing old text over new. now is its fields as they would open now.
// A field that the user left alone is dropped from the call, and one that has also changed meanwhile asks first.
func (a *Action) MergeForm(now []chat.Field) error {
	was := WasOption.Of(a)
	a.Call.Args = maps.Clone(a.Call.Args)
	var clashes []chat.Text
	for i, f := range now[:min(len(now), len(was)/checksumSize)] {
		opened := was[i*checksumSize:][:checksumSize]
		typed, sent := a.Call.Args[f.Option]
		switch {
		case !sent || checksum(typed) == opened:
			delete(a.Call.Args, f.Option)
		case checksum(f.Value) != opened && checksum(f.Value) != checksum(typed):
			clashes = append(clashes, chat.Textf("**%s** has changed since you opened the form. It now reads: %s", f.Label, cmp.Or(f.Value, "nothing")))
		}
	}
	if len(clashes) == 0 {
		return nil
	}
	return a.Confirm("Replace it", chat.Lines(clashes...))
}

// MaxPaste is the most that one field of a form holds.
const MaxPaste = 4000
