package chat

import (
	"slices"
	"strings"
)

// MaxFormParts is how many parts a form has room for: its fields, and its Text if it has one.
const MaxFormParts = 5

const (
	maxFormLabel  = 45
	maxFieldValue = 4000
)

// Form asks for several things at once. Sending it makes a Call, with its fields as further options.
type Form struct {
	Title   string  `json:"title"`
	Text    Text    `json:"text,omitempty"` // stands above the fields
	Fields  []Field `json:"fields"`
	Control `json:"-"`
}

// Field is one part of a form: a menu if it has Choices, a tick box for a FlagOption, a place for a file for a
// FileOption, and otherwise a box for text.
type Field struct {
	Option    string     `json:"option"`
	Type      OptionType `json:"type,omitempty"`
	Label     string     `json:"label"`
	Hint      string     `json:"hint,omitempty"`
	Value     string     `json:"value,omitempty"` // as an option has it: "true" for a tick, and picks joined by commas
	Choices   []Choice   `json:"choices,omitempty"`
	Several   bool       `json:"several,omitempty"`
	Paragraph bool       `json:"paragraph,omitempty"`
	Optional  bool       `json:"optional,omitempty"`
}

// OrEmpty is the field, but one that can be left empty.
func (f Field) OrEmpty() Field {
	f.Optional = true
	return f
}

// Long is the field with room for several lines.
func (f Field) Long() Field {
	f.Paragraph = true
	return f
}

// OneOf is the field as a menu.
func (f Field) OneOf(choices []Choice) Field {
	f.Choices = choices
	return f
}

// AnyOf is the field as a menu from which several can be picked.
func (f Field) AnyOf(choices []Choice) Field {
	f.Several = true
	return f.OneOf(choices)
}

// About is the field with another hint.
func (f Field) About(hint string) Field {
	f.Hint = hint
	return f
}

// Holds reports whether a menu opens with a choice picked.
func (f Field) Holds(c Choice) bool {
	return f.Value == c.Value || f.Several && slices.Contains(strings.Split(f.Value, ","), c.Value)
}

// Fit brings a form within Discord's limits. Its Text gives way to a fifth field.
func (f Form) Fit() Form {
	f.Title = clip(f.Title, maxFormLabel)
	f.Text = clip(f.Text, MaxContent)
	f.Fields = slices.Clone(first(f.Fields, MaxFormParts))
	if len(f.Fields) == MaxFormParts {
		f.Text = ""
	}
	for i := range f.Fields {
		field := &f.Fields[i]
		field.Label = clip(field.Label, maxFormLabel)
		field.Hint = clip(field.Hint, maxChoiceText)
		field.Value = clip(field.Value, maxFieldValue)
		field.Choices = FitChoices(field.Choices)
	}
	return f
}
