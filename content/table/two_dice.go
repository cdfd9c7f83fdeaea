package table

import (
	"fmt"
	"regexp"

	"oddbot/content/source"
	"oddbot/rules/dice"
)

// A range on the first die is written out face by face. These keep that in proportion to what was typed.
const (
	maxKeyedRows   = 1200
	maxRowsPerCell = 3
	spareRows      = 36
)

var ordinal = regexp.MustCompile(`(?i)^\(?(1st|2nd|first|second|tens|units|ones)\b`)

// hasTwoDice is true of a header whose first die picks a group of rows and whose second picks among them, or one
// that numbers the columns, for the second die to pick.
func hasTwoDice(header source.SheetRow, column int) bool {
	return isBareDie(header.Cell(column)) && isBareDie(header.Cell(column+1)) || numbersColumns(header, column)
}

func isBareDie(cell string) bool {
	text, die := cutTitleDie(cell)
	return die != "" && (isColumnWords(text) || ordinal.MatchString(text))
}

func numbersColumns(header source.SheetRow, column int) bool {
	next := 1
	for _, cell := range header.Cells[min(column+1, len(header.Cells)):] {
		span := cellSpan(cell)
		if span.From != next {
			return false
		}
		next = span.To + 1
	}
	return len(header.Cells) > column+2
}

// byTwoDice rewrites a grid with two dice as one whose numbers are their digits, as d66's are.
func (g grid) byTwoDice() (keyed grid, ok bool) {
	if g.column < 0 || len(g.rows) == 0 || !hasTwoDice(g.header, g.column) {
		return g, false
	}
	type entry struct {
		first, second source.Span
		row           source.SheetRow
	}
	var entries []entry
	var first source.Span
	across := numbersColumns(g.header, g.column)
	for _, row := range g.rows {
		if span := cellSpan(row.Cell(g.column)); span.Found {
			first = span
		}
		cells := row.Cells[min(g.column+1, len(row.Cells)):]
		for i := 0; i < len(cells) && across; i++ {
			entries = append(entries, entry{first, cellSpan(g.header.Cell(g.column + 1 + i)), source.SheetRow{Line: row.Line, Cells: cells[i : i+1]}})
		}
		if !across && len(cells) > 0 {
			entries = append(entries, entry{first, cellSpan(cells[0]), source.SheetRow{Line: row.Line, Cells: cells[1:]}})
		}
	}
	var firstSides, secondSides, rows int
	for _, e := range entries {
		if !e.second.Found || e.first.From < 1 {
			return g, false
		}
		firstSides = max(firstSides, e.first.To)
		secondSides = max(secondSides, e.second.To)
		rows += max(e.first.To-e.first.From+1, 0)
	}
	if rows == 0 || rows > min(maxKeyedRows, maxRowsPerCell*len(entries)+spareRows) || firstSides*secondSides > dice.MaxRows {
		return g, false
	}
	place := 10
	for place <= secondSides {
		place *= 10
	}
	for _, e := range entries {
		for n := e.first.From; n <= e.first.To; n++ {
			span := dice.Row{From: n*place + e.second.From, To: n*place + e.second.To}.Span()
			keyed.rows = append(keyed.rows, source.SheetRow{Line: e.row.Line, Cells: append([]string{span}, e.row.Cells...)})
		}
	}
	keyed.sort()
	keyed.header = source.SheetRow{Line: g.header.Line, Cells: []string{fmt.Sprintf("d%d×%d+d%d", firstSides, place, secondSides)}}
	if !across {
		keyed.header.Cells = append(keyed.header.Cells, g.header.Cells[g.column+2:]...)
	}
	return keyed, true
}
