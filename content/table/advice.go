package table

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"oddbot/content/statline"
	"oddbot/rules/words"
)

var (
	// adviceTitle heads the parts of a book that are read rather than rolled on.
	adviceTitle = regexp.MustCompile(`\b(how to|create|overview|introduction|contents|credits|references|principles|procedures?|steps|instructions|` +
		`advice|tips|notes|rules|examples?|should|required|starting|summary|see also|changelog)\b`)
	tableTitle  = regexp.MustCompile(`\b(tables?|random|wandering|rumou?rs|encounters|events|omens|hooks|complications|names|weather|loot|trinkets)\b`)
	instruction = regexp.MustCompile(`(?i)^\W*(roll|choose|pick|decide|define|write|read|repeat|use)\b`)
)

// isAdvice is true of a list that is not for rolling on. Among prose, that is any which shows no sign of being a table.
func (d draft) isAdvice(inProse bool) bool {
	fits := len(cmp.Or(d.die, d.hint).Totals()) == len(d.rows)
	title := words.Fold(d.title)
	sentences := d.mostRows(isSentence)
	switch {
	case fits, d.apart && d.rows[0].cells != nil:
		return false
	case d.numbered && (d.die != "" || d.rows[0].inGrid || slices.ContainsFunc(d.rows, func(l line) bool { return l.span.To > l.span.From })):
		return false
	case !inProse:
		return sentences && d.die == "" && (d.hint != "" && !d.numbered || adviceTitle.MatchString(title))
	case adviceTitle.MatchString(title), d.mostRows(func(l line) bool { return instruction.MatchString(cmp.Or(l.result, l.Text)) }):
		return true
	case d.rows[0].inGrid:
		return d.die == "" && len(d.rows[0].cells) > 1 && !d.mostRows(func(l line) bool { return chance.MatchString(l.result) })
	case !d.numbered && !d.rows[0].Bullet:
		return true
	case tableTitle.MatchString(title), d.die != "" && !sentences:
		return false
	case d.mostRows(func(l line) bool { return strings.Contains(l.Text, "](#") }): // a table of contents
		return true
	case d.numbered:
		return sentences && !isUsualDie(len(d.rows))
	}
	return sentences || slices.ContainsFunc(d.above, isProse)
}

func isProse(l line) bool {
	return !l.Heading && (isSentence(l) || !statline.IsShortPhrase(strings.TrimRight(l.Text, ":")))
}

func (d draft) mostRows(holds func(line) bool) bool {
	n := 0
	for _, l := range d.rows {
		if holds(l) {
			n++
		}
	}
	return n*2 > len(d.rows)
}

func isSentence(l line) bool { return endsSentence(l.Text) }

func endsSentence(text string) bool {
	text = strings.TrimRight(text, `"”’)*_ `)
	return strings.TrimRight(text, ".!?") != text
}
