// Package redact takes one person out of text.
package redact

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// nobody takes the place of a person who has been forgotten.
const nobody = "someone"

// Person is whom to take out.
type Person struct {
	id, mention string
	names       []string // longest first, since one can be part of another
}

// New takes the person's id, how that is mentioned, and their names in every form that they are written in.
func New(id, mention string, names []string) Person {
	r := Person{id: id, mention: mention}
	for _, name := range names {
		if name != "" {
			r.names = append(r.names, name)
		}
	}
	slices.SortFunc(r.names, func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) })
	r.names = slices.Compact(r.names)
	return r
}

// Others redacts what someone else made. It goes by the id alone: anyone can take any word as their name,
// and must not be able to strike that word from other people's notes.
func (r Person) Others(text string) string {
	return replaceWord(strings.ReplaceAll(text, r.mention, nobody), r.id)
}

// Own redacts what the person's own action said.
func (r Person) Own(text string) string {
	text = r.Others(text)
	for _, name := range r.names {
		text = replaceWord(text, name)
	}
	return text
}

// message redacts words that wait to be shown, where the bot gives a person's name in bold.
func (r Person) message(text string) string {
	for _, name := range r.names {
		text = strings.ReplaceAll(text, "**"+name+"**", "**"+nobody+"**")
	}
	return r.Others(text)
}

// MayBeIn is a quick test of whether there is anything to redact.
func (r Person) MayBeIn(data []byte) bool {
	holds := func(word string) bool { return bytes.Contains(data, []byte(word)) }
	return holds(r.id) || slices.ContainsFunc(r.names, holds)
}

// Within redacts every text in a decoded record of any type, as words that wait to be shown.
// inner redacts a text that is itself a record, such as a message that a button carries, and leaves any other alone.
func (r Person) Within(value any, inner func([]byte) []byte) any {
	switch value := value.(type) {
	case string:
		return r.message(string(inner([]byte(value))))
	case []byte: // an attachment
		if utf8.Valid(value) {
			return []byte(r.message(string(value)))
		}
	case []any:
		for i, part := range value {
			value[i] = r.Within(part, inner)
		}
	case map[any]any:
		for name, part := range value {
			value[name] = r.Within(part, inner)
		}
		// A menu's choice says who plays a character in its note, where there is no bold.
		if note, ok := value["note"].(string); ok {
			value["note"] = r.Own(note)
		}
	}
	return value
}

// replaceWord puts nobody in place of a word, wherever that is not part of a longer one.
func replaceWord(text, word string) string {
	var out strings.Builder
	done := 0
	for from := 0; ; {
		i := strings.Index(text[from:], word)
		if i < 0 {
			return out.String() + text[done:]
		}
		start, end := from+i, from+i+len(word)
		before, _ := utf8.DecodeLastRuneInString(text[:start])
		after, _ := utf8.DecodeRuneInString(text[end:])
		if !inWord(before) && !inWord(after) {
			out.WriteString(text[done:start] + nobody)
			done = end
		}
		from = end
	}
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
