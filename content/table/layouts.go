package table

import (
	"slices"
	"strings"

	"oddbot/content/source"
	"oddbot/content/statline"
)

// upright turns a grid whose numbers run along its top, so that they run down its side.
func upright(rows []source.SheetRow) (turned []source.SheetRow, ok bool) {
	if len(rows) < 2 || len(rows) > maxColumns || len(rows[0].Cells) < 3 || cellSpan(rows[1].Cell(0)).Found {
		return rows, false
	}
	top := rows[0].Cells
	for i := 2; i < len(top); i++ {
		if before, span := cellSpan(top[i-1]), cellSpan(top[i]); !before.Found || !span.Found || span.From != before.To+1 {
			return rows, false
		}
	}
	for i := range top {
		row := source.SheetRow{Line: rows[1].Line}
		for _, across := range rows {
			row.Cells = append(row.Cells, across.Cell(i))
		}
		if joinCells(row.Cells) != "" {
			turned = append(turned, row)
		}
	}
	return turned, true
}

// byOccasion gives a grid for each column of numbers, where several share their results: one by day and one by night.
func (g grid) byOccasion() (grids []grid) {
	end := g.column
	for g.column >= 0 && end < g.column+maxColumns && g.rollsAt(end) {
		end++
	}
	if end-g.column < 2 || len(g.header.Cells) <= end {
		return nil
	}
	for column := g.column; column < end; column++ {
		title, die := cutTitleDie(g.header.Cell(column))
		one := grid{header: source.SheetRow{Line: g.header.Line, Cells: []string{string(die), title}}}
		for _, row := range g.rows {
			if cellSpan(row.Cell(column)).Found {
				row.Cells = []string{row.Cell(column), joinCells(row.Cells[min(end, len(row.Cells)):])}
				one.rows = append(one.rows, row)
			}
		}
		grids = append(grids, one)
	}
	return grids
}

// rollsAt is true of a column with a name of its own, whose numbers count up from 1 past any dashes.
func (g grid) rollsAt(column int) bool {
	title, _ := cutTitleDie(g.header.Cell(column))
	if isColumnWords(title) || statline.IsLabel(source.ColumnName(title)) {
		return false
	}
	last := 0
	for _, row := range g.rows {
		if isBlank(row.Cell(column)) {
			continue
		}
		span := cellSpan(row.Cell(column))
		if span.From != last+1 {
			return false
		}
		last = span.To
	}
	return last > 1
}

// unfold finds the halves of a table that was copied side by side as plain text: "1 Thin 4 Broad".
func (d *draft) unfold() {
	for from, panels := 0, 1; panels < maxColumns; panels++ {
		left := slices.Clone(d.rows[from:])
		last := left[len(left)-1].span
		if _, most := d.die.Range(); most == last.To {
			return
		}
		var right []line
		for i, l := range left {
			beside := l
			left[i].result, beside.span, beside.result = cutAtRow(l, last.To+1)
			if !beside.span.Found {
				break
			}
			left[i].cells = nil
			beside.cells = nil
			last = beside.span
			right = append(right, beside)
		}
		if len(right) < max(2, len(left)-1) {
			return
		}
		d.rows = slices.Concat(d.rows[:from], left, right)
		from += len(left)
	}
}

// cutAtRow cuts a result where a row with a given number starts, written as the line's own number is.
func cutAtRow(l line, number int) (before string, span source.Span, after string) {
	for i := 1; i < len(l.result); i++ {
		if l.result[i-1] != ' ' || !source.DigitAt(strings.TrimLeft(l.result[i:min(i+3, len(l.result))], "*"), 0) {
			continue
		}
		span, after = cutSpan(l.result[i:])
		alike := span.Marked == l.span.Marked && (span.Marked || source.StartsUpper(after))
		if span.Found && span.From == number && alike && after != "" && !statline.StartsWithStat(l.result[i:]) {
			return strings.TrimRight(l.result[:i], " ,"), span, after
		}
	}
	return l.result, source.Span{}, ""
}
