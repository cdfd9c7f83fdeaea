package content

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"oddbot/rules/odd"
)

// isTableSheet is true if the separator sets apart a column of row numbers. A list that only has commas in it is not a sheet.
func isTableSheet(raw []string, separator rune, filled int) bool {
	numbered, separated := 0, 0
	for _, line := range raw {
		if separator == '|' && isTableRule(line) {
			return true
		}
		cells := strings.Split(strings.Trim(line, string(separator)+" "), string(separator))
		if len(cells) < 2 {
			continue
		}
		first, last := cells[0], cells[len(cells)-1]
		numberFirst := dateLike.MatchString(first) || isSpan(first) && !isListedSpan(line)
		numberLast := isSpan(last) && last[0] != ' ' && strings.Trim(last, "0") != "" // not "about 1,000"
		if separated++; numberFirst || numberLast {
			numbered++
		}
	}
	return numbered >= 2 && numbered*3 >= separated && numbered*5 >= filled || separator == '\t' && separated*2 > filled && numbered > 0
}

// isListedSpan is true of "1, 2 Rats", which is one row for two numbers.
func isListedSpan(line string) bool {
	span, _ := cutSpan(line)
	return span.to > span.from && !span.marked && strings.HasPrefix(line, strconv.Itoa(span.from)+", ")
}

var (
	resultHeadings = setOfWords("name result encounter item event entry")
	weightHeadings = setOfWords("weight weighting frequency")
	lowHeadings    = setOfWords("from min low")
	highHeadings   = setOfWords("to max high")
	// dateLike is what a spreadsheet makes of a range such as 1-3.
	dateLike = regexp.MustCompile(`(?i)^(\d{1,2}[-. ]+(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[-. ]\d|\d+[-/.]\d+[-/.]\d+)[-.\d: ]*$`)
)

// spanColumn is the column that most often holds a row's numbers, or -1. It is the first or the last with anything in it.
func spanColumn(rows []sheetRow) int {
	spans := map[int]int{}
	best := -1
	for _, row := range rows {
		for _, i := range slices.Compact([]int{slices.IndexFunc(row.cells, func(cell string) bool { return cell != "" }), len(row.cells) - 1}) {
			if isSpan(row.cells[i]) || i == 0 && dateLike.MatchString(row.cells[i]) {
				if spans[i]++; spans[i] > spans[best] || spans[i] == spans[best] && i < best {
					best = i
				}
			}
		}
	}
	return best
}

func sheetLines(rows []sheetRow, raw []string) (lines []tableLine, err error) {
	column := spanColumn(rows)
	weighed := 0 // the total of the weights so far
	var header sheetRow
	var beside []tableLine // the right-hand half of a table printed in two columns
	var faults []error
	for i, row := range rows {
		line := tableLine{textLine: markedLine(joinCells(row.cells))}
		line.number, line.afterBlank = row.line, row.afterBlank
		switch number := row.cell(column); {
		case dateLike.MatchString(number):
			faults = append(faults, faultAt(row.line, "", odd.Refuse("“%s” looks like a range that the spreadsheet turned into a date. Format that column as text, and type it again.", number)))
		case isSpan(number):
			halves := numberedCells(line, header, row, column)
			line, beside = halves[0], append(beside, halves[1:]...)
			switch heading, _ := cutTitleDie(header.cell(column)); {
			case weightHeadings[columnName(heading)]:
				line.span.from, line.span.to = weighed+1, weighed+line.span.to
				weighed = line.span.to
			case column > 0 && row.cells[0] != "" && !isColumnWords(heading): // prices, say
				line.span = rowSpan{}
			}
			line.span.marked = line.span.found
		case len(row.cells) == 1:
			line.span, line.result = cutSpan(line.text)
			line.heading = line.heading || column < 0 && isAboveRule(raw, row.line)
		case column < 0 && !isAboveRule(raw, row.line) || column >= 0 && (number == "" && i > 0 && isSpan(rows[i-1].cell(column)) && !row.afterBlank):
		default:
			header, line.header, weighed = row, row.cells, 0
			lines, beside = append(lines, beside...), nil
		}
		lines = append(lines, line)
	}
	return joinFaults(append(lines, beside...), faults)
}

// isAboveRule is true of the header of a Markdown table.
func isAboveRule(raw []string, line int) bool {
	return line < len(raw) && isTableRule(raw[line])
}

// numberedCells makes a row of the cells, and another wherever the header's die column comes again.
func numberedCells(line tableLine, header, row sheetRow, column int) (lines []tableLine) {
	var cells []string
	for i, cell := range row.cells {
		heading := columnName(header.cell(i))
		switch {
		case i == column:
			line.span, _ = cutSpan(strings.Trim(cell, `"'`))
		case i == column+1 && highHeadings[heading] && lowHeadings[columnName(header.cell(column))] && isSpan(cell):
			high, _ := cutSpan(cell)
			line.span.to = high.to
		case i > column+1 && heading != "" && heading == columnName(header.cell(column)) && isSpan(cell):
			line.result, cells = joinCells(cells), nil
			lines = append(lines, line)
			line.span, _ = cutSpan(cell)
		case statLabels[heading] != "" && (digitAt(cell, 0) || isDie(cell)):
			cells = append(cells, header.cell(i)+" "+cell)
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
