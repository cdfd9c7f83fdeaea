package action

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"maps"
	"strings"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/store/disk"
)

// Field is the option as a part of a form: a menu of its choices, a tick box, a place for a file, or a box for text.
func (o Option[T]) Field(label, value string) chat.Field {
	f := chat.Field{Option: o.Name, Type: o.Type, Label: label, Hint: o.Help, Value: value}
	for _, word := range o.Choices {
		f.Choices = append(f.Choices, chat.Choice{Label: word, Value: word})
	}
	return f
}

// blankArg carries a form in its own call, so that it can be opened again if it is refused.
const blankArg = "_form"

// blank is a form with the call that sending it makes.
type blank struct {
	Form chat.Form `json:"form"`
	Call chat.Call `json:"call"`
	Life chat.Life `json:"life,omitempty"`
}

// OpenForm answers with a form, and nothing else. The form that it returns can be given a Text.
func (a *Action) OpenForm(title string, life chat.Life, c call.Call, fields ...chat.Field) *chat.Form {
	a.Outcome.Form = &chat.Form{Title: title, Fields: fields, Control: chat.Control{Call: call.Of(c), Life: life}}
	return a.Outcome.Form
}

// SealForm has the form that the action opens carry a copy of itself, less its values.
func (a *Action) SealForm() {
	form := a.Outcome.Form
	if form == nil {
		return
	}
	b := blank{Form: form.Fit(), Call: form.Call, Life: form.Life}
	for i := range b.Form.Fields {
		b.Form.Fields[i].Value = ""
	}
	form.Call = form.Call.With(blankArg, string(disk.Encode(b)))
}

// UnsealForm takes that copy out of the call. It returns a button that opens the form again as it was sent, if one was.
func (a *Action) UnsealForm() []chat.Button {
	var b blank
	sealed := a.Call.Args[blankArg]
	if sealed == "" || disk.Decode([]byte(sealed), &b) != nil {
		return nil
	}
	a.Call.Args = maps.Clone(a.Call.Args)
	delete(a.Call.Args, blankArg)
	for i, f := range b.Form.Fields {
		b.Form.Fields[i].Value = a.Call.Args[f.Option]
	}
	return []chat.Button{call.Button("Fix it", chat.Again, call.FixForm{Form: string(disk.Encode(b))})}
}

// Reopen answers with a form that was refused.
func (a *Action) Reopen(sealed string) error {
	var b blank
	if err := disk.Decode([]byte(sealed), &b); err != nil {
		return err
	}
	b.Form.Control = chat.Control{Call: b.Call, Life: b.Life}
	a.Outcome.Form = &b.Form
	return nil
}

// AsRefusal makes the faults that a reader found in someone's text an answer for them.
func AsRefusal(err error) error {
	return Question{Text: ListFaults(err, func(fault error) chat.Text { return chat.Escape(fault.Error()) })}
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

// OnlyGiven reports whether the call has no options but these, so that a form has yet to ask for the rest.
func (a *Action) OnlyGiven(options ...AnyOption) bool {
	rest := maps.Clone(a.Call.Args)
	for _, o := range options {
		delete(rest, o.declared().Name)
	}
	return len(rest) == 0
}
