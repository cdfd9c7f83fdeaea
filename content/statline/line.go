package statline

import (
	"regexp"
	"slices"
	"strings"

	"oddbot/content/source"
	"oddbot/rules/dice"
)

// statLine is a line of a stat block, taken apart.
type statLine struct {
	source.Line
	whole    string // the text before its Drive and Critical Damage were cut out
	last     int    // the line that it was wrapped onto, if it was
	listed   bool   // it had a number in a list
	drive    string
	critical string
	tokens   tokens
	pairs    []statPair // the creature's own; those of its gear and attacks stay in their brackets

	count         dice.Formula // cut from before its name
	doubtfulCount bool
}

var listNumber = regexp.MustCompile(`^\(?#?\d{1,4}([-–]\d{1,4})?([.:)]| [-–—]) `)

func statLines(marked []source.Line) []statLine {
	lines := make([]statLine, 0, len(marked))
	for i := 0; i < len(marked); i++ {
		line := marked[i]
		if i+1 < len(marked) {
			if paired, ok := pairColumns(line.Text, marked[i+1].Text); ok {
				line.Text = paired
				i++
			}
		}
		for ; i+1 < len(marked) && len(line.Text) < source.MaxLine && isWrapped(line.Text, marked[i+1]); i++ {
			line.Text = source.Unwrap(line.Text+marked[i].Trailing, marked[i+1].Text)
		}
		read := newStatLine(line)
		lines = append(lines, read.splitCreatures()...)
		lines[len(lines)-1].last = marked[i].Number
	}
	cutCounts(lines)
	return lines
}

var slashedStats = regexp.MustCompile(`([A-Za-z]+(?:/[A-Za-z]+)+):? (\d+(?:/\d+)+)`)

func splitColumns(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("|/,;*\" \t", r) })
}

func areLabels(words []string) bool {
	return len(words) > 1 && !slices.ContainsFunc(words, func(word string) bool { return statLabels[strings.ToLower(word)] == "" })
}

// pairColumns turns "STR DEX" and "9 14" into "STR 9, DEX 14".
func pairColumns(heads, cells string) (string, bool) {
	if strings.ContainsAny(heads, "0123456789.") {
		return "", false
	}
	labels := splitColumns(heads)
	if !areLabels(labels) {
		return "", false
	}
	values := splitColumns(cells)
	if len(values) != len(labels) {
		return "", false
	}
	for i := range labels {
		labels[i] += " " + values[i]
	}
	return strings.Join(labels, ", "), true
}

// isWrapped is true where a page's margin broke a line: inside a word or brackets, or between things that go together.
func isWrapped(text string, next source.Line) bool {
	unclosed := func(text string) int { return strings.Count(text, "(") - strings.Count(text, ")") }
	lastField := strings.ToLower(strings.Trim(text[strings.LastIndexByte(text, ',')+1:], "*: "))
	afterValue := strings.TrimLeft(next.Text, "0123456789")
	lastWord := lastField[strings.LastIndexByte(lastField, ' ')+1:]
	nextField, _, _ := strings.Cut(next.Text, ",")
	runsOn := source.BreaksWord(text, next.Text) || ignoreWords[lastWord] ||
		strings.HasPrefix(next.Text, "(") && source.IsDie(next.Text[1:]) && !strings.HasSuffix(text, ".") ||
		lastField != "" && strings.Trim(lastField, "0123456789") == "" && statLabels[strings.ToLower(nextField)] != ""
	return runsOn && !next.AfterBlank && !next.Bullet && !next.Heading ||
		unclosed(text) > 0 && unclosed(next.Text) < 0 ||
		statLabels[lastField] != "" && afterValue != next.Text && (afterValue == "" || afterValue[0] == ',')
}

func newStatLine(marked source.Line) statLine {
	l := statLine{Line: marked}
	l.Text = source.Unemphasised(strings.ReplaceAll(l.Text, "<br>", "; "))
	if strings.Contains(l.Text, "/") {
		if match := slashedStats.FindStringSubmatch(l.Text); match != nil {
			if paired, ok := pairColumns(match[1], match[2]); ok {
				l.Text = strings.Replace(l.Text, match[0], paired, 1)
			}
		}
	}
	if number := listNumber.FindString(l.Text); number != "" && !isRangeStart(number, l.Text[len(number):]) {
		l.Text = l.Text[len(number):]
		l.listed = true
	}
	l.whole = l.Text
	l.tokens = tokenise(l.Text)
	l.cutAsides()
	l.claimPairs(findPairs(l.Text, l.tokens))
	return l
}

// isRangeStart tells the 5 of "5 - 9 HP" from a number in a list.
func isRangeStart(number, rest string) bool {
	return strings.Count(number, " ") > 1 && source.DigitAt(rest, 0)
}

var driveWords = source.SetOfWords("wants want driven drive drives motive motivation goal")

// asideAt finds where the words of a Drive or of a Critical Damage rule start, if token i announces one.
func (l *statLine) asideAt(i int) (into *string, start int) {
	ts := l.tokens
	labelled := func(n int) bool { return ts.at(i+n).kind == colonToken }
	if ts[i].depth > 0 || ts.at(i-1).kind == wordToken && !source.StartsUpper(l.Text[ts[i].from:]) {
		return nil, 0
	}
	switch word := ts[i].text; {
	case word == "on" && ts.at(i+1).text == "critical" && ts.at(i+2).text == "damage":
		return &l.critical, i + 3
	case word == "critical" && ts.at(i+1).text == "damage" && (ts.at(i-1).kind != wordToken || labelled(2)):
		return &l.critical, i + 2
	case (word == "critical" || word == "crit") && labelled(1):
		return &l.critical, i + 1
	case driveWords[word] && labelled(1) && !strings.HasPrefix(word, "want"):
		return &l.drive, i + 1
	case word == "wants" && ts.at(i+1).kind != stopToken, (word == "driven" || word == "want") && (ts.at(i+1).text == "to" || ts.at(i+1).text == "by"):
		return &l.drive, i
	}
	return nil, 0
}

