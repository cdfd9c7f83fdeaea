package table

import (
	"slices"
	"strings"
	"unicode/utf8"

	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/words"
)

// split cuts lines into tables at their headings, and wherever the numbering starts again. Each has some rows.
func split(above, lines []line) (drafts []draft) {
	markTitles(lines)
	outline := slices.DeleteFunc(slices.Clone(above), func(l line) bool { return !l.Heading })
	for len(lines) > 0 {
		if lines[0].isHeading() {
			outline = nest(outline, lines[0])
			above = append(above, lines[0])
			lines = lines[1:]
			continue
		}
		section := lines[:sectionEnd(lines)]
		lines = lines[len(section):]
		var found []draft
		switch {
		case isNumbered(above, section):
			found = numberedDrafts(above, section)
		case len(section) > 1 && !introduces(section, lines):
			found = []draft{plainDraft(above, section)}
		default:
			above = append(above, section...)
			continue
		}
		for _, d := range found {
			if len(d.rows) == 0 || len(d.rows) == 1 && !d.numbered {
				continue
			}
			d.head = readHead(d.above)
			if len(drafts) > 0 && len(d.above) > 0 && d.above[0].beside {
				d.title = drafts[len(drafts)-1].title
			}
			if d.hasOwnNumbers() {
				d.unfold()
			}
			d.parent = parentOf(d.title, outline)
			drafts = append(drafts, d)
		}
		above = nil
	}
	return drafts
}

// nest keeps the Markdown headings that a line is under.
func nest(outline []line, l line) []line {
	if l.Level == 0 {
		return outline
	}
	return append(slices.DeleteFunc(outline, func(outer line) bool { return outer.Level >= l.Level }), l)
}

func parentOf(title string, outline []line) string {
	for _, heading := range slices.Backward(outline) {
		if text, _ := cutTitleDie(heading.Text); text != title {
			return text
		}
	}
	return ""
}

// introduces is true of a few plain lines, or of prose, just above a grid.
func introduces(section, rest []line) bool {
	first := section[0]
	return len(rest) > 0 && rest[0].opens && !first.Bullet && !first.inGrid && (len(section) <= 2 || isSentence(section[len(section)-1]))
}

func (l line) isHeading() bool {
	switch {
	case l.Heading, l.opens:
		return true
	case l.header != nil && l.AfterBlank && titleDie.MatchString(l.Text):
		return true
	}
	return !l.span.Found && !l.Bullet && l.cells == nil && (strings.HasSuffix(l.Text, ":") || l.AfterBlank && l.Bold != "" && l.Bold == source.Unemphasised(l.Text))
}

// sectionEnd finds the next heading, passing over any that the numbering runs on through.
func sectionEnd(lines []line) int {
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

// extend adds lines without numbers to the last row, as its text wrapped or its stats.
func (d *draft) extend(lines []line) {
	for _, l := range lines {
		switch {
		case len(d.rows) == 0, l.isHeading() || l.header != nil && slices.ContainsFunc(d.above, func(h line) bool { return h.Text == l.Text }):
		case l.header != nil:
			d.faults = append(d.faults, lineFault{l.Number, check.Refuse("“%s” has no row number that I can read. Write one like 4 or 4-6.", words.Clip(l.Text, check.MaxName))})
		default:
			d.rows[len(d.rows)-1].extend(l.Text)
		}
	}
}

// extend stops once the row is sure to be refused as too long.
func (l *line) extend(text string) {
	if len(l.result) <= utf8.UTFMax*dice.MaxRowText {
		l.result = strings.TrimSpace(source.Unwrap(l.result, text))
		l.cells = nil
	}
}

func plainDraft(above, section []line) draft {
	// Words above a bulleted list or a header row introduce it.
	start := max(slices.IndexFunc(section, func(l line) bool { return l.Bullet }), 0)
	if start > 2 {
		start = 0
	}
	start = max(start, slices.IndexFunc(section, func(l line) bool { return l.header != nil })+1)
	for start < 2 && len(section)-start > 2 && section[start].cells == nil && isPlainTitle(section[start:], start == 0 && len(above) == 0) {
		start++
	}
	d := draft{above: append(above, section[:start]...)}
	for _, l := range section[start:] {
		if section[start].Bullet && (!l.Bullet && !l.AfterBlank || l.Depth > section[start].Depth) {
			d.extend([]line{l})
			continue
		}
		if l.cells == nil {
			l.result = l.Text
		}
		d.rows = append(d.rows, l)
	}
	return d
}
