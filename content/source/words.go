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
func (s WordSet) LastIn(text string) (found string) {
	const lowerCase = 'a' - 'A'
	word := make([]byte, 0, 32)
	for i := range len(text) + 1 {
		if i < len(text) && text[i]|lowerCase >= 'a' && text[i]|lowerCase <= 'z' {
			word = append(word, text[i]|lowerCase)
		} else if len(word) > 0 {
			if s[string(word)] {
				found = string(word)
			}
			word = word[:0]
		}
	}
	return found
}
