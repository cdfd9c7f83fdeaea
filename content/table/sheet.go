package table

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"oddbot/content/source"
	"oddbot/rules/check"
)

var (
	resultHeadings = source.SetOfWords("name result encounter item event entry")
	weightHeadings = source.SetOfWords("weight weighting frequency")
	chanceHeadings = source.SetOfWords("chance odds probability likelihood")
	lowHeadings    = source.SetOfWords("from min low")
	highHeadings   = source.SetOfWords("to max high")
	// dateLike is what a spreadsheet makes of a range such as 1-3.
	dateLike = regexp.MustCompile(`(?i)^(\d{1,2}[-. ]+(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[-. ]\d|\d+[-/.]\d+[-/.]\d+)[-.\d: ]*$`)
)

// sheetSeparator finds what sets apart a column of row numbers. A list that only has commas in it is not a sheet.
func sheetSeparator(raw []string, filled int) (rune, bool) {
	for _, separator := range source.CellSeparators {
		numbered, separated := 0, 0
		for _, text := range raw {
			cells := strings.Split(strings.Trim(text, string(separator)+" "), string(separator))
			if len(cells) < 2 {
				continue
			}
			separated++
			first, last := cells[0], cells[len(cells)-1]
			listed, _ := cutSpan(first)
			numberFirst := dateLike.MatchString(first) || cellSpan(first).Found && !isListedSpan(text)
			numberLast := !listed.Marked && cellSpan(last).Found && last[0] != ' ' && strings.Trim(last, "0") != "" // not "about 1,000"
			if numberFirst || numberLast {
				numbered++
			}
		}
		if numbered >= 2 && numbered*3 >= separated && numbered*5 >= filled || separator == '\t' && separated*2 > filled && numbered > 0 {
			return separator, true
		}
	}
	return 0, false
}

// isListedSpan is true of "1, 2 Rats", which is one row for two numbers.
func isListedSpan(line string) bool {
	span, _ := source.CutSpan(line)
	return span.To > span.From && !span.Marked && strings.HasPrefix(line, strconv.Itoa(span.From)+", ")
}

// spanColumn is the column that most often holds a row's numbers, or -1. It is the first or the last with anything in it.
func spanColumn(rows []source.SheetRow) int {
	spans := map[int]int{}
	best := -1
	for _, row := range rows {
		first := slices.IndexFunc(row.Cells, func(cell string) bool { return cell != "" })
		for _, i := range slices.Compact([]int{first, len(row.Cells) - 1}) {
			if !cellSpan(row.Cells[i]).Found && (i > 0 || !dateLike.MatchString(row.Cells[i])) {
				continue
			}
			spans[i]++
			if spans[i] > spans[best] || spans[i] == spans[best] && i < best {
				best = i
			}
		}
	}
	return best
}

// sheetLines reads a Markdown table, or a spreadsheet, which may hold several grids with titles between them.
func sheetLines(raw []string, separator rune, before int) (lines []line, err error) {
	rows, err := source.SheetRows(raw, separator)
	if err != nil {
		return nil, err
	}
	rows, turned := upright(rows)
	g := grid{column: spanColumn(rows)}
	if len(rows) > 1 && hasTwoDice(rows[0], 0) {
		g.column = 0
	}
	var faults []error
	for _, row := range rows {
		aboveRule := !turned && row.Line < len(raw) && source.IsTableRule(raw[row.Line])
		row.Line += before
		number := row.Cell(g.column)
		switch {
		case dateLike.MatchString(number):
			faults = append(faults, lineFault{row.Line, check.Refuse("“%s” looks like a range that the spreadsheet turned into a date. Format that column as text, and type it again.", number)})
		case cellSpan(number).Found, isBlank(number) && g.column >= 0 && len(g.rows) > 0 && !row.AfterBlank && len(row.Cells) > 1:
			g.rows = append(g.rows, row)
		case g.column < 0 && !aboveRule && (len(lines) > 0 || len(g.rows) > 0 || !isBoldRow(row)):
			g.rows = append(g.rows, row)
		case len(row.Cells) == 1:
			lines = append(append(lines, g.lines()...), titleLine(row, aboveRule))
			g = grid{column: g.column}
		default:
			lines = append(lines, g.lines()...)
			g = grid{column: g.column, header: row}
		}
	}
	return append(lines, g.lines()...), errors.Join(faults...)
}

// isBlank is true of a cell with at most a dash in it.
func isBlank(cell string) bool { return strings.Trim(cell, "-–—") == "" }

// isBoldRow is true of a header that was typed under the rule, with blank cells above it.
func isBoldRow(row source.SheetRow) bool {
	return len(row.Cells) > 1 && !slices.ContainsFunc(row.Cells, func(cell string) bool { return !strings.HasPrefix(cell, "**") })
}

func titleLine(row source.SheetRow, aboveRule bool) line {
	l := rowLine(row)
	l.span, l.result = cutSpan(l.Text)
	l.Heading = l.Heading || aboveRule && !l.span.Found
	return l
}

func rowLine(row source.SheetRow) line {
	l := line{Line: source.MarkedLine(joinCells(row.Cells)), inGrid: true}
	l.Number = row.Line
	l.AfterBlank = row.AfterBlank
	return l
}

func joinCells(cells []string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" }), ", ")
}
