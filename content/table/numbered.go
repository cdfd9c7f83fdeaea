package table

import (
	"cmp"
	"slices"

	"oddbot/content/source"
	"oddbot/content/statline"
)

// isNumbered tells rows with numbers from a plain list in which some rows start with a count.
func isNumbered(above, section []line) bool {
	var spans []source.Span
	var marked, ranges, steps, unnumbered, first int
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
		spans = append(spans, l.span)
		counts = counts && !source.StartsUpper(l.result)
	}
	switch {
	case len(spans) < 2:
		return len(spans) == 1 && unnumbered == 0 && spans[0].From == 1 && marked+ranges > 0
	case marked >= 2 || ranges*2 > len(spans)+unnumbered || ranges > 0 && spans[0].From == 1 && !counts:
		return true
	case steps*2 < len(spans)-1 || counts && unnumbered*2 >= len(spans):
		return false
	}
	h := readHead(slices.Concat(above, section[:first]))
	least, most := cmp.Or(h.die, h.hint).Range()
	low, high := spans[0].From, spans[len(spans)-1].To
	return low <= 1 || low == least || high == most || impliedDice(low, high) != ""
}

// isCountedTitle is true of "20 Things in a Pocket" above row 1.
func isCountedTitle(lines []line, i int) bool {
	return i == 0 && len(lines) > 2 && !lines[0].span.Marked && lines[0].span.From > 2 && lines[1].span.From == 1 && lines[2].span.From == lines[1].span.To+1
}

func numberedDrafts(above, section []line) (drafts []draft) {
	recutDashes(section)
	marked := 0
	for _, l := range section {
		if l.span.Marked {
			marked++
		} else if l.span.Found {
			marked--
		}
	}
	d := draft{above: above, numbered: true}
	var between []line // the lines since the last row
	for i, l := range section {
		var last source.Span
		if len(d.rows) > 0 {
			last = d.rows[len(d.rows)-1].span
		}
		// Among rows like "3.", a line like "2 HP, bite" goes on the row above.
		nested := len(d.rows) > 0 && l.Bullet && !d.rows[0].Bullet && !l.AfterBlank && len(between) == 0 || len(between) > 0 && l.Bullet && between[0].Bullet
		stray := marked > 0 && l.span.Found && !l.span.Marked && l.span.To == l.span.From && (l.span.From != last.To+1 || statline.StartsWithStat(l.Text))
		if !l.span.Found || nested || stray || isCountedTitle(section, i) {
			between = append(between, l)
			continue
		}
		switch {
		case len(d.rows) == 0:
			d.above = append(d.above, between...)
		case l.span.From < last.From && l.span.From <= max(d.rows[0].span.From, 3) && (len(between) > 0 || l.AfterBlank && l.span.From == d.rows[0].span.From),
			l.span.From <= last.To && slices.ContainsFunc(between, func(l line) bool { return l.AfterBlank && titleDie.MatchString(l.Text) }):
			title := titleStart(between)
			d.extend(between[:title])
			drafts = append(drafts, d)
			d = draft{above: between[title:], numbered: true}
		default:
			d.extend(between)
		}
		d.rows = append(d.rows, l)
		between = nil
	}
	return append(drafts, d.finish(between)...)
}

// finish deals with the lines below the last row. What stands apart is a footnote, unless it is a titled list.
func (d draft) finish(below []line) []draft {
	end := 0
	if len(d.rows) > 0 && d.rows[len(d.rows)-1].result == "" { // its number had a line to itself
		end = min(1, len(below))
	}
	for end < len(below) && !below[end].AfterBlank {
		end++
	}
	d.extend(below[:end])
	if len(below)-end > 2 {
		if list := plainDraft(nil, below[end:]); len(list.above) > 0 {
			return []draft{d, list}
		}
	}
	if end < len(below) {
		d.footnote = below[end].Number
	}
	return []draft{d}
}

// titleStart finds where the lines between two tables stop belonging to the first.
func titleStart(between []line) int {
	if i := slices.IndexFunc(between, func(l line) bool { return l.AfterBlank }); i >= 0 {
		return i
	}
	if n := len(between); n > 1 && between[n-1].header != nil {
		return n - 2
	}
	return max(len(between)-1, 0)
}
