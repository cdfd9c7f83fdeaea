package view

import (
	"cmp"
	"strconv"
	"strings"

	"oddbot/bot/chat"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// maxFaces is how many dice of one roll are shown.
const maxFaces = 20

// Roll reads "d20 → 14", or "2d6+1 → 8 (3, 4)".
func Roll(r dice.Result) chat.Text {
	text := chat.Textf("%s → **%d**%s", r.Formula, r.Total, byHand(r.ByHand))
	if len(r.Faces) == 0 || len(r.Faces) == 1 && r.Faces[0].Value == r.Total {
		return text
	}
	var faces []chat.Text
	for _, face := range r.Faces[:min(len(r.Faces), maxFaces)] {
		shown := chat.Text(strconv.Itoa(face.Value))
		if face.Dropped {
			shown = "~~" + shown + "~~"
		}
		faces = append(faces, shown)
	}
	if more := len(r.Faces) - maxFaces; more > 0 {
		faces = append(faces, chat.Textf("and %d more", more))
	}
	return text + " (" + chat.Join(", ", faces...) + ")"
}

func byHand(thrown bool) chat.Text {
	if thrown {
		return " (by hand)"
	}
	return ""
}

// Score reads "STR 9/12", or with no ability "HP 3/5".
func Score(a odd.Ability, s odd.Score) chat.Text {
	return chat.Escape(string(cmp.Or(a, "HP"))) + " " + chat.Text(s.String())
}

// Names lists names, and gathers a run such as Rat 1, Rat 2 and Rat 3 into "Rat 1–3".
func Names(names []string) chat.Text {
	var parts []chat.Text
	for i := 0; i < len(names); {
		stem, first := words.CutNumber(names[i])
		run := 1
		for i+run < len(names) && names[i+run] == stem+" "+strconv.Itoa(first+run) {
			run++
		}
		if run < 3 {
			parts, i = append(parts, chat.Escape(names[i])), i+1
		} else {
			parts, i = append(parts, chat.Textf("%s–%d", names[i], first+run-1)), i+run
		}
	}
	return words.List(parts, "and")
}

// Small is small print, on lines of its own.
func Small(text chat.Text) chat.Text {
	var lines []chat.Text
	for line := range strings.Lines(string(text)) {
		line = strings.TrimSpace(line)
		if line != "" {
			lines = append(lines, "-# "+chat.Text(line))
		}
	}
	return chat.Lines(lines...)
}

// Labelled puts a bold label before text, or is empty if the text is.
func Labelled(label string, text chat.Text) chat.Text {
	if text == "" {
		return ""
	}
	return chat.Textf("**%s** %s", label, text)
}

// Moment reads "Day 3, 14:30".
func Moment(m odd.Minutes) chat.Text { return chat.Textf("Day %d, %s", m.Day(), m.Clock()) }

// Date reads "Day 45, 14:30 (year 1, month 2)".
func Date(m odd.Minutes) chat.Text {
	months := (m.Day() - 1) / int(odd.Month/odd.Day)
	return Moment(m) + chat.Textf(" (year %d, month %d)", months/12+1, months%12+1)
}

// Span reads "1 h 20 min".
func Span(m odd.Minutes) chat.Text {
	var parts []chat.Text
	for _, unit := range []struct {
		length odd.Minutes
		name   string
	}{{odd.Day, "d"}, {odd.Hour, "h"}, {1, "min"}} {
		if m >= unit.length {
			parts, m = append(parts, chat.Textf("%d %s", m/unit.length, unit.name)), m%unit.length
		}
	}
	return cmp.Or(chat.Join(" ", parts...), "0 min")
}

// Percent gives a chance to a tenth of a percent, and never rounds the possible to 0% or the uncertain to 100%.
func Percent(chance float64) chat.Text {
	const rounding = 1e-9
	if chance > rounding && chance < 1-rounding {
		chance = min(max(chance, 0.001), 0.999)
	}
	return chat.Text(strings.TrimSuffix(strconv.FormatFloat(100*chance, 'f', 1, 64), ".0") + "%")
}

// Each puts every thing into words.
func Each[T any](things []T, words func(T) chat.Text) []chat.Text {
	texts := make([]chat.Text, len(things))
	for i, thing := range things {
		texts[i] = words(thing)
	}
	return texts
}

const dot chat.Text = " · "

// PageLength leaves a card room for a line or two more.
const PageLength = 3500

// Cards deals lines out over copies of a card.
func Cards(card chat.Card, lines []chat.Text) []*chat.Card {
	var cards []*chat.Card
	for _, page := range chat.Pages(lines, PageLength) {
		card.Text = page
		cards = append(cards, new(card))
	}
	return cards
}
