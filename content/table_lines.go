package content

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// tableLine is a line of a random table: a row, or words above or between the rows.
type tableLine struct {
	textLine
	span   rowSpan
	result string   // what follows the span
	header []string // the cells, if it is a spreadsheet's row that has no number
}

// rowSpan is the numbers that a row starts with.
type rowSpan struct {
	from, to int
	found    bool
	marked   bool // punctuation or a cell sets it apart, so it is not a count as in "2 rats"
	andUp    bool // "6+"
	andDown  bool // "2 or less"
}

var spanAhead = regexp.MustCompile(`(?i)^(?:\*\*)?[(\[#]?(\d{1,6})(?:(?: ?(?:[-‐‑‒–—―−~]|--|\.\.\.?|…) ?| to )(\d{1,6})\b|((?: ?[,/&] ?\d{1,2}\b| or \d+\b)+)|(\+| or (?:more|higher|less|lower|under)))?`)

// cutSpan reads "3.", "1-3", "01–05:", "1, 2", "96-00" and "6+".
func cutSpan(text string) (span rowSpan, result string) {
	if !digitAt(strings.TrimLeft(text, "*([#"), 0) {
		return span, text
	}
	match := spanAhead.FindStringSubmatch(text)
	if match == nil {
		return span, text
	}
	span.from, _ = strconv.Atoi(match[1])
	span.to = span.from
	rest := text[len(match[0]):]
	switch open := strings.ToLower(match[4]); {
	case match[2] != "":
		if span.to, _ = strconv.Atoi(match[2]); span.to == 0 { // dice print 10 as 0, and 100 as 00
			span.to, _ = strconv.Atoi("1" + match[2])
		}
		if span.to < span.from && match[0] != strings.ReplaceAll(match[0], " ", "") || span.to == span.from { // "4 - 2 rats"
			span.to, rest = span.from, text[strings.Index(text, match[1])+len(match[1]):]
		}
	case match[3] != "":
		for _, number := range strings.FieldsFunc(match[3], func(r rune) bool { return r < '0' || r > '9' }) {
			if n, _ := strconv.Atoi(number); n != span.to+1 {
				span.to, rest = span.from, match[3]+rest
				break
			}
			span.to++
		}
	case match[1] == "00":
		span.from, span.to = 100, 100
	case open != "":
		span.andUp = open == "+" || strings.HasSuffix(open, "more") || strings.HasSuffix(open, "higher")
		span.andDown = !span.andUp
	}
	if strings.HasPrefix(text, "**") {
		rest = strings.Replace(rest, "**", ".", 1)
	}
	result = strings.TrimLeft(rest, " .:)]=,;|>→")
	if after := strings.TrimLeft(result, "-–—"); strings.HasPrefix(after, " ") || strings.HasPrefix(rest, " ") || startsUpper(after) {
		result = strings.TrimLeft(after, "> ")
	}
	gap := rest[:len(rest)-len(result)]
	if gap == "" && result != "" || (gap == "." || gap == "," || gap == ":") && digitAt(result, 0) && !isDie(result) { // "2d6 rats", "1,000 coins"
		return rowSpan{}, text
	}
	span.found, span.marked = true, gap != " "
	return span, result
}

func isDie(text string) bool { return diceAhead.MatchString(text) }

// isSpan is true of a cell that holds a row's numbers and nothing else.
func isSpan(cell string) bool {
	span, result := cutSpan(strings.Trim(cell, "\"' "))
	return span.found && result == ""
}

// tableLines reads text as a spreadsheet if its rows are numbered in a column of their own, and otherwise as a list.
func tableLines(text string) ([]tableLine, error) {
	raw, err := splitLines(text)
	if err != nil {
		return nil, err
	}
	marked := markedLines(raw)
	if len(marked) == 1 {
		return listLines(splitPaste(marked[0])), nil
	}
	for _, separator := range cellSeparators {
		if isTableSheet(raw, separator, len(marked)) {
			rows, err := sheetRows(raw, separator)
			if err != nil {
				return nil, err
			}
			return sheetLines(rows, raw)
		}
	}
	return listLines(marked), nil
}

func isTableSheet(raw []string, separator rune, filled int) bool {
	numbered, separated := 0, 0
	for _, line := range raw {
		if separator == '|' && strings.Contains(line, "|") && strings.Contains(line, "--") && strings.Trim(line, "|-: \t") == "" {
			return true
		}
		cells := strings.Split(strings.Trim(line, string(separator)+" "), string(separator))
		if len(cells) < 2 {
			continue
		}
		// In prose, "1, 2 Rats" and "3, 4 Fog", a space follows the comma.
		if separated++; isSpan(cells[0]) && !(separator == ',' && isListedSpan(line)) || isSpan(cells[len(cells)-1]) && !strings.HasPrefix(cells[len(cells)-1], " ") && strings.Trim(cells[len(cells)-1], "0") != "" {
			numbered++
		}
	}
	return numbered >= 2 && numbered*3 >= separated && numbered*5 >= filled || separator == '\t' && separated*2 > filled && numbered > 0
}

