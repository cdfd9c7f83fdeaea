package table

import (
	"slices"
	"strings"

	"oddbot/content/source"
	"oddbot/content/statline"
	"oddbot/rules/dice"
)

// grid is the rows under one header, which may be blank.
type grid struct {
	header source.SheetRow
	rows   []source.SheetRow
	column int // of the rows' numbers, or -1
}

func (g grid) lines() []line {
	if keyed, ok := g.byTwoDice(); ok {
		return keyed.plainLines()
	}
	if occasions := g.byOccasion(); occasions != nil {
		return g.apart(occasions)
	}
	panels := g.panels()
	if len(panels) == 1 {
		return g.plainLines()
	}
	if g.runsOn(panels) {
		for _, panel := range panels[1:] {
			panels[0].rows = append(panels[0].rows, panel.rows...)
		}
		panels[0].sort()
		return panels[0].plainLines()
	}
	return g.apart(panels)
}

// sort orders the rows by the numbers in their first cells. Those with none go last, as does the 0 of a d10.
func (g grid) sort() {
	first := g.rows[0].Line
	place := func(row source.SheetRow) int {
		if span := cellSpan(row.Cell(0)); span.Found && (span.To != 0 || row.Line == first) {
			return span.From
		}
		return dice.MaxNumber
	}
	slices.SortStableFunc(g.rows, func(a, b source.SheetRow) int { return place(a) - place(b) })
}

// apart gives the lines of several tables that the grid holds.
func (g grid) apart(panels []grid) (lines []line) {
	for i, panel := range panels {
		lines = append(lines, line{Line: source.Line{Number: g.rows[0].Line}, opens: true, beside: i > 0, inGrid: true})
		lines = append(lines, panel.plainLines()...)
	}
	return lines
}

// plainLines gives the header and the rows, with each row's other cells joined into its result.
func (g grid) plainLines() (lines []line) {
	if g.header.Cells != nil {
		l := rowLine(g.header)
		l.header = g.header.Cells
		lines = append(lines, l)
	}
	names := make([]string, len(g.header.Cells))
	for i, cell := range g.header.Cells {
		names[i] = source.ColumnName(cell)
	}
	heading, _ := cutTitleDie(g.header.Cell(g.column))
	chances := chanceHeadings[source.ColumnName(heading)]
	weighted := weightHeadings[source.ColumnName(heading)] || chances && !g.rollsAt(g.column)
	from, to := g.column, g.column+1 // the columns that hold the numbers
	switch {
	case g.column < 0, g.column > 0 && len(g.rows) > 0 && g.rows[0].Cell(0) != "" && !weighted && !chances && !isColumnWords(heading): // prices, say
		from, to = 0, 0
	case lowHeadings[cellAt(names, from)] && highHeadings[cellAt(names, to)]:
		to++
	}
	margin := g.margin(from)
	results := func(cells []string) []string {
		return slices.Concat(cells[min(margin, len(cells)):min(from, len(cells))], cells[min(to, len(cells)):])
	}
	columns, names := results(g.header.Cells), results(names)
	weighed := 0
	for _, row := range g.rows {
		l := rowLine(row)
		if to > 0 {
			l.span = cellSpan(row.Cell(from))
		}
		if to > 0 && !l.span.Found && !isBlank(row.Cell(from)) {
			l.header = row.Cells // which, among rows, is a fault
		}
		if to == from+2 {
			l.span.To = max(l.span.To, cellSpan(row.Cell(from+1)).To)
		}
		if weighted && l.span.Found {
			l.span.From, l.span.To = weighed+1, weighed+l.span.To
			weighed = l.span.To
		}
		l.columns = columns
		l.cells = results(row.Cells)
		for i, cell := range l.cells {
			if statline.IsLabel(cellAt(names, i)) && (source.DigitAt(cell, 0) || source.IsDie(cell)) {
				l.cells[i] = columns[i] + " " + cell
			}
		}
		l.result = joinResult(l.cells)
		if to == 0 && (len(row.Cells) == 1 || isNumberedText(row.Cell(0))) {
			l.cells = nil
			l.span, l.result = cutSpan(l.Text)
		}
		lines = append(lines, l)
	}
	return lines
}

// margin is how many columns are empty, to the left of one.
func (g grid) margin(column int) int {
	for _, row := range g.rows {
		column = min(column, slices.IndexFunc(row.Cells, func(cell string) bool { return cell != "" }))
	}
	return max(column, 0)
}

// isNumberedText is true of a cell such as "1. Rats".
func isNumberedText(cell string) bool {
	span, result := cutSpan(cell)
	return span.Marked && result != ""
}

// joinResult puts a colon between a name and the sentence that explains it.
func joinResult(cells []string) string {
	if len(cells) == 2 && cells[0] != "" && !endsSentence(cells[0]) && !strings.Contains(cells[0], ":") && endsSentence(cells[1]) {
		return cells[0] + ": " + cells[1]
	}
	return joinCells(cells)
}
