package source

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"oddbot/rules/check"
	"oddbot/rules/words"
)

// SheetRow is a row of a spreadsheet or of a Markdown table. It has no empty cells at its end.
type SheetRow struct {
	Line       int
	Cells      []string
	AfterBlank bool
}

// CellSeparators are tried in this order, since a cell is likelier to hold a later one.
const CellSeparators = "|\t;,"

func (r SheetRow) Cell(i int) string {
	if i < 0 || i >= len(r.Cells) {
		return ""
	}
	return r.Cells[i]
}

// SheetRows gives the rows that hold something.
func SheetRows(lines []string, separator rune) ([]SheetRow, error) {
	var rows []SheetRow
	lastLine := 0
	add := func(line int, cells []string) {
		height := strings.Count(strings.Join(cells, ""), "\n")
		for i, cell := range cells {
			cells[i] = words.OneLine(cell)
		}
		for len(cells) > 0 && cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
		if len(cells) > 0 {
			rows = append(rows, SheetRow{line, cells, line > lastLine+1})
			lastLine = line + height
		}
	}
	if separator == '|' {
		for i, line := range lines {
			if IsTableRule(line) {
				lastLine = i + 1
			} else if strings.Trim(line, "-= ") != "" {
				add(i+1, markdownCells(line))
			}
		}
		return rows, nil
	}
	reader := csv.NewReader(strings.NewReader(strings.Join(lines, "\n")))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true
	reader.TrimLeadingSpace = separator != '\t'
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return nil, check.Refuse("I can't read that as a spreadsheet: %v.", err)
		}
		line, _ := reader.FieldPos(0)
		if slices.ContainsFunc(cells, func(cell string) bool { return swallowsRows(cell, separator) }) {
			return nil, FaultAt(line, "", check.Refusal("A cell opens with a quotation mark and runs on into the next rows. Close it, or take the mark out."))
		}
		add(line, cells)
	}
}

// swallowsRows tells a cell whose quotation mark was never closed from one that was typed on several lines.
func swallowsRows(cell string, separator rune) bool {
	_, rest, _ := strings.Cut(cell, "\n")
	first, _, separated := strings.Cut(rest, string(separator))
	return separated && (separator == '\t' || IsSpan(first) || strings.HasSuffix(cell, "\n"))
}

var markdownEscapes = strings.NewReplacer(`\|`, "\x00", "<br>", " ", "<br/>", " ", "<br />", " ")

func markdownCells(line string) []string {
	cells := strings.Split(strings.TrimPrefix(markdownEscapes.Replace(strings.TrimSpace(line)), "|"), "|")
	for i, cell := range cells {
		cells[i] = strings.ReplaceAll(cell, "\x00", "|")
	}
	return cells
}

// ColumnName is a header cell folded, without a remark in brackets: "HP (max)" is "hp".
func ColumnName(cell string) string {
	name, _, _ := strings.Cut(cell, "(")
	return words.Fold(name)
}
