package statline

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"oddbot/content/source"
)

type tokenKind uint8

const (
	edgeToken tokenKind = iota // beyond either end of the line
	wordToken
	numberToken
	diceToken
	vagueToken // a range, a fraction or a run of numbers: 5-9, 3/5, 9/8/14
	openToken
	closeToken
	colonToken
	stopToken // whatever parts two fields: a comma, a full stop, a dash
	otherToken
)

type token struct {
	kind     tokenKind
	text     string // in lower case
	from, to int    // in the line
	depth    int    // of brackets; a bracket itself counts as outside
	lost     int    // of a score that was given as part of a whole
}

func (t token) isValue() bool {
	return t.kind == numberToken || t.kind == diceToken || t.kind == vagueToken
}

// whole reads the score "5/12" as 12, of which 7 are lost.
func (t token) whole() token {
	now, full, _ := strings.Cut(t.text, "/")
	left, leftErr := strconv.Atoi(now)
	most, mostErr := strconv.Atoi(full)
	if leftErr == nil && mostErr == nil && left >= 0 && left < most {
		t.kind = numberToken
		t.text = full
		t.lost = most - left
	}
	return t
}

func (t token) isDash() bool { return t.text == "-" || t.text == "–" || t.text == "—" }

// tokens is a line, or a stretch of one.
type tokens []token

func (ts tokens) at(i int) token {
	if i < 0 || i >= len(ts) {
		return token{from: -1, to: -1}
	}
	return ts[i]
}

// in is the stretch as it was typed in its line.
func (ts tokens) in(line string) string {
	if len(ts) == 0 {
		return ""
	}
	return line[ts[0].from:ts[len(ts)-1].to]
}

func (ts tokens) count(kind tokenKind) (n int) {
	for _, t := range ts {
		if t.kind == kind {
			n++
		}
	}
	return n
}

func (ts tokens) has(words source.WordSet) bool {
	for _, t := range ts {
		if words[t.text] {
			return true
		}
	}
	return false
}

// trimmed is the stretch without punctuation at its ends.
func (ts tokens) trimmed() tokens {
	loose := func(t token) bool { return t.kind == stopToken || t.kind == colonToken }
	for len(ts) > 0 && loose(ts[0]) {
		ts = ts[1:]
	}
	for len(ts) > 0 && loose(ts[len(ts)-1]) {
		ts = ts[:len(ts)-1]
	}
	return ts
}

// without is the stretch from its first word that is none of these.
func (ts tokens) without(words source.WordSet) tokens {
	for len(ts) > 0 && words[ts[0].text] {
		ts = ts[1:]
	}
	return ts
}

// split gives the stretches between separators, and none that is empty.
func (ts tokens) split(separates func(token) bool) (parts []tokens) {
	start := 0
	for i := 0; i <= len(ts); i++ {
		if i == len(ts) || separates(ts[i]) {
			if i > start {
				parts = append(parts, ts[start:i])
			}
			start = i + 1
		}
	}
	return parts
}

// closing finds the end of the bracket that opens at i, which is len(ts) if it is never closed.
func (ts tokens) closing(i int) int {
	end := i + 1
	for end < len(ts) && ts[end].depth > ts[i].depth {
		end++
	}
	return end
}

// endsInLabel is true if the last token is a label that starts a field.
func (ts tokens) endsInLabel() bool {
	before := ts.at(len(ts) - 2)
	return statLabels[ts.at(len(ts)-1).text] != "" && before.kind != wordToken && !before.isValue()
}

var (
	bracketedNumber = regexp.MustCompile(`^\(\d+\)`)
	numberAhead     = regexp.MustCompile(`^[-−]?\d+([-–—−/.+]\d+| (to|or) \d+\b|,\d{3}\b)*`)
	abbreviations   = source.SetOfWords("mr mrs ms dr st sgt capt lt col prof rev no vs")
)

// tokenise reads a line whose white space is single spaces.
func tokenise(line string) tokens {
	ts := make(tokens, 0, len(line)/3+1)
	depth := 0
	for at := 0; at < len(line); {
		if line[at] == ' ' {
			at++
			continue
		}
		kind, size := nextToken(line[at:], ts.at(len(ts)-1), at)
		text := strings.ToLower(line[at : at+size])
		if half := text[:len(text)/2]; kind == vagueToken && text == half+"/"+half { // unhurt: "HP 4/4"
			kind = numberToken
			text = half
		} else if kind == openToken && ts.endsInLabel() {
			if bracket := bracketedNumber.FindString(line[at:]); bracket != "" { // "HP (4)"
				kind = numberToken
				text = bracket[1 : len(bracket)-1]
				size = len(bracket)
			}
		}
		if kind == closeToken && depth == 0 {
			kind = stopToken
		} else if kind == closeToken {
			depth--
		}
		ts = append(ts, token{kind: kind, text: text, from: at, to: at + size, depth: depth})
		at += size
		if kind == openToken {
			depth++
		}
	}
	return ts
}

func nextToken(rest string, previous token, at int) (kind tokenKind, size int) {
	r, size := utf8.DecodeRuneInString(rest)
	touches, minus := previous.to == at, r == '-' || r == '−'
	if after := strings.TrimLeft(rest, "0123456789"); after != rest && isPlainEnd(after) {
		return numberToken, len(rest) - len(after)
	}
	if source.DigitAt(rest, 0) || (r == 'd' || r == 'D' || minus && !touches) && source.DigitAt(rest, size) {
		if written := source.DiceAhead.FindString(rest); written != "" {
			return diceToken, len(written)
		}
		written := numberAhead.FindString(rest)
		if strings.Trim(strings.TrimPrefix(written, "-"), "0123456789") != "" {
			return vagueToken, len(written)
		}
		return numberToken, len(written)
	}
	switch {
	case r == 'x' && len(rest) > 1 && rest[1] == 'd' && source.DigitAt(rest, 2): // 2xd6
		return wordToken, 1
	case unicode.IsLetter(r):
		return wordToken, wordLength(rest)
	case r == '(' || r == '[':
		return openToken, size
	case r == ')' || r == ']':
		return closeToken, size
	case r == ':' || r == '=' || minus && touches && statLabels[previous.text] != "":
		return colonToken, size
	case r == '.' && touches && abbreviations[previous.text], minus && touches && len(rest) > size && rest[size] != ' ' && previous.isValue():
		return otherToken, size
	case strings.ContainsRune(",;.!|/•·◦▪●-–—", r):
		return stopToken, size
	}
	return otherToken, size
}

// isPlainEnd is true of what follows most numbers, and spares them the patterns for dice and ranges.
func isPlainEnd(after string) bool {
	return after == "" || strings.HasPrefix(after, ", ") || after[0] == ' ' && !strings.HasPrefix(after, " to ") && !strings.HasPrefix(after, " or ")
}

// wordLength takes in the hyphens and apostrophes that have a letter after them.
func wordLength(text string) int {
	for i, r := range text {
		if r == ' ' || r == ',' {
			return i
		} else if unicode.IsLetter(r) || unicode.IsMark(r) {
			continue
		}
		rest := strings.TrimLeft(text[i:min(i+len("’-")+utf8.UTFMax, len(text))], "-'’")
		if next, _ := utf8.DecodeRuneInString(rest); !unicode.IsLetter(next) || strings.HasPrefix(text[i:], "--") {
			return i
		}
	}
	return len(text)
}
