package source

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// WordSet is a vocabulary, in lower case.
type WordSet map[string]bool

func SetOfWords(words string) WordSet {
	set := WordSet{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

func (s WordSet) Has(word string) bool { return s[word] }

func StartsUpper(text string) bool {
	r, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, `"'“‘(`))
	return unicode.IsUpper(r)
}

func Capitalised(text string) string {
	r, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(r)) + text[size:]
}

// LastIn is the last of the set's words that a text has, in any letter case, or empty. The words must be in a to z.
func (s WordSet) LastIn(text string) string {
	const lowerCase = 'a' - 'A'
	var word [32]byte // filled from its end, and longer than any in a set
	start := len(word)
	for i := len(text) - 1; i >= -1; i-- {
		if i >= 0 && text[i]|lowerCase >= 'a' && text[i]|lowerCase <= 'z' {
			start = max(start-1, 0)
			word[start] = text[i] | lowerCase
		} else if start < len(word) {
			if s[string(word[start:])] {
				return string(word[start:])
			}
			start = len(word)
		}
	}
	return ""
}
