package content

import (
	"slices"
	"strings"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// tableDraft is one table's lines: the words above it, and its rows.
type tableDraft struct {
	head     []tableLine
	rows     []tableLine
	numbered bool
	faults   []error
}

// splitTables cuts lines into tables at their headings, and wherever the numbering starts again.
func splitTables(lines []tableLine) (drafts []tableDraft) {
	var head []tableLine
	for len(lines) > 0 {
		if lines[0].isHeading() {
			head, lines = append(head, lines[0]), lines[1:]
			continue
		}
		end := sectionEnd(lines)
		section := lines[:end]
		switch lines = lines[end:]; {
		case isNumbered(head, section):
			drafts, head = append(drafts, numberedDrafts(head, section)...), nil
		case len(section) > 1 || len(drafts) == 0 && len(lines) == 0:
			drafts, head = append(drafts, plainDraft(head, section)), nil
		default:
			head = append(head, section...)
		}
	}
	return drafts
}

func (l tableLine) isHeading() bool {
	return l.heading || l.header != nil && l.afterBlank && titleDie.MatchString(l.text) ||
		!l.span.found && !l.bullet && (strings.HasSuffix(l.text, ":") || l.bold != "" && l.bold == unemphasised(l.text) && l.afterBlank)
}

// sectionEnd finds the next heading, passing over any that the numbering runs on through.
func sectionEnd(lines []tableLine) int {
	var last rowSpan
	for i, l := range lines {
		if l.span.found {
			last = l.span
		} else if l.isHeading() && !(last.found && i+1 < len(lines) && lines[i+1].span.found && lines[i+1].span.from > last.to) {
			return i
		}
	}
	return len(lines)
}

// isNumbered tells rows with numbers from a plain list in which some rows start with a count.
func isNumbered(head, section []tableLine) bool {
	var spans []rowSpan
	marked, ranges, falls, unnumbered := 0, 0, 0, 0
	for i, l := range section {
		switch {
		case !l.span.found || isCountedTitle(section, i):
			if len(spans) > 0 {
				unnumbered++
			} else {
				head = append(slices.Clip(head), l)
			}
			continue
		case l.span.marked:
			marked++
		case l.span.to > l.span.from:
			ranges++
		}
		if len(spans) > 0 && l.span.from < spans[len(spans)-1].from && section[i-1].span.found && !l.afterBlank && l.span.from > 0 {
			falls++
		}
		spans = append(spans, l.span)
	}
	if len(spans) < 2 {
		return len(spans) == 1 && unnumbered == 0 && spans[0].from == 1 && marked+ranges > 0
	}
	_, _, die := readTableHead(head)
	low, high := spans[0].from, spans[len(spans)-1].to
	return marked >= 2 || ranges*2 > len(spans)+unnumbered ||
		unnumbered <= len(spans) && falls*4 < len(spans)-1 && (low <= 1 || die != "" && len(spans) > len(head) || inferDice(low, high) != "")
}

// isCountedTitle is true of "20 Things in a Pocket" above row 1.
func isCountedTitle(lines []tableLine, i int) bool {
	return i == 0 && len(lines) > 2 && !lines[0].span.marked && lines[0].span.from > 2 && lines[1].span.from == 1 && lines[2].span.from == lines[1].span.to+1
}

func numberedDrafts(head, section []tableLine) (drafts []tableDraft) {
	marked := 0
	for _, l := range section {
		if l.span.marked {
			marked++
		} else if l.span.found {
			marked--
		}
	}
	d := tableDraft{head: head, numbered: true}
	var between []tableLine // the lines since the last row
	for i, l := range section {
		var last rowSpan
		if len(d.rows) > 0 {
			last = d.rows[len(d.rows)-1].span
		}
		// Among rows like "3.", a line like "2 HP, bite" goes on the row above.
		if !l.span.found || isCountedTitle(section, i) || marked > 0 && !l.span.marked && l.span.to == l.span.from && l.span.from != last.to+1 {
			between = append(between, l)
			continue
		}
		switch {
		case len(d.rows) == 0:
			d.head = append(d.head, between...)
		case l.span.from < last.from && l.span.from <= max(d.rows[0].span.from, 3) && (len(between) > 0 || l.afterBlank && l.span.from == d.rows[0].span.from),
			l.span.from <= last.to && slices.ContainsFunc(between, func(l tableLine) bool { return l.afterBlank && titleDie.MatchString(l.text) }):
			title := titleStart(between)
			d.extend(between[:title])
			drafts, d = append(drafts, d), tableDraft{head: between[title:], numbered: true}
		default:
			d.extend(between)
		}
		d.rows, between = append(d.rows, l), nil
	}
	end := slices.IndexFunc(between, func(l tableLine) bool { return l.afterBlank })
	if end < 0 || len(d.rows) == 0 {
		end = len(between)
	}
	d.extend(between[:end])
	// What stands apart below the last row is a footnote, unless it is a titled list.
	if drafts = append(drafts, d); len(between)-end > 2 {
		if list := plainDraft(nil, between[end:]); len(list.head) > 0 {
			drafts = append(drafts, list)
		}
	}
	return drafts
}

// titleStart finds where the lines between two tables stop belonging to the first.
func titleStart(between []tableLine) int {
	if i := slices.IndexFunc(between, func(l tableLine) bool { return l.afterBlank }); i >= 0 {
		return i
	}
	if n := len(between); n > 1 && between[n-1].header != nil {
		return n - 2
	}
	return max(len(between)-1, 0)
}

// extend adds lines without numbers to the last row, as its text wrapped or its stats.
func (d *tableDraft) extend(lines []tableLine) {
	var more []string
	for _, l := range lines {
		switch {
		case l.isHeading() || l.header != nil && slices.ContainsFunc(d.head, func(h tableLine) bool { return h.text == l.text }):
		case l.header != nil:
			d.faults = append(d.faults, faultAt(l.number, "", odd.Refuse("“%s” has no row number that I can read. Write one like 4 or 4-6.", odd.Clip(l.text, odd.MaxName))))
		default:
			more = append(more, l.text)
		}
	}
	if len(more) > 0 && len(d.rows) > 0 {
		row := &d.rows[len(d.rows)-1]
		row.result = strings.TrimSpace(row.result + " " + strings.Join(more, " "))
	}
}

// columnWords head a column without naming its table.
var columnWords = setOfWords("roll rolls result results die dice number no entry text description outcome range from to min max low high")

func plainDraft(head, section []tableLine) tableDraft {
	// Words above a bulleted list or a header row introduce it.
	start := max(slices.IndexFunc(section, func(l tableLine) bool { return l.bullet }), 0)
	if start > 2 {
		start = 0
	}
	start = max(start, slices.IndexFunc(section, func(l tableLine) bool { return l.header != nil })+1)
	for start < 2 && len(section)-start > 2 && isPlainTitle(section[start:], start == 0 && len(head) == 0) {
		start++
	}
	d := tableDraft{head: append(head, section[:start]...)}
	for _, l := range section[start:] {
		if bulleted := section[start].bullet; bulleted && !l.bullet && len(d.rows) > 0 {
			if words := (tableLine{textLine: l.textLine}); !l.afterBlank {
				d.extend([]tableLine{words})
				continue
			}
		}
		l.result = l.text
		d.rows = append(d.rows, l)
	}
	return d
}

// isPlainTitle is true of a first line that is set apart, heads a column, or names the die that fits the rest.
func isPlainTitle(lines []tableLine, untitled bool) bool {
	words, die := cutTitleDie(lines[0].text)
	return !lines[0].bullet && (untitled && lines[1].afterBlank && !lines[2].afterBlank || columnWords[odd.Fold(words)] ||
		die != "" && words == "" && !isDie(lines[1].text) ||
		die != "" && len(totalsOf(die)) == len(lines)-1 && (startsUpper(words) || !isDie(lines[0].text)))
}

// totalsOf lists what the dice can roll, or nothing if that is more than a table holds.
func totalsOf(die dice.Formula) (totals []int) {
	least, most := die.Range()
	for n := least; n <= most && most-least < dice.MaxRows; n++ {
		if die != "d66" || n%10 >= 1 && n%10 <= 6 {
			totals = append(totals, n)
		}
	}
	return totals
}

// readTableHead finds the title, the heading of the results' column and the die in the lines above a table.
func readTableHead(head []tableLine) (title, column string, die dice.Formula) {
	titleIsHeading := false
	for _, l := range head {
		words, named := cutTitleDie(l.text)
		if named != "" && (l.header != nil || isShortPhrase(tokenise(words)) || strings.Contains(strings.ToLower(l.text), "roll")) {
			die = named
		}
		generic := func(words string) bool {
			return !slices.ContainsFunc(strings.Fields(odd.Fold(words)), func(word string) bool { return !columnWords[word] })
		}
		for _, cell := range slices.Backward(l.header) {
			if words, _ := cutTitleDie(cell); !generic(words) {
				column = words
			}
		}
		if l.header == nil && !generic(words) && odd.CheckName(words) == nil && (l.heading || title == "" && !strings.HasSuffix(l.text, ".") || l.isHeading() && !titleIsHeading) {
			title, titleIsHeading = words, l.isHeading()
		}
	}
	return title, column, die
}
