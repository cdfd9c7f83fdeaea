package statline

import (
	"slices"
	"strings"
	"unicode/utf8"

	"oddbot/content/source"
	"oddbot/rules/check"
)

var (
	// fieldHeadings introduce a part of a stat block, and so are nobody's name.
	fieldHeadings = source.SetOfWords("stats statblock statistics scores abilities attributes attack attacks atk damage dmg weapon weapons " +
		"gear equipment items carries loot treasure special notes description tactics traits")
	nameJoiners = source.SetOfWords("of the a an and in on with from de von van")
)

// cutName splits the words before a creature's stats into its name and the rest.
func (l *statLine) cutName(lead tokens) (name string, rest tokens) {
	if (lead.at(0).text == "name" || lead.at(0).text == "monster") && lead.at(1).kind == colonToken {
		lead = lead[2:]
	}
	end := l.nameEnd(lead)
	named := lead[:end].trimmed()
	if last := named.at(len(named) - 1).text; last == "with" || last == "each" || last == "has" {
		named = named[:len(named)-1].trimmed()
	}
	if len(named) == 1 && fieldHeadings[named[0].text] || named.count(wordToken) == 0 {
		return "", lead
	}
	return named.in(l.Text), lead[end:]
}

func (l *statLine) nameEnd(lead tokens) int {
	bold := strings.TrimRight(l.Bold, ":. ")
	for i, t := range lead {
		switch next := lead.at(i + 1); {
		case t.depth > 0:
		case bold != "" && lead[:i+1].in(l.Text) == bold:
			return i + 1
		case t.kind == openToken && !isPlainBracket(lead[i:lead.closing(i)]), t.kind == diceToken && i > 0 && t.from > lead[i-1].to:
			return i
		case t.text == "," && next.kind == wordToken && l.isEpithet(lead[i+1:]):
		case t.text == "/" || t.text == "." && utf8.RuneCountInString(lead.at(i-1).text) == 1:
		case t.text == "." && t.kind == stopToken:
			return l.sentenceStart(lead[:i])
		case t.kind == stopToken, t.kind == colonToken:
			return min(i, l.sentenceStart(lead[:i]))
		}
	}
	return l.sentenceStart(lead)
}

func isPlainBracket(bracket tokens) bool {
	const mostTokens = 4
	return len(bracket) <= mostTokens && bracket.count(wordToken) == len(bracket)-1
}

// isEpithet is true of what follows the comma in "Osk, the Ferry Knight".
func (l *statLine) isEpithet(ts tokens) bool {
	if end := slices.IndexFunc(ts, func(t token) bool { return t.kind == stopToken || t.kind == colonToken }); end >= 0 {
		ts = ts[:end]
	}
	return ts.count(wordToken) == len(ts) && l.isTitleCase(ts)
}

func (l *statLine) isTitleCase(ts tokens) bool {
	return !slices.ContainsFunc(ts, func(t token) bool {
		return t.kind == wordToken && t.depth == 0 && !nameJoiners[t.text] && !source.StartsUpper(l.Text[t.from:])
	})
}

// sentenceStart finds where prose takes over from a name when a block is flattened: "Pew Warden A stack of books".
func (l *statLine) sentenceStart(ts tokens) int {
	const shortestSentence = 3
	lower := slices.IndexFunc(ts, func(t token) bool {
		return t.kind == wordToken && !nameJoiners[t.text] && !source.StartsUpper(l.Text[t.from:])
	})
	for start := lower - 1; start > 0; start-- {
		if source.StartsUpper(l.Text[ts[start].from:]) {
			if len(ts)-start >= shortestSentence && !nameJoiners[ts[start-1].text] {
				return start
			}
			break
		}
	}
	return len(ts)
}

// ownName is the name that a line of stats starts with. Under a heading, words that read as prose are not one.
func (l *statLine) ownName(underHeading bool) (name string, rest tokens) {
	lead := l.lead()
	name, rest = l.cutName(lead)
	named := lead[:len(lead)-len(rest)]
	after := l.tokens.at(len(named)).text
	sentence := after == "," && l.tokens.at(len(lead)).text == "." && !l.isTitleCase(lead)
	prose := l.Bold == "" && (sentence || !l.isTitleCase(named) && (after == "." || after == "," || !isShortPhrase(named)))
	isAttack := lead.at(0).kind == diceToken && (underHeading || l.pairs[0].opens) || rest.at(0).kind == diceToken || rest.at(0).kind == openToken && rest.at(1).kind == diceToken
	if underHeading && prose || isAttack && (underHeading || !source.StartsUpper(name)) || utf8.RuneCountInString(name) > check.MaxName && prose {
		return "", lead
	}
	return name, rest
}

// headName is the name on a line that stands above the stats.
func (l *statLine) headName() (name string, rest tokens) {
	all := l.tokens.trimmed()
	name, rest = l.cutName(all)
	inverted := len(rest) == 2 && rest[0].text == "," && len(all) == len(l.tokens) // "Rat, giant"
	if name != "" && all.at(1).kind != colonToken && (l.Heading || inverted || l.isTitleCase(all) && isShortPhrase(all)) && all.count(diceToken) == 0 {
		return all.in(l.Text), nil
	}
	return name, rest
}

// How much a line looks like the name above a stat block.
const (
	noTitle = iota
	plainTitle
	capitalTitle
	leadingTitle // it starts a paragraph too
	markedTitle
)

func (l *statLine) titleRank() int {
	name, rest := l.headName()
	named := tokenise(name)
	capitals := l.isTitleCase(l.tokens[:len(l.tokens.trimmed())-len(rest)])
	switch {
	case name == "" || l.hasStats() || IsPartHeading(name):
		return noTitle
	case l.Heading || l.tokens.at(0).text == "name":
		return markedTitle
	case l.AfterBlank && l.isKit() && l.namesItsAttacks():
		return plainTitle
	case l.isKit(), !capitals && l.Bold == "" && (!isShortPhrase(named) || strings.HasSuffix(l.Text, ".") && !l.AfterBlank):
		return noTitle
	case len(rest.trimmed()) > 0 && !l.AfterBlank && !l.listed, l.Bullet && !l.AfterBlank:
		return plainTitle
	case l.AfterBlank && (capitals || !strings.HasSuffix(l.Text, ".")), l.listed:
		return leadingTitle
	case capitals || l.Bold != "":
		return capitalTitle
	}
	return plainTitle
}

// findTitle picks the line that names the stats which follow these lines, or gives -1.
func findTitle(lines []statLine) int {
	best, bestRank := -1, noTitle
	for i := len(lines) - 1; i >= 0; i-- {
		rank := lines[i].titleRank()
		if rank > bestRank {
			best = i
			bestRank = rank
		}
		if lines[i].Heading && rank > noTitle || rank == leadingTitle && lines[i].isTitleCase(lines[i].tokens) {
			break
		}
	}
	return best
}
