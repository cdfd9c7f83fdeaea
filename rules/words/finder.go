package words

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"
)

// Finder looks through long text for all of some words, in any order. It compares as Fold does, passes over
// Markdown's marks, and allocates nothing for a text. It is for one goroutine.
type Finder struct {
	wanted [][][]byte // for each word, all that may stand for it
	ascii  [utf8.RuneSelf]byte
	pages  [][]letter // the other runes, as they are met
	buffer []byte
}

type letter struct {
	folded string
	known  bool
}

const (
	markdownMarks = "*_~`|\\"
	pageSize      = 256
)

// NewFinder looks for the words of a query. aliases maps text to the name that a reader sees in its place.
func NewFinder(query string, aliases map[string]string) *Finder {
	f := &Finder{pages: make([][]letter, utf8.MaxRune/pageSize+1)}
	for r := range rune(utf8.RuneSelf) {
		if folded := foldInWord(r); folded != "" && !strings.ContainsRune(markdownMarks, r) {
			f.ascii[r] = folded[0]
		}
	}
	for word := range bytes.FieldsSeq(bytes.Clone(f.fold([]byte(query)))) {
		forms := [][]byte{word}
		for text, name := range aliases {
			if bytes.Contains(f.fold([]byte(name)), word) {
				forms = append(forms, bytes.Clone(f.fold([]byte(text))))
			}
		}
		f.wanted = append(f.wanted, forms)
	}
	return f
}

// Empty reports whether the query had no words.
func (f *Finder) Empty() bool { return len(f.wanted) == 0 }

// In reports whether every word is in the text, whole or as part of another.
func (f *Finder) In(text []byte) bool {
	folded := f.fold(text)
	for _, forms := range f.wanted {
		if !slices.ContainsFunc(forms, func(form []byte) bool { return bytes.Contains(folded, form) }) {
			return false
		}
	}
	return true
}

// fold's result lasts until its next call.
func (f *Finder) fold(text []byte) []byte {
	out := f.buffer[:0]
	for {
		out, text = f.foldASCII(out, text)
		if len(text) == 0 {
			break
		}
		r, width := utf8.DecodeRune(text)
		out = append(out, f.letter(r)...)
		text = text[width:]
	}
	f.buffer = out
	return out
}

// foldASCII appends to out as far as the first rune that is not ASCII. A search spends most of its time here.
func (f *Finder) foldASCII(out, text []byte) (longer, rest []byte) {
	n := len(out)
	out = slices.Grow(out, len(text))[:n+len(text)]
	for i, c := range text {
		if c >= utf8.RuneSelf {
			return out[:n], text[i:]
		}
		folded := f.ascii[c]
		out[n] = folded
		if folded != 0 {
			n++
		}
	}
	return out[:n], nil
}

func (f *Finder) letter(r rune) string {
	if f.pages[r/pageSize] == nil {
		f.pages[r/pageSize] = make([]letter, pageSize)
	}
	l := &f.pages[r/pageSize][r%pageSize]
	if !l.known {
		*l = letter{foldInWord(r), true}
	}
	return l.folded
}

// foldInWord is what Fold makes of a rune between two letters: nothing, a space, or letters.
func foldInWord(r rune) string {
	folded := Fold("x" + string(r) + "x")
	return folded[1 : len(folded)-1]
}
