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
