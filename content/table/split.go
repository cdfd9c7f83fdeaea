package table

import (
	"slices"
	"strings"

	"oddbot/content/source"
	"oddbot/content/statline"
	"oddbot/rules/words"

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
	markTitles(lines)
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
	return l.Heading || l.header != nil && l.AfterBlank && titleDie.MatchString(l.Text) ||
		!l.span.Found && !l.Bullet && (strings.HasSuffix(l.Text, ":") || l.Bold != "" && l.Bold == source.Unemphasised(l.Text) && l.AfterBlank)
}

// sectionEnd finds the next heading, passing over any that the numbering runs on through.
func sectionEnd(lines []tableLine) int {
	var last source.Span
	for i, l := range lines {
		runsOn := last.Found && i+1 < len(lines) && lines[i+1].span.From > last.To
		if l.span.Found {
			last = l.span
		} else if l.isHeading() && !runsOn {
			return i
		}
	}
	return len(lines)
}

// isNumbered tells rows with numbers from a plain list in which some rows start with a count.
func isNumbered(head, section []tableLine) bool {
	var spans []source.Span
	marked, ranges, steps, unnumbered, first := 0, 0, 0, 0, 0
	counts := true // every number has a lower-case word after it, as in "2 wolves"
	for i, l := range section {
		switch {
		case !l.span.Found || isCountedTitle(section, i):
			if len(spans) > 0 && source.StartsUpper(l.Text) {
				unnumbered++
			}
			continue
		case l.span.Marked:
			marked++
		case l.span.To != l.span.From:
			ranges++
		}
		if len(spans) == 0 {
			first = i
		} else if l.span.From == spans[len(spans)-1].To+1 {
			steps++
		}
		spans, counts = append(spans, l.span), counts && !source.StartsUpper(l.result)
	}
	switch {
	case len(spans) < 2:
		return len(spans) == 1 && unnumbered == 0 && spans[0].From == 1 && marked+ranges > 0
	case marked >= 2 || ranges*2 > len(spans)+unnumbered || ranges > 0 && spans[0].From == 1 && !counts:
		return true
	case steps*2 < len(spans)-1 || counts && unnumbered*2 >= len(spans):
		return false
	}
	_, _, die := readTableHead(slices.Concat(head, section[:first]))
	least, most := die.Range()
	low, high := spans[0].From, spans[len(spans)-1].To
	return low <= 1 || low == least || high == most || inferDice(low, high) != ""
}

// isCountedTitle is true of "20 Things in a Pocket" above row 1.
func isCountedTitle(lines []tableLine, i int) bool {
	return i == 0 && len(lines) > 2 && !lines[0].span.Marked && lines[0].span.From > 2 && lines[1].span.From == 1 && lines[2].span.From == lines[1].span.To+1
}

func numberedDrafts(head, section []tableLine) (drafts []tableDraft) {
	recutDashes(section)
	marked := 0
	for _, l := range section {
		if l.span.Marked {
			marked++
		} else if l.span.Found {
			marked--
		}
	}
	d := tableDraft{head: head, numbered: true}
	var between []tableLine // the lines since the last row
	for i, l := range section {
		var last source.Span
		if len(d.rows) > 0 {
			last = d.rows[len(d.rows)-1].span
		}
		// Among rows like "3.", a line like "2 HP, bite" goes on the row above.
		nested := len(d.rows) > 0 && l.Bullet && !d.rows[0].Bullet && !l.AfterBlank && len(between) == 0 || len(between) > 0 && l.Bullet && between[0].Bullet
		if !l.span.Found || nested || isCountedTitle(section, i) || marked > 0 && !l.span.Marked && l.span.To == l.span.From && (l.span.From != last.To+1 || statline.StartsWithStat(l.Text)) {
			between = append(between, l)
			continue
		}
		switch {
		case len(d.rows) == 0:
			d.head = append(d.head, between...)
		case l.span.From < last.From && l.span.From <= max(d.rows[0].span.From, 3) && (len(between) > 0 || l.AfterBlank && l.span.From == d.rows[0].span.From),
			l.span.From <= last.To && slices.ContainsFunc(between, func(l tableLine) bool { return l.AfterBlank && titleDie.MatchString(l.Text) }):
			title := titleStart(between)
			d.extend(between[:title])
			drafts, d = append(drafts, d), tableDraft{head: between[title:], numbered: true}
		default:
			d.extend(between)
		}
		d.rows, between = append(d.rows, l), nil
	}
	end := slices.IndexFunc(between, func(l tableLine) bool { return l.AfterBlank })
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

// recutDashes reads "1 - 3 rats" as row 1 where the other rows show that a dash follows their number.
func recutDashes(section []tableLine) {
	dashed := func(l tableLine) (rest string, ok bool) {
		rest = strings.TrimLeft(l.Text, "0123456789")
		after := strings.TrimLeft(rest, " -–—")
		return after, l.span.Found && strings.HasPrefix(rest, " ") && len(rest)-len(after) > len(" -")
	}
	if !slices.ContainsFunc(section, func(l tableLine) bool { rest, ok := dashed(l); return ok && !source.DigitAt(rest, 0) }) {
		return
	}
	for i, l := range section {
		if rest, ok := dashed(l); ok && !l.span.Marked && !source.StartsUpper(l.result) {
			section[i].span.To, section[i].span.Marked, section[i].result = l.span.From, true, rest
		}
	}
}

// titleStart finds where the lines between two tables stop belonging to the first.
func titleStart(between []tableLine) int {
	if i := slices.IndexFunc(between, func(l tableLine) bool { return l.AfterBlank }); i >= 0 {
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
		case l.isHeading() || l.header != nil && slices.ContainsFunc(d.head, func(h tableLine) bool { return h.Text == l.Text }):
		case l.header != nil:
			d.faults = append(d.faults, source.FaultAt(l.Number, "", odd.Refuse("“%s” has no row number that I can read. Write one like 4 or 4-6.", words.Clip(l.Text, odd.MaxName))))
		default:
			more = append(more, l.Text)
		}
	}
	if len(more) > 0 && len(d.rows) > 0 {
		row := &d.rows[len(d.rows)-1]
		row.result = strings.TrimSpace(row.result + " " + strings.Join(more, " "))
	}
}

func plainDraft(head, section []tableLine) tableDraft {
	// Words above a bulleted list or a header row introduce it.
	start := max(slices.IndexFunc(section, func(l tableLine) bool { return l.Bullet }), 0)
	if start > 2 {
		start = 0
	}
	start = max(start, slices.IndexFunc(section, func(l tableLine) bool { return l.header != nil })+1)
	for start < 2 && len(section)-start > 2 && isPlainTitle(section[start:], start == 0 && len(head) == 0) {
		start++
	}
	d := tableDraft{head: append(head, section[:start]...)}
	for _, l := range section[start:] {
		if section[start].Bullet && !l.Bullet && !l.AfterBlank {
			d.extend([]tableLine{l})
			continue
		}
		l.result = l.Text
		d.rows = append(d.rows, l)
	}
	return d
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
