package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"oddbot/content/source"
	"oddbot/content/statline"
	"oddbot/rules/odd"
)

// isTableSheet is true if the separator sets apart a column of row numbers. A list that only has commas in it is not a sheet.
func isTableSheet(raw []string, separator rune, filled int) bool {
	numbered, separated := 0, 0
	for _, line := range raw {
		if separator == '|' && source.IsTableRule(line) {
			return true
		}
		cells := strings.Split(strings.Trim(line, string(separator)+" "), string(separator))
		if len(cells) < 2 {
			continue
		}
		first, last := cells[0], cells[len(cells)-1]
		numberFirst := dateLike.MatchString(first) || source.IsSpan(first) && !isListedSpan(line)
		numberLast := source.IsSpan(last) && last[0] != ' ' && strings.Trim(last, "0") != "" // not "about 1,000"
		if separated++; numberFirst || numberLast {
			numbered++
		}
	}
	return numbered >= 2 && numbered*3 >= separated && numbered*5 >= filled || separator == '\t' && separated*2 > filled && numbered > 0
}

// isListedSpan is true of "1, 2 Rats", which is one row for two numbers.
func isListedSpan(line string) bool {
	span, _ := source.CutSpan(line)
	return span.To > span.From && !span.Marked && strings.HasPrefix(line, strconv.Itoa(span.From)+", ")
}

var (
	resultHeadings = source.SetOfWords("name result encounter item event entry")
	weightHeadings = source.SetOfWords("weight weighting frequency")
	lowHeadings    = source.SetOfWords("from min low")
	highHeadings   = source.SetOfWords("to max high")
	// dateLike is what a spreadsheet makes of a range such as 1-3.
	dateLike = regexp.MustCompile(`(?i)^(\d{1,2}[-. ]+(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[-. ]\d|\d+[-/.]\d+[-/.]\d+)[-.\d: ]*$`)
)

// spanColumn is the column that most often holds a row's numbers, or -1. It is the first or the last with anything in it.
func spanColumn(rows []source.SheetRow) int {
	spans := map[int]int{}
	best := -1
	for _, row := range rows {
		for _, i := range slices.Compact([]int{slices.IndexFunc(row.Cells, func(cell string) bool { return cell != "" }), len(row.Cells) - 1}) {
			if source.IsSpan(row.Cells[i]) || i == 0 && dateLike.MatchString(row.Cells[i]) {
				if spans[i]++; spans[i] > spans[best] || spans[i] == spans[best] && i < best {
					best = i
				}
			}
		}
	}
	return best
}

func sheetLines(rows []source.SheetRow, raw []string) (lines []tableLine, err error) {
	column := spanColumn(rows)
	weighed := 0 // the total of the weights so far
	var header source.SheetRow
	var beside []tableLine // the right-hand half of a table printed in two columns
	var faults []error
	for i, row := range rows {
		line := tableLine{Line: source.MarkedLine(joinCells(row.Cells))}
		line.Number, line.AfterBlank = row.Line, row.AfterBlank
		switch number := row.Cell(column); {
		case dateLike.MatchString(number):
			faults = append(faults, source.FaultAt(row.Line, "", odd.Refuse("“%s” looks like a range that the spreadsheet turned into a date. Format that column as text, and type it again.", number)))
		case source.IsSpan(number):
			halves := numberedCells(line, header, row, column)
			line, beside = halves[0], append(beside, halves[1:]...)
			switch heading, _ := cutTitleDie(header.Cell(column)); {
			case weightHeadings[source.ColumnName(heading)]:
				line.span.From, line.span.To = weighed+1, weighed+line.span.To
				weighed = line.span.To
			case column > 0 && row.Cells[0] != "" && !isColumnWords(heading): // prices, say
				line.span = source.Span{}
			}
			line.span.Marked = line.span.Found
		case len(row.Cells) == 1:
			line.span, line.result = source.CutSpan(line.Text)
			line.Heading = line.Heading || column < 0 && isAboveRule(raw, row.Line)
		case column < 0 && !isAboveRule(raw, row.Line) || column >= 0 && (number == "" && i > 0 && source.IsSpan(rows[i-1].Cell(column)) && !row.AfterBlank):
		default:
			header, line.header, weighed = row, row.Cells, 0
			lines, beside = append(lines, beside...), nil
		}
		lines = append(lines, line)
	}
	return source.JoinFaults(append(lines, beside...), faults)
}

// isAboveRule is true of the header of a Markdown table.
func isAboveRule(raw []string, line int) bool {
	return line < len(raw) && source.IsTableRule(raw[line])
}

// numberedCells makes a row of the cells, and another wherever the header's die column comes again.
func numberedCells(line tableLine, header, row source.SheetRow, column int) (lines []tableLine) {
	var cells []string
	for i, cell := range row.Cells {
		heading := source.ColumnName(header.Cell(i))
		switch {
		case i == column:
			line.span, _ = source.CutSpan(strings.Trim(cell, `"'`))
		case i == column+1 && highHeadings[heading] && lowHeadings[source.ColumnName(header.Cell(column))] && source.IsSpan(cell):
			high, _ := source.CutSpan(cell)
			line.span.To = high.To
		case i > column+1 && heading != "" && heading == source.ColumnName(header.Cell(column)) && source.IsSpan(cell):
			line.result, cells = joinCells(cells), nil
			lines = append(lines, line)
			line.span, _ = source.CutSpan(cell)
		case statline.IsLabel(heading) && (source.DigitAt(cell, 0) || source.IsDie(cell)):
			cells = append(cells, header.Cell(i)+" "+cell)
		default:
			cells = append(cells, cell)
		}
	}
	line.result = joinCells(cells)
	return append(lines, line)
}

func joinCells(cells []string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" }), ", ")
}