func isListedSpan(line string) bool {
	span, _ := cutSpan(line)
	return span.to > span.from && !span.marked && strings.HasPrefix(line, strconv.Itoa(span.from)+", ")
}

// splitPaste cuts a table that was typed on one line at its semicolons, or else before each next number.
func splitPaste(line textLine) (lines []textLine) {
	add := func(text string, heading bool) {
		if text = strings.Trim(text, " ,"); text != "" {
			lines = append(lines, textLine{number: line.number, text: text, heading: heading})
		}
	}
	text := line.text
	if title, rows, ok := strings.Cut(text, ": "); ok && !strings.ContainsAny(title, ";") && !isSpan(title) {
		if span, _ := cutSpan(rows); span.found && span.from <= 2 || titleDie.MatchString(title) {
			add(title, true)
			text = rows
		}
	}
	bySemicolon := strings.Contains(text, ";")
	last, _ := cutSpan(text)
	start := 0
	for _, t := range tokenise(text) {
		if t.depth > 0 {
			continue
		}
		if t.text == ";" {
			add(text[start:t.from], false)
			start = t.to
		} else if span, _ := cutSpan(text[t.from:]); !bySemicolon && t.isValue() && last.found && span.found && span.from == last.to+1 &&
			(span.marked || span.to > span.from || strings.HasSuffix(text[:t.from], ", ")) {
			add(text[start:t.from], false)
			start, last = t.from, span
		}
	}
	add(text[start:], false)
	return lines
}

func listLines(marked []textLine) []tableLine {
	lines := make([]tableLine, 0, len(marked))
	for _, l := range marked {
		// A spreadsheet of one column pads its rows with separators, and quotes those that hold one.
		if l.text = strings.TrimRight(l.text, ",; "); l.text == "" || l.text == `""` {
			continue
		}
		if inner, ok := strings.CutPrefix(l.text, `"`); ok && strings.HasSuffix(inner, `"`) && !strings.Contains(strings.ReplaceAll(inner[:len(inner)-1], `""`, ""), `"`) {
			l.text = strings.ReplaceAll(inner[:len(inner)-1], `""`, `"`)
		}
		line := tableLine{textLine: l}
		if !l.heading {
			line.span, line.result = cutSpan(l.text)
		}
		lines = append(lines, line)
	}
	return lines
}

var (
	lowHeadings  = setOfWords("from min low")
	highHeadings = setOfWords("to max high")
	// dateLike is what a spreadsheet makes of a range such as 1-3.
	dateLike = regexp.MustCompile(`(?i)^(\d{1,2}[-. ]+(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[-. ]\d|\d+[-/.]\d+[-/.]\d+)[-.\d: ]*$`)
)

// spanColumn is the column that most often holds a row's numbers, or -1. It is the first or the last with anything in it.
func spanColumn(rows []sheetRow) int {
	spans := map[int]int{}
	best := -1
	for _, row := range rows {
		for _, i := range slices.Compact([]int{slices.IndexFunc(row.cells, func(cell string) bool { return cell != "" }), len(row.cells) - 1}) {
			if isSpan(row.cells[i]) {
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
		case len(row.cells) == 1:
			line.span, line.result = cutSpan(line.text)
			line.heading = line.heading || column < 0 && isAboveRule(raw, row.line)
		case column < 0 && !isAboveRule(raw, row.line) || column >= 0 && (number == "" && i > 0 && isSpan(rows[i-1].cell(column)) && !row.afterBlank):
		default:
			header, line.header = row, row.cells
			lines, beside = append(lines, beside...), nil
		}
		lines = append(lines, line)
	}
	return joinFaults(append(lines, beside...), faults)
}

// isAboveRule is true of the header of a Markdown table.
func isAboveRule(raw []string, line int) bool {
	return line < len(raw) && strings.Contains(raw[line], "--") && strings.Trim(raw[line], "|-: \t") == ""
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

// titleDie is the die in a title or header: "d6 Weather", "Loot (2d6)", "Roll 1d20".
var titleDie = regexp.MustCompile(`(?i)(\broll (an? )?)?\b(\d*d(\d+|%)(\+\d*d?\d+)*)`)

// cutTitleDie splits a title into its words and its die, if it names one.
func cutTitleDie(title string) (words string, die dice.Formula) {
	title = unemphasised(title)
	if at := titleDie.FindStringSubmatchIndex(title); at != nil {
		if f, err := dice.Parse(strings.Replace(strings.ToLower(title[at[6]:at[7]]), "d00", "d100", 1)); err == nil {
			title, die = strings.NewReplacer("()", "", "[]", "").Replace(title[:at[0]]+title[at[1]:]), f
		}
	}
	return odd.OneLine(strings.Trim(title, " :,;.|-–—")), die
}
