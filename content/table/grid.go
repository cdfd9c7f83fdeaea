package table

import (
	"slices"

	"oddbot/content/source"
	"oddbot/content/statline"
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
		slices.SortStableFunc(panels[0].rows, func(a, b source.SheetRow) int { return cellSpan(a.Cell(0)).From - cellSpan(b.Cell(0)).From })
		return panels[0].plainLines()
	}
	return g.apart(panels)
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
		l.result = joinCells(l.cells)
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

// panels cuts the grid before each further column of row numbers.
func (g grid) panels() []grid {
	if g.column < 0 || len(g.rows) == 0 || g.column > g.margin(g.column) {
		return []grid{g}
	}
	starts := []int{g.column}
	for i := g.column + 2; i < len(g.rows[0].Cells)-1 && len(starts) < maxColumns; i++ {
		if i > starts[len(starts)-1]+1 && g.numbersRowsAt(i) {
			starts = append(starts, i)
		}
	}
	panels := make([]grid, len(starts))
	for i, start := range starts {
		cut := func(row source.SheetRow) source.SheetRow {
			if i+1 < len(starts) {
				row.Cells = row.Cells[:min(starts[i+1], len(row.Cells))]
			}
			row.Cells = row.Cells[min(start, len(row.Cells)):]
			for len(row.Cells) > 0 && row.Cells[len(row.Cells)-1] == "" {
				row.Cells = row.Cells[:len(row.Cells)-1]
			}
			return row
		}
		panels[i].header = cut(g.header)
		for _, row := range g.rows {
			if part := cut(row); len(part.Cells) > 0 {
				panels[i].rows = append(panels[i].rows, part)
			}
		}
	}
	return panels
}

// numbersRowsAt is true of a column of rising numbers that is headed as the first one is, or not at all.
func (g grid) numbersRowsAt(column int) bool {
	heading := g.header.Cell(column)
	text, die := cutTitleDie(heading)
	if !isColumnWords(text) && heading != g.header.Cell(g.column) {
		return false
	}
	first := cellSpan(g.rows[0].Cell(column))
	var last, lastBeside source.Span
	for i, row := range g.rows {
		if beside := cellSpan(row.Cell(g.column)); beside.Found {
			lastBeside = beside
		}
		if row.Cell(column) == "" {
			continue
		}
		span := cellSpan(row.Cell(column))
		if !span.Found || i > 0 && span.From <= last.To && span.To != 0 {
			return false
		}
		last = span
	}
	beside := cellSpan(g.rows[0].Cell(g.column))
	return first.Found && (die != "" || first.From == beside.From || first.From == beside.To+1 || first.From > lastBeside.To)
}

// runsOn tells one table that is printed in several panels from several tables, whose numbers start again.
func (g grid) runsOn(panels []grid) bool {
	_, die := cutTitleDie(panels[0].header.Cell(0))
	_, next := cutTitleDie(panels[1].header.Cell(0))
	return cellSpan(panels[1].rows[0].Cell(0)).From > cellSpan(g.rows[0].Cell(g.column)).From && (next == die || next == "")
}

// isNumberedText is true of a cell such as "1. Rats".
func isNumberedText(cell string) bool {
	span, result := cutSpan(cell)
	return span.Marked && result != ""
}
