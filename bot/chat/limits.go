package chat

import (
	"slices"
	"strings"
	"unicode/utf16"
)

// Discord's limits, in UTF-16 units where they are lengths.
const (
	MaxContent  = 2000
	MaxCardText = 4096
	MaxChoices  = 25
	MaxCustomID = 100
	RowWidth    = 5

	maxRows       = 5
	maxTitle      = 256
	maxFooter     = 512
	maxLabel      = 80
	maxChoiceText = 100
	maxAlt        = 1024
	maxPings      = 100
)

// overflowFile holds the whole of a text that was cut.
const overflowFile = "in-full.txt"

// Length measures text as Discord does.
func Length[S ~string](text S) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// clip cuts text to a length, marking the cut.
func clip[S ~string](text S, most int) S {
	if len(text) <= most || Length(text) <= most {
		return text
	}
	units := 0
	for i, r := range text {
		if units += utf16.RuneLen(r); units >= most {
			return S(strings.TrimRight(string(text[:i]), `\`) + "…")
		}
	}
	return text
}

// Fit brings a message within Discord's limits and loses no words: long text moves to a card, and longer to a file.
func (m Message) Fit() Message {
	if m.Card == nil && Length(m.Text) > MaxContent && len(m.Pings) == 0 {
		m.Text, m.Card = "", &Card{Text: m.Text}
	}
	whole := m.Text
	m.Text = clip(m.Text, MaxContent)
	cut := m.Text != whole
	if m.Card != nil {
		card := *m.Card
		card.Title, card.Text, card.Footer = clip(card.Title, maxTitle), clip(card.Text, MaxCardText), clip(card.Footer, maxFooter)
		whole, cut = Lines(whole, m.Card.Title, m.Card.Text), cut || card.Text != m.Card.Text
		m.Card = &card
	}
	m.Files = slices.Clone(m.Files)
	for i := range m.Files {
		m.Files[i].Alt = clip(m.Files[i].Alt, maxAlt)
	}
	if cut {
		m.Files = append(m.Files, File{Name: overflowFile, Data: []byte(whole.Plain())})
	}
	m.Pings = first(m.Pings, maxPings)

	m.Menus = first(slices.DeleteFunc(slices.Clone(m.Menus), func(menu Menu) bool { return len(menu.Choices) == 0 }), maxRows)
	for i := range m.Menus {
		m.Menus[i].Hint, m.Menus[i].Choices = clip(m.Menus[i].Hint, maxChoiceText), FitChoices(m.Menus[i].Choices)
	}
	m.Buttons = slices.Clone(first(m.Buttons, m.ButtonRoom()))
	for i := range m.Buttons {
		m.Buttons[i].Label = clip(m.Buttons[i].Label, maxLabel)
	}
	return m
}

// ButtonRoom is how many buttons fit under the message's menus.
func (m Message) ButtonRoom() int { return (maxRows - len(m.Menus)) * RowWidth }

// FitChoices keeps as many choices as Discord shows, leaving out repeats and any whose value it would refuse.
func FitChoices(choices []Choice) []Choice {
	fit := make([]Choice, 0, min(len(choices), MaxChoices))
	for _, c := range choices {
		repeats := slices.ContainsFunc(fit, func(earlier Choice) bool { return earlier.Value == c.Value })
		if repeats || c.Value == "" || c.Label == "" || Length(c.Value) > maxChoiceText {
			continue
		}
		fit = append(fit, Choice{clip(c.Label, maxChoiceText), c.Value, clip(c.Note, maxChoiceText)})
		if len(fit) == MaxChoices {
			break
		}
	}
	return fit
}

// Pages packs lines into pages of up to a length. There is always at least one.
func Pages(lines []Text, length int) []Text {
	var pages []Text
	from, used := 0, 0
	for i, line := range lines {
		if used > 0 && used+Length(line) > length {
			pages, from, used = append(pages, Lines(lines[from:i]...)), i, 0
		}
		used += Length(line) + 1
	}
	return append(pages, Lines(lines[from:]...))
}

func first[T any](things []T, most int) []T { return things[:min(len(things), most)] }
