package table

import "oddbot/content/source"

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
	mistyped := 0
	for i, row := range g.rows {
		if beside := cellSpan(row.Cell(g.column)); beside.Found {
			lastBeside = beside
		}
		if row.Cell(column) == "" {
			continue
		}
		switch span := cellSpan(row.Cell(column)); {
		case !span.Found:
			mistyped++
		case i > 0 && span.From <= last.To && span.To != 0:
			return false
		default:
			last = span
		}
	}
	beside := cellSpan(g.rows[0].Cell(g.column))
	return first.Found && mistyped*3 <= len(g.rows) && (die != "" || first.From == beside.From || first.From == beside.To+1 || first.From > lastBeside.To)
}

// runsOn tells one table that is printed in several panels from several tables, whose numbers start again.
func (g grid) runsOn(panels []grid) bool {
	_, die := cutTitleDie(panels[0].header.Cell(0))
	_, next := cutTitleDie(panels[1].header.Cell(0))
	return cellSpan(panels[1].rows[0].Cell(0)).From > cellSpan(g.rows[0].Cell(g.column)).From && (next == die || next == "")
}
