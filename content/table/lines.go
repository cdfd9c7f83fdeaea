package table

import (
	"regexp"
	"slices"
	"strings"

	"oddbot/content/source"
	"oddbot/content/statline"
)

// line is a row of a table, or words above or between the rows.
type line struct {
	source.Line
	span   source.Span
	result string   // what follows the span
	header []string // the cells, if it is a grid's row that has no number

	inGrid  bool
	opens   bool     // a new table starts here, unless the numbers run on
	beside  bool     // it opens a table that is printed beside the last, under the same title
	cells   []string // that make up the result
	columns []string // the headings of those cells
}

// readLines reads each Markdown table for itself, and what lies between them. The first line comes after so many others.
func readLines(raw []string, before int) (lines []line, err error) {
	for start := 0; start < len(raw); {
		end, isGrid := partEnd(raw, start)
		var part []line
		if isGrid {
			part, err = sheetLines(raw[start:end], '|', before+start)
		} else {
			part, err = looseLines(raw[start:end], before+start, end-start == len(raw))
		}
		if err != nil {
			return nil, err
		}
		if len(part) > 0 && (isGrid || start > 0) {
			if part[0].header == nil && !part[0].Heading {
				part = slices.Insert(part, 0, line{Line: source.Line{Number: part[0].Number, AfterBlank: true}, inGrid: isGrid})
			}
			part[0].opens = true
		}
		lines = append(lines, part...)
		start = end
	}
	readLabelledNumbers(lines)
	return lines, nil
}

// partEnd finds the end of the Markdown table that starts at a line, or else the start of the next.
func partEnd(raw []string, start int) (end int, isGrid bool) {
	opensGrid := func(i int) bool {
		return i+1 < len(raw) && strings.Contains(raw[i], "|") && source.IsTableRule(raw[i+1]) && !source.IsTableRule(raw[i])
	}
	isGrid = opensGrid(start)
	end = start + 1
	for ; end < len(raw); end++ {
		// Some editors leave a blank line between rows, and some people a rule.
		blankInGrid := strings.TrimSpace(raw[end]) == "" && end+1 < len(raw) && strings.HasPrefix(raw[end+1], "|") && !opensGrid(end+1)
		first, _, _ := strings.Cut(strings.TrimLeft(raw[end], "| "), "|")
		rowInGrid := isGrid && cellSpan(first).Found
		if opensGrid(end) && !rowInGrid || isGrid && !strings.Contains(raw[end], "|") && !blankInGrid {
			break
		}
	}
	return end, isGrid
}

// looseLines reads text as a spreadsheet if its rows are numbered in a column of their own, and otherwise as a list.
func looseLines(raw []string, before int, alone bool) ([]line, error) {
	marked := source.MarkedLines(raw)
	if len(marked) == 1 && alone {
		marked = splitPaste(marked[0])
	} else if separator, ok := sheetSeparator(raw, len(marked)); ok {
		return sheetLines(raw, separator, before)
	}
	lines := make([]line, len(marked))
	for i, l := range marked {
		lines[i].Line = l
		lines[i].Number += before
		if !l.Heading {
			lines[i].span, lines[i].result = cutSpan(l.Text)
		}
	}
	if len(lines) > 0 && !lines[0].Heading && !lines[0].Bullet {
		cells := strings.FieldsFunc(lines[0].Text, func(r rune) bool { return r == ',' || r == ';' })
		if resultHeadings[strings.ToLower(cellAt(cells, 0))] || areCells(lines) && headsCells(cells, lines[1:]) {
			lines[0].header = cells
		}
	}
	lines = withoutPageNumbers(lines)
	unnumberWrapped(lines)
	return lines, nil
}

// tightSeparator parts cells as a spreadsheet does, with no space after it.
var tightSeparator = regexp.MustCompile(`\D[,;]\S|[,;][^\d\s]`)

func areCells(lines []line) bool {
	return len(lines) > 2 && !slices.ContainsFunc(lines, func(l line) bool { return l.Bullet || !tightSeparator.MatchString(l.Text) })
}

// headsCells is true of cells that include a column's usual name, or have no number while every row below has one.
func headsCells(cells []string, rows []line) bool {
	hasNumber := func(text string) bool { return strings.ContainsAny(text, "0123456789") }
	isUsual := func(cell string) bool {
		return resultHeadings[source.ColumnName(cell)] || columnWords[source.ColumnName(cell)]
	}
	return slices.ContainsFunc(cells, isUsual) ||
		!slices.ContainsFunc(cells, hasNumber) && !slices.ContainsFunc(rows, func(l line) bool { return !hasNumber(l.Text) })
}

// splitPaste cuts a table that was typed on one line at its semicolons, or else before each next number.
func splitPaste(pasted source.Line) (lines []source.Line) {
	add := func(text string, heading bool) {
		if text = strings.Trim(text, " ,"); text != "" {
			lines = append(lines, source.Line{Number: pasted.Number, Text: text, Heading: heading})
		}
	}
	text := pasted.Text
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
			start = at
			last = span
		}
	}
	add(text[start:], false)
	return lines
}
