package store

import (
	"bytes"
	"cmp"
	"hash/crc32"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"oddbot/rules/odd"
)

// nobody takes the place of a person who has been forgotten.
const nobody = "someone"

// redactor takes one person out of text.
type redactor struct {
	id, mention string
	names       []string // longest first, since one can be part of another
}

func newRedactor(p odd.Player, names []string, w Wording) redactor {
	r := redactor{id: string(p), mention: w.Mention}
	for _, name := range names {
		if name != "" {
			r.names = append(r.names, name, w.Escape(name))
		}
	}
	slices.SortFunc(r.names, func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) })
	r.names = slices.Compact(r.names)
	return r
}

// others redacts what someone else made. It goes by the id alone: anyone can take any word as their name,
// and must not be able to strike that word from other people's notes.
func (r redactor) others(text string) string {
	return replaceWord(strings.ReplaceAll(text, r.mention, nobody), r.id)
}

// own redacts what the person's own action said.
func (r redactor) own(text string) string {
	text = r.others(text)
	for _, name := range r.names {
		text = replaceWord(text, name)
	}
	return text
}

// message redacts words that wait to be shown, where the bot gives a person's name in bold.
func (r redactor) message(text string) string {
	for _, name := range r.names {
		text = strings.ReplaceAll(text, "**"+name+"**", "**"+nobody+"**")
	}
	return r.others(text)
}

// record redacts every text within a record whose type is not the store's to know.
func (r redactor) record(record []byte) []byte {
	holds := func(word string) bool { return bytes.Contains(record, []byte(word)) }
	var value any
	if !holds(r.id) && !slices.ContainsFunc(r.names, holds) || Decode(record, &value) != nil {
		return record
	}
	return Encode(r.within(value))
}

// offer is record, but nil for buttons that would act for the person or on them, such as Allow, and for a waiting file that has them.
func (r redactor) offer(record []byte) []byte {
	var file []byte
	asValue := Encode(r.id)[crc32.Size:]
	if bytes.Contains(record, asValue) || bytes.Contains(record, []byte(r.id)) && Decode(record, &file) == nil {
		return nil
	}
	return r.record(record)
}

func (r redactor) within(value any) any {
	switch value := value.(type) {
	case string:
		return r.message(value)
	case []byte: // an attachment
		if utf8.Valid(value) {
			return []byte(r.message(string(value)))
		}
	case []any:
		for i, part := range value {
			value[i] = r.within(part)
		}
	case map[any]any:
		for name, part := range value {
			value[name] = r.within(part)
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
