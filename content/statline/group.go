package statline

import (
	"slices"
	"strings"

	"oddbot/content/source"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

func (k Known) readGroup(text string) (odd.Group, bool) {
	count, rest := cutCount(text)
	if line := newStatLine(source.Line{Text: rest}); line.givesHP() {
		reading, err := readEntry(statEntry{lines: []statLine{line}, title: -1})
		k.Equip(&reading)
		m := reading.Monster
		m.Name = NameOfOne(count, m.Name)
		return odd.Group{Count: count, Monster: m}, err == nil
	}
	if m, ok := k.Monster(subjectOf(text)); ok {
		return odd.Group{Monster: m}, true
	}
	m, ok := k.findNamed(rest, count == "" && len(rest) < len(text))
	return odd.Group{Count: count, Monster: m}, ok
}

// NameOfOne makes "Zombie" of d6 "zombies shuffling about".
func NameOfOne(count dice.Formula, name string) string {
	parts := strings.Fields(subjectOf(name))
	if _, most := count.Range(); most > 1 && len(parts) > 0 {
		head := headNoun(parts)
		parts[head] = words.Singulars(parts[head])[0]
	}
	return source.Capitalised(strings.Join(parts, " "))
}

// clauseWords end the words that say who is met: "Looters | arguing over a map".
var clauseWords = source.SetOfWords("with in on at from near under behind by who that which is are and")

// subjectOf is the start of a row, up to where it goes on to say what they are doing.
func subjectOf(text string) string {
	ts := tokenise(text)
	for i, t := range ts {
		doing := strings.HasSuffix(t.text, "ing") && len(t.text) > len("thing") && !source.StartsUpper(text[t.from:]) &&
			(strings.HasSuffix(ts.at(i-1).text, "s") || !strings.HasSuffix(t.text, "ling") &&
				(ts.at(i+1).kind != wordToken || clauseWords[ts.at(i+1).text] || nameJoiners[ts.at(i+1).text]))
		if i > 0 && (t.kind == stopToken || t.kind == openToken || t.kind == colonToken || clauseWords[t.text] && !source.StartsUpper(text[max(ts.at(i+1).from, 0):]) || doing) {
			return ts[:i].in(text)
		}
	}
	return text
}

// headNoun is the word that takes the plural: the last, or the one before "of".
func headNoun(words []string) int {
	if i := slices.Index(words, "of"); i > 0 {
		return i - 1
	}
	return len(words) - 1
}

// findNamed looks for the subject of a row, and then for it without its first words: "hungry rats", "rats".
// "Tracks of a wolf" and "a dead wolf" bring no wolf.
func (k Known) findNamed(text string, single bool) (odd.Monster, bool) {
	const mostWords = 8
	parts := strings.Fields(subjectOf(text))
	parts = parts[:min(len(parts), mostWords)]
	for start := range parts {
		for end := len(parts); end > start; end-- {
			name := slices.Clone(parts[start:end])
			head := headNoun(name)
			written := name[head]
			for _, form := range append([]string{written}, words.Singulars(written)...) {
				// A verb may follow, as in "rats scurry" and "a rat scurries", but "rat droppings" is no rat.
				name[head] = form
				if end < len(parts) && form == written && (!single || !strings.HasSuffix(parts[end], "s")) {
					continue
				}
				if m, ok := k.Monster(strings.Join(name, " ")); ok {
					return m, true
				}
			}
		}
		if word := strings.ToLower(parts[start]); absenceWords[word] || word == "of" && !crowdWords[strings.ToLower(parts[max(start-1, 0)])] {
			break
		}
	}
	return odd.Monster{}, false
}

var (
	absenceWords = source.SetOfWords("no dead slain stuffed distant painted")
	crowdWords   = source.SetOfWords("pack swarm flock herd gang band group mob patrol")
)
