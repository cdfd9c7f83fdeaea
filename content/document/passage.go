package document

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"oddbot/content/source"
	"oddbot/content/statline"
	"oddbot/rules/check"
	"oddbot/rules/words"
)

// passage is a paragraph, a bullet or a row, with its wrapped lines joined.
type passage struct {
	lines []source.Line
	text  string // with its bold and italics
	depth int    // 1 for a bullet, and more for one under that
}

func passages(lines []source.Line) []passage {
	var all []passage
	for len(lines) > 0 {
		p := passage{depth: lines[0].Depth}
		text := lines[0].Text + lines[0].Trailing
		end := 1
		for ; end < len(lines) && len(text) < source.MaxLine && continues(lines[end-1], lines[end]); end++ {
			text = source.Unwrap(text, lines[end].Text+lines[end].Trailing)
		}
		if !lines[0].Bullet && !lines[0].AfterBlank && len(all) > 0 {
			p.depth = min(p.depth, all[len(all)-1].depth)
		}
		p.lines = lines[:end]
		p.text = source.Styled(strings.Trim(text, "| "))
		if strings.ContainsFunc(p.text, isWordRune) {
			all = append(all, p)
		}
		lines = lines[end:]
	}
	return all
}

// continues is true where only a margin parts two lines.
func continues(l, next source.Line) bool {
	const shortestWrapped = 30
	if next.AfterBlank || next.Bullet || next.Heading || l.Heading || next.Number != l.Number+1 || isGridLine(l) || isGridLine(next) {
		return false
	}
	span, _ := source.CutSpan(next.Text)
	return startsLower(next.Text) || !span.Marked && !endsSentence(l.Text+l.Trailing) && len(l.Text) >= shortestWrapped
}

func (p passage) first() int { return p.lines[0].Number }

func (p passage) last() int { return p.lines[len(p.lines)-1].Number }

func (p passage) plain() string { return unstyled(p.text) }

func unstyled(text string) string { return strings.ReplaceAll(text, "*", "") }

// cutLabel parts "**Chair**: Clean and shiny" and "Chair: Clean and shiny". Other text has no label.
func cutLabel(text string) (label, rest string) {
	at := strings.IndexByte(text, ':')
	if bold, marked := strings.CutPrefix(text, "**"); marked {
		label, rest, _ = strings.Cut(bold, "**")
		if strings.IndexAny(strings.TrimSpace(rest), ":-–—") != 0 && !strings.HasSuffix(label, ":") && !strings.HasSuffix(label, ".") {
			label = ""
		}
	} else if at > 0 {
		label = text[:at]
		rest = text[at+1:]
		if strings.Count(label, "*")%2 == 1 {
			rest = strings.TrimLeft(rest, "*")
		}
	}
	label = strings.Trim(unstyled(label), ":. ")
	if !isTitle(label) || !statline.IsShortPhrase(label) {
		return "", text
	}
	return label, strings.TrimLeft(rest, ":-–— ")
}

// sentences keeps each one's closing mark and space, so that they join up to the text again.
func sentences(text string) (all []string) {
	start := 0
	for i := 1; i < len(text); i++ {
		if text[i] == ' ' && !isSmallLetter(text[i-1]) && endsSentence(text[max(start, i-len("!”)**")):i]) && !startsLower(text[i+1:]) {
			all = append(all, text[start:i+1])
			start = i + 1
		}
	}
	return append(all, text[start:])
}

func endsSentence(text string) bool {
	text = strings.TrimRight(text, `*_)"'”’`)
	return strings.TrimRight(text, ".!?") != text
}

func startsLower(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(r)
}

func isSmallLetter(b byte) bool { return b >= 'a' && b <= 'z' }

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func isGridLine(l source.Line) bool {
	return strings.HasPrefix(l.Text, "|") || strings.Contains(l.Text, " | ")
}

func firstWord(text string) string {
	word, _, _ := strings.Cut(text, " ")
	return strings.ToLower(word)
}

// wordsOf yields the words in lower case.
func wordsOf(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !isWordRune(r) })
}

func mentions(text string, set source.WordSet) bool { return set.LastIn(text) != "" }

// nameFrom makes a title fit to be a name. It is empty if the title has no letter or digit.
func nameFrom(title string) string {
	name := words.Clip(words.OneLine(strings.Trim(title, " ,:;-–—")), check.MaxName)
	if check.Name(name) != nil {
		return ""
	}
	return name
}
