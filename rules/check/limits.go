package check

import (
	"errors"
	"slices"
	"unicode/utf8"

	"oddbot/rules/dice"
	"oddbot/rules/words"
)

// Limits on what people write, in characters.
const (
	MaxName = 80
	MaxText = 2000
)

// Name refuses a name that could not be shown or typed again.
func Name(name string) error {
	if words.Fold(name) == "" || name != words.OneLine(name) {
		return Refusal("A name needs a letter or a digit, and takes one line.")
	}
	return Length("A name", name, MaxName)
}

// Length refuses text of more than most characters.
func Length(what, text string, most int) error {
	if len(text) <= most {
		return nil
	}
	n := utf8.RuneCountInString(text)
	if n > most {
		return Refuse("%s takes up to %d characters, and that has %d.", what, most, n)
	}
	return nil
}

// Within refuses a number outside its range.
func Within(what string, n, least, most int) error {
	if n < least || n > most {
		return Refuse("%s must be from %d to %d, not %d.", what, least, most, n)
	}
	return nil
}

// OneOf refuses a word that is neither empty nor in the list.
func OneOf[Word ~string](what string, word Word, allowed ...Word) error {
	if word == "" || slices.Contains(allowed, word) {
		return nil
	}
	return Refuse("%s must be %s, not “%s”.", what, words.List(allowed, "or"), words.Clip(string(word), MaxName))
}

// Dice refuses dice that can fall outside a range. No dice at all pass.
func Dice(what string, f dice.Formula, least, most int) error {
	if low, high := f.Range(); f != "" && (low < least || high > most) {
		return Refuse("%s must be from %d to %d, not %s.", what, least, most, f)
	}
	return nil
}

// Text refuses any text that is longer than MaxText.
func Text(texts ...string) (err error) {
	for _, text := range texts {
		err = errors.Join(err, Length("Text", text, MaxText))
	}
	return err
}
