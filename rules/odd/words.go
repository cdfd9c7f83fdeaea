package odd

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Limits on what people write, in characters.
const (
	MaxName = 80
	MaxText = 2000
)

// OneLine turns every run of white space and control characters into one space.
func OneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// CheckName refuses a name that could not be shown or typed again.
func CheckName(name string) error {
	if Fold(name) == "" || name != OneLine(name) {
		return Refusal("A name needs a letter or a digit, and takes one line.")
	}
	return CheckLength("A name", name, MaxName)
}

// CheckLength refuses text of more than most characters.
func CheckLength(what, text string, most int) error {
	if n := utf8.RuneCountInString(text); n > most {
		return Refuse("%s takes up to %d characters, and that has %d.", what, most, n)
	}
	return nil
}

// Clip shortens text to most characters, marking the cut.
func Clip(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return string([]rune(text)[:most-1]) + "…"
}

// List joins words as a sentence does: "a, b and c".
func List[Word ~string](words []Word, conjunction string) Word {
	var list Word
	for i, word := range words {
		switch {
		case i == 0:
		case i == len(words)-1:
			list += Word(" " + conjunction + " ")
		default:
			list += ", "
		}
		list += word
	}
	return list
}

// Count reads "1 mile" or "2 miles". many is for a plural that takes more than an s.
func Count(n int, one string, many ...string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + append(many, one+"s")[0]
}