// cutAsides takes the Drive and the Critical Damage rule out of the line, since their numbers are not stats.
func (l *statLine) cutAsides() {
	var rest strings.Builder
	done := 0
	for i := 0; i < len(l.tokens); i++ {
		into, start := l.asideAt(i)
		if into == nil || *into != "" {
			continue
		}
		end := start
		for end < len(l.tokens) && !l.endsAside(end, into == &l.drive, end == start) {
			end++
		}
		words := l.tokens[start:min(end+1, len(l.tokens))].in(l.Text)
		*into = strings.Trim(words, " :,;|•-–—")
		rest.WriteString(l.Text[done:l.tokens[i].from] + "; ")
		done = l.tokens[min(end, len(l.tokens)-1)].to
		i = end
	}
	if done > 0 {
		l.Text = rest.String() + l.Text[done:]
		l.tokens = tokenise(l.Text)
	}
}

func (l *statLine) endsAside(i int, oneSentence, first bool) bool {
	t := l.tokens[i]
	if first || t.kind != stopToken || t.depth > 0 {
		return false
	}
	if i+1 == len(l.tokens) || t.text == "|" || t.text == "•" || t.text == "." && oneSentence {
		return true
	}
	next, _ := l.asideAt(i + 1)
	const pairAndContext = 5
	ahead := findPairs(l.Text, l.tokens[i+1:min(i+1+pairAndContext, len(l.tokens))])
	return next != nil && t.text != "," || len(ahead) > 0 && ahead[0].first == 0 && ahead[0].value.kind == numberToken
}

// claimPairs keeps the pairs that are the creature's own, and opens any bracket that wraps them: "Rat (2hp, bite d4)".
func (l *statLine) claimPairs(pairs []statPair) {
	open, scanned, afterHP := -1, 0, false
	for _, p := range pairs {
		for ; scanned < p.first; scanned++ {
			if t := l.tokens[scanned]; t.kind == openToken && t.depth == 0 {
				open = scanned
			} else if statLabels[t.text] == statHP && t.depth == 0 {
				afterHP = true
			}
		}
		if l.tokens[p.first].depth == 1 && l.tokens[open].kind == openToken && l.wraps(open, p, afterHP) {
			end := l.tokens.closing(open)
			for i := open + 1; i < end; i++ {
				l.tokens[i].depth--
			}
			l.tokens[open].kind = stopToken
			if end < len(l.tokens) {
				l.tokens[end].kind = stopToken
			}
		}
	}
	l.pairs = slices.DeleteFunc(pairs, func(p statPair) bool { return l.tokens[p.first].depth > 0 })
}

func (l *statLine) wraps(open int, p statPair, afterHP bool) bool {
	before := l.tokens.at(open - 1)
	switch {
	case p.stat == statArmour:
		return false
	case p.stat == statHP && p.value.kind != diceToken:
		return p.opens || p.closes
	}
	return p.opens && (p.closes || p.inRun) && (!afterHP || before.kind != wordToken || statLabels[before.text] != "") &&
		l.tokens[open:p.first].count(diceToken) == 0
}

// hasStats tells a line that gives a creature's numbers from a sentence that mentions one.
func (l *statLine) hasStats() bool {
	if len(l.pairs) == 0 {
		return false
	}
	p := l.pairs[0]
	lead := l.lead()
	if lead.at(len(lead)-1).text == "has" && len(lead) > 1 {
		lead = lead[:len(lead)-1]
	}
	switch {
	case len(l.pairs) > 1 && slices.ContainsFunc(l.pairs, func(p statPair) bool { return p.inRun || p.opens && p.closes }):
		return true
	case len(lead) == 0:
		return p.closes || p.stat == statHP || l.tokens.count(diceToken) > 0
	case p.stat == statHP && p.opens && p.closes:
		return true
	}
	return (l.givesHP() || p.opens && p.closes) && (isShortPhrase(lead) || l.isTitleCase(lead))
}

// isSentence is true of stats that come up in passing: "Their leader has 6 HP, 2 Armour."
func (l *statLine) isSentence() bool {
	lead := l.lead()
	named := lead[:l.nameEnd(lead)]
	return named.has(sentenceWords) && !l.isTitleCase(named)
}

// lead is whatever stands before the first stat.
func (l *statLine) lead() tokens { return l.tokens[:l.pairs[0].first].trimmed() }

func (l *statLine) givesHP() bool {
	return slices.ContainsFunc(l.pairs, func(p statPair) bool { return p.stat == statHP })
}

// sentenceWords do not occur in the name of a creature, an attack or a piece of gear.
var sentenceWords = source.SetOfWords("it they he she you is are was were has have had can cannot can't may must does do " +
	"if when while until unless then that which who their his her its deals deal dealing takes take causes gains gets becomes")

func isShortPhrase(ts tokens) bool {
	const mostWords = 6
	return ts.count(wordToken) <= mostWords && !ts.has(sentenceWords)
}
