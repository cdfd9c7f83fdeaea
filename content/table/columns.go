package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"oddbot/content/source"
	"oddbot/content/statline"
	"oddbot/rules/dice"
)

const (
	maxColumns = 20
	// maxSparkWords is the longest cell that can stand alone. Longer ones explain the cell beside them.
	maxSparkWords = 4
)

// withColumns adds a table for each column, if they are to be rolled apart or could be.
func (d *draft) withColumns(joined dice.Table, taken names, anchors map[string]string) []dice.Table {
	width := 0
	for _, l := range d.rows {
		width = max(width, len(l.cells))
	}
	if width < 2 || width > maxColumns || !d.apart && !d.hasSparkColumns(width) {
		return []dice.Table{joined}
	}
	var columns []dice.Table
	var draws []string
	for i := range width {
		column := d.columnDraft(i, joined.Dice)
		if len(column.rows) == 0 {
			continue
		}
		t, err := column.table(anchors)
		if err != nil { // it has holes, and makes sense only beside the others
			return []dice.Table{joined}
		}
		t.Name = taken.claim(t.Name)
		columns = append(columns, t)
		draws = append(draws, "["+t.Name+"]")
	}
	if d.apart {
		joined = dice.Table{Name: joined.Name, Dice: "d1", Rows: []dice.Row{{From: 1, To: 1, Text: strings.Join(draws, ", ")}}}
	} else if !resultHeadings[source.ColumnName(d.columnTitle(0))] {
		d.label(joined.Rows, anchors)
	}
	return append([]dice.Table{joined}, columns...)
}

// hasSparkColumns is true if every column has a heading of its own, and a few words in each cell.
func (d *draft) hasSparkColumns(width int) bool {
	for i := range width {
		if title := d.columnTitle(i); isColumnWords(title) || statline.IsLabel(source.ColumnName(title)) {
			return false
		}
	}
	return !slices.ContainsFunc(d.rows, func(l line) bool {
		return slices.ContainsFunc(l.cells, func(cell string) bool {
			return strings.Count(cell, " ") >= maxSparkWords || strings.ContainsAny(cell, "0123456789")
		})
	})
}

func (d *draft) columnTitle(i int) string {
	title, _ := cutTitleDie(cellAt(d.rows[0].columns, i))
	return title
}

func (d *draft) columnDraft(i int, shared dice.Formula) draft {
	title, die := cutTitleDie(cellAt(d.rows[0].columns, i))
	column := draft{numbered: true, name: joinName(d.name, cmp.Or(title, strconv.Itoa(i+1)))}
	for _, l := range d.rows {
		l.result = cellAt(l.cells, i)
		if l.result != "" {
			column.rows = append(column.rows, l)
		}
	}
	column.hint = die
	if len(column.rows) == len(d.rows) {
		column.head = head{die: shared, modified: d.modified}
	}
	return column
}

// label says which column each part of a row is from, since they may be alternatives.
func (d *draft) label(rows []dice.Row, anchors map[string]string) {
	titles := make([]string, maxColumns)
	for i := range titles {
		titles[i] = d.columnTitle(i)
	}
	for i, l := range d.rows {
		var parts []string
		for column, cell := range l.cells {
			if cell != "" {
				parts = append(parts, titles[column]+": "+rowText(cell, anchors))
			}
		}
		if text := strings.Join(parts, "; "); text != "" && len(text) <= dice.MaxRowText {
			rows[i].Text = text
		}
	}
}

func cellAt(cells []string, i int) string { return source.SheetRow{Cells: cells}.Cell(i) }
