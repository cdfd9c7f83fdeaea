package statline

import (
	"slices"
	"strings"

	"oddbot/content/source"
)

// isRolled is true of a sheet of creatures whose first column is a die.
func (s bestiarySheet) isRolled() bool {
	return slices.ContainsFunc(s.lines, func(line string) bool {
		cells := strings.Split(strings.TrimLeft(line, "| "), string(s.separator))
		return (source.IsDie(source.ColumnName(cells[0])) || source.ColumnName(cells[0]) == "roll") && isBestiaryHeader(cells[1:])
	})
}

// isMixedList is true of a plain list in which a few rows have stats, and the rest are other things to meet.
func isMixedList(lines []statLine, entries []statEntry) bool {
	others := 0
	for i := range lines {
		if l := &lines[i]; l.Bullet == entries[0].lines[0].Bullet && !l.Heading && l.titleRank() > noTitle {
			others++
		}
	}
	return others > len(entries) && !slices.ContainsFunc(entries, func(e statEntry) bool { return e.title >= 0 && e.first < len(e.lines) })
}

// StartsWithStat is true of "2 HP, bite".
func StartsWithStat(text string) bool {
	const pairAndContext = 40
	text = text[:min(len(text), pairAndContext)]
	if !mentionsStat(text) {
		return false
	}
	pairs := findPairs(text, tokenise(text))
	return len(pairs) > 0 && pairs[0].first == 0
}

// IsLabel is true of the name of a stat, in lower case: "hp", "armour".
func IsLabel(word string) bool { return statLabels[word] != "" }

// IsShortPhrase is true of a few words that could be a name, and false of a sentence.
func IsShortPhrase(text string) bool { return isShortPhrase(tokenise(text)) }

// Breaks is where a line could be cut into rows: at each semicolon, number or die that is not in brackets.
func Breaks(line string) (offsets []int) {
	for _, t := range tokenise(line) {
		if t.depth == 0 && (t.text == ";" || t.isValue()) {
			offsets = append(offsets, t.from)
		}
	}
	return offsets
}
