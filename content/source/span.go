package source

import (
	"regexp"
	"strconv"
	"strings"
)

// Span is the numbers that a row starts with.
type Span struct {
	From, To int
	Found    bool
	Marked   bool // punctuation or a cell sets it apart, so it is not a count as in "2 rats"
	AndUp    bool // "6+"
	AndDown  bool // "2 or less"
}

var spanAhead = regexp.MustCompile(`(?i)^(?:\*\*)?[(\[#]?(\d{1,6})(?:\.0+\b|(?: ?(?:[-‐‑‒–—―−~]|--|\.\.\.?|…) ?| to )(\d{1,6})\b|((?: ?[,/&] ?\d{1,2}\b| or \d+\b)+)|(\+| or (?:more|higher|less|lower|under)))?`)

// CutSpan reads "3.", "1-3", "01–05:", "1, 2", "96-00" and "6+".
func CutSpan(text string) (span Span, result string) {
	if !DigitAt(strings.TrimLeft(text, "*([#"), 0) {
		return span, text
	}
	match := spanAhead.FindStringSubmatch(text)
	if match == nil {
		return span, text
	}
	span.From, _ = strconv.Atoi(match[1])
	span.To = span.From
	rest := text[len(match[0]):]
	switch open := strings.ToLower(match[4]); {
	case match[2] != "":
		span.To, _ = strconv.Atoi(match[2])
		if span.To == 0 { // dice print 10 as 0, and 100 as 00
			span.To, _ = strconv.Atoi("1" + match[2])
		}
		if span.To < span.From && match[0] != strings.ReplaceAll(match[0], " ", "") || span.To == span.From { // "4 - 2 rats"
			span.To = span.From
			rest = text[strings.Index(text, match[1])+len(match[1]):]
		}
	case match[3] != "":
		for _, number := range strings.FieldsFunc(match[3], func(r rune) bool { return r < '0' || r > '9' }) {
			if n, _ := strconv.Atoi(number); n != span.To+1 {
				span.To = span.From
				rest = match[3] + rest
				break
			}
			span.To++
		}
	case match[1] == "00":
		span.From = 100
		span.To = 100
	case open != "":
		span.AndUp = open == "+" || strings.HasSuffix(open, "more") || strings.HasSuffix(open, "higher")
		span.AndDown = !span.AndUp
	}
	if strings.HasPrefix(text, "**") {
		rest = strings.Replace(rest, "**", ".", 1)
	}
	result = strings.TrimLeft(rest, " .:)]=,;|>→")
	if after := strings.TrimLeft(result, "-–—"); strings.HasPrefix(after, " ") || strings.HasPrefix(rest, " ") || StartsUpper(after) {
		result = strings.TrimLeft(after, "> ")
	}
	// What follows "3: " is all the row's, as is the ellipsis of "3. ...and more".
	if whole, found := strings.CutPrefix(rest, ": "); found {
		result = strings.TrimLeft(whole, " ")
	} else if result != "" && strings.HasSuffix(rest, " ..."+result) {
		result = "..." + result
	}
	gap := rest[:len(rest)-len(result)]
	if gap == "" && result != "" || (gap == "." || gap == "," || gap == ":") && DigitAt(result, 0) && !IsDie(result) { // "2d6 rats", "1,000 coins"
		return Span{}, text
	}
	span.Found = true
	span.Marked = gap != " " || span.AndUp || span.AndDown
	return span, result
}

// IsDie is true of text that starts with dice.
func IsDie(text string) bool {
	return (DigitAt(text, 0) || DigitAt(text, 1)) && DiceAhead.MatchString(text)
}

// IsSpan is true of a cell that holds a row's numbers and nothing else.
func IsSpan(cell string) bool {
	span, result := CutSpan(strings.Trim(cell, "\"' "))
	return span.Found && result == ""
}

// DiceAhead matches dice at the start of a text.
var DiceAhead = regexp.MustCompile(`^(\d+\+)?\d*[dD]\d+( ?\+ ?(\d*[dD])?\d+|[-−]\d+)*`)

func DigitAt(text string, i int) bool { return i < len(text) && text[i] >= '0' && text[i] <= '9' }
