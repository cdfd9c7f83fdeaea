package content

import (
	"regexp"
	"strconv"
	"strings"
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

var spanAhead = regexp.MustCompile(`(?i)^(?:\*\*)?[(\[#]?(\d{1,6})(?:\.0+\b|(?: ?(?:[-‐‑‒–—―−~]|--|\.\.\.?|…) ?| to )(\d{1,6})\b|((?: ?[,/&] ?\d{1,2}\b| or \d+\b)+)|(\+| or (?:more|higher|less|lower|under)))?`)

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
	span.found, span.marked = true, gap != " " || span.andUp || span.andDown
	return span, result
}

func isDie(text string) bool { return diceAhead.MatchString(text) }

// isSpan is true of a cell that holds a row's numbers and nothing else.
func isSpan(cell string) bool {
	span, result := cutSpan(strings.Trim(cell, "\"' "))
	return span.found && result == ""
}

// tableLines reads text as a spreadsheet if its rows are numbered in a column of their own, and otherwise as a list.
func tableLines(raw []string) ([]tableLine, error) {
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
	for i, l := range marked {
		line := tableLine{textLine: l}
		if cells := strings.FieldsFunc(l.text, func(r rune) bool { return r == ',' || r == ';' }); i == 0 && !l.heading && !l.bullet &&
			len(cells) > 0 && resultHeadings[strings.ToLower(cells[0])] {
			line.header = cells
		}
		if !l.heading {
			line.span, line.result = cutSpan(l.text)
		}
		lines = append(lines, line)
	}
	return lines
}
