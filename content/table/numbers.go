package table

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"oddbot/content/source"
	"oddbot/rules/dice"
)

var (
	// signedSpan is "-1" or "-3 to 0". Without a mark after it, "-1 STR" is a result.
	signedSpan = regexp.MustCompile(`^([-−–]\d{1,6})(?:(?: to | ?[-–] ?)([-−–]?\d{1,6})|( or (?:less|lower|under)))?(?:[.:)] +|$)`)
	// comparedSpan is "≤2" or ">= 7".
	comparedSpan = regexp.MustCompile(`^(≤|<=?|≥|>=?) ?(\d{1,6})(?:[.:)]? +|$)`)
	pageNumber   = regexp.MustCompile(`(?i)^(?:page )?\d{1,3}$`)
	// labelledNumber is "£1:" or "2 HP:", where a number on the character sheet picks the row.
	labelledNumber = regexp.MustCompile(`^\**([£$€]|HP ?)?([1-9]\d?)( ?\pL{1,3})?\**:\** +(\S.*)`)
)

// cutSpan is source.CutSpan with the numbers that only a modifier brings.
func cutSpan(text string) (span source.Span, result string) {
	if first, _ := utf8.DecodeRuneInString(text); !strings.ContainsRune("-−–<>≤≥", first) {
		return source.CutSpan(text)
	}
	span = source.Span{Found: true, Marked: true}
	if match := signedSpan.FindStringSubmatch(text); match != nil {
		span.From = signed(match[1])
		span.To = span.From
		span.AndDown = match[3] != ""
		if match[2] != "" {
			span.To = signed(match[2])
		}
		return span, text[len(match[0]):]
	}
	match := comparedSpan.FindStringSubmatch(text)
	if match == nil {
		return source.Span{}, text
	}
	span.From = signed(match[2]) + map[string]int{"<": -1, ">": 1}[match[1]]
	span.To = span.From
	span.AndDown = strings.ContainsAny(match[1], "<≤")
	span.AndUp = !span.AndDown
	return span, text[len(match[0]):]
}

func signed(number string) int {
	digits := strings.TrimLeft(number, "-−–")
	n, _ := strconv.Atoi(digits) // the patterns allow nothing else
	if digits != number {
		return -n
	}
	return n
}

// cellSpan reads a cell that holds a row's numbers and nothing else.
func cellSpan(cell string) source.Span {
	const longest = 40
	if len(cell) > longest {
		return source.Span{}
	}
	cell = strings.Trim(cell, "\"'*_` ")
	// Most are one number, which a spreadsheet may write as 4.0 or 4.00E+00.
	if n, err := strconv.ParseFloat(cell, 64); err == nil && n > 0 && n < dice.MaxNumber && n == math.Trunc(n) && cell[0] != '+' {
		return source.Span{From: int(n), To: int(n), Found: true, Marked: true}
	}
	span, result := cutSpan(cell)
	if !span.Found || result != "" {
		return source.Span{}
	}
	span.Marked = true
	return span
}

// readLabelledNumbers numbers lines that count up from 1 with one label, such as "1 HP:" and "2 HP:".
func readLabelledNumbers(lines []line) {
	for start := range lines {
		var run [][]string
		for _, l := range lines[start:] {
			match := labelledNumber.FindStringSubmatch(l.Text)
			if match == nil || match[1]+match[3] == "" || signed(match[2]) != len(run)+1 {
				break
			}
			run = append(run, match)
		}
		if len(run) < 2 {
			continue
		}
		for i, match := range run {
			lines[start+i].span = source.Span{From: i + 1, To: i + 1, Found: true, Marked: true}
			lines[start+i].result = match[4]
		}
	}
}

// withoutPageNumbers drops a number that has a line to itself, between two rows that follow on, or under the last.
func withoutPageNumbers(lines []line) (kept []line) {
	var last source.Span
	for i, l := range lines {
		if l.span.Found && l.result != "" {
			last = l.span
		} else if last.Found && pageNumber.MatchString(l.Text) {
			const nearby = 4 // lines
			ahead := lines[i+1 : min(i+1+nearby, len(lines))]
			atFoot := len(ahead) == 0 && l.span.From != last.To+1
			if atFoot || slices.ContainsFunc(ahead, func(next line) bool { return next.result != "" && next.span.Found && next.span.From == last.To+1 }) {
				continue
			}
		}
		kept = append(kept, l)
	}
	return kept
}

// unnumberWrapped finds where a page's margin left a number at the start of a line: "1 A coil, about", "30 feet long."
func unnumberWrapped(lines []line) {
	isRow := func(l line) bool { return l.span.Found && (l.span.Marked || source.StartsUpper(l.result)) }
	nextRow := make([]int, len(lines)+1) // the number of the next line that is surely a row
	for i := len(lines) - 1; i >= 0; i-- {
		nextRow[i] = nextRow[i+1]
		if isRow(lines[i]) {
			nextRow[i] = lines[i].span.From
		}
	}
	var last source.Span
	for i, l := range lines {
		switch {
		case isRow(l), l.Heading:
			last = l.span
		case !l.span.Found || !last.Found || l.AfterBlank || l.Bullet:
		case nextRow[i] == last.To+1 || l.span.From != last.To+1 && breaksOff(lines[i-1]):
			lines[i].span = source.Span{}
		default:
			last = l.span
		}
	}
}

// breaksOff is true of a line that stops in mid-sentence.
func breaksOff(l line) bool { return strings.Count(l.Text, " ") >= 3 && !isSentence(l) }

// recutDashes reads "1 - 3 rats" as row 1 where the other rows show that a dash follows their number.
func recutDashes(section []line) {
	dashed := func(l line) (rest string, ok bool) {
		rest = strings.TrimLeft(l.Text, "0123456789")
		after := strings.TrimLeft(rest, " -–—")
		return after, l.span.Found && strings.HasPrefix(rest, " ") && len(rest)-len(after) > len(" -")
	}
	shown := false
	for _, l := range section {
		rest, ok := dashed(l)
		shown = shown || ok && !source.DigitAt(rest, 0)
	}
	for i, l := range section {
		if rest, ok := dashed(l); shown && ok && !l.span.Marked && !source.StartsUpper(l.result) {
			section[i].span.To = l.span.From
			section[i].span.Marked = true
			section[i].result = rest
		}
	}
}
