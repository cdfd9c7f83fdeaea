package odd

import (
	"unicode/utf8"

	"oddbot/rules/words"
)

// Limits on what people write, in characters.
const (
	MaxName = 80
	MaxText = 2000
)

// CheckName refuses a name that could not be shown or typed again.
func CheckName(name string) error {
	if words.Fold(name) == "" || name != words.OneLine(name) {
		return Refusal("A name needs a letter or a digit, and takes one line.")
	}
	return CheckLength("A name", name, MaxName)
}

// CheckLength refuses text of more than most characters.
func CheckLength(what, text string, most int) error {
	n := utf8.RuneCountInString(text)
	if n > most {
		return Refuse("%s takes up to %d characters, and that has %d.", what, most, n)
	}
	return nil
}
