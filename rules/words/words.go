// Package words is English, and no game: folding and matching names, plurals and lists.
package words

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// OneLine turns every run of white space and control characters into one space.
func OneLine(text string) string {
	isPlain := !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' })
	if isPlain && !strings.Contains(text, "  ") {
		return strings.TrimSpace(text)
	}
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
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

// CutNumber splits "Rat 2". A bare "Rat" is the first.
func CutNumber(name string) (stem string, n int) {
	if i := strings.LastIndexByte(name, ' '); i > 0 {
		if n, err := strconv.Atoi(name[i+1:]); err == nil && n > 0 && n < 1000 {
			return name[:i], n
		}
	}
	return name, 1
}

// Lower stores a word from a file in lower case. Whether it is a known word is for Validate to say.
func Lower[Word ~string](into *Word, text []byte) error {
	*into = Word(strings.ToLower(string(text)))
	return nil
}
