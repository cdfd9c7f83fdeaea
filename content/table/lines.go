package table

import (
	"strings"

	"oddbot/content/source"
	"oddbot/content/statline"
)

// tableLine is a line of a random table: a row, or words above or between the rows.
type tableLine struct {
	source.Line
	span   source.Span
	result string   // what follows the span
	header []string // the cells, if it is a spreadsheet's row that has no number
}

// tableLines reads text as a spreadsheet if its rows are numbered in a column of their own, and otherwise as a list.
func tableLines(raw []string) ([]tableLine, error) {
	marked := source.MarkedLines(raw)
	if len(marked) == 1 {
		return listLines(splitPaste(marked[0])), nil
	}
	for _, separator := range source.CellSeparators {
		if isTableSheet(raw, separator, len(marked)) {
			rows, err := source.SheetRows(raw, separator)
			if err != nil {
				return nil, err
			}
			return sheetLines(rows, raw)
		}
	}
	return listLines(marked), nil
}

// splitPaste cuts a table that was typed on one line at its semicolons, or else before each next number.
func splitPaste(line source.Line) (lines []source.Line) {
	add := func(text string, heading bool) {
		if text = strings.Trim(text, " ,"); text != "" {
			lines = append(lines, source.Line{Number: line.Number, Text: text, Heading: heading})
		}
	}
	text := line.Text
	if title, rows, ok := strings.Cut(text, ": "); ok && !strings.ContainsAny(title, ";") && !source.IsSpan(title) {
		if span, _ := source.CutSpan(rows); span.Found && span.From <= 2 || titleDie.MatchString(title) {
			add(title, true)
			text = rows
		}
	}
	bySemicolon := strings.Contains(text, ";")
	last, _ := source.CutSpan(text)
	start := 0
	for _, at := range statline.Breaks(text) {
		if text[at] == ';' {
			add(text[start:at], false)
			start = at + 1
		} else if span, _ := source.CutSpan(text[at:]); !bySemicolon && last.Found && span.Found && span.From == last.To+1 &&
			(span.Marked || span.To > span.From || strings.HasSuffix(text[:at], ", ")) {
			add(text[start:at], false)
			start, last = at, span
		}
	}
	add(text[start:], false)
	return lines
}

func listLines(marked []source.Line) []tableLine {
	lines := make([]tableLine, 0, len(marked))
	for i, l := range marked {
		line := tableLine{Line: l}
		if cells := strings.FieldsFunc(l.Text, func(r rune) bool { return r == ',' || r == ';' }); i == 0 && !l.Heading && !l.Bullet &&
			len(cells) > 0 && resultHeadings[strings.ToLower(cells[0])] {
			line.header = cells
		}
		if !l.Heading {
			line.span, line.result = source.CutSpan(l.Text)
		}
		lines = append(lines, line)
	}
	return lines
}
