package document

import (
	"slices"
	"strings"

	"oddbot/content/giveway"
	"oddbot/content/source"
	"oddbot/content/statline"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// section is a heading and the lines up to the next one. The first has no heading, and is every other's ancestor.
type section struct {
	head   source.Line
	title  string
	level  int
	parent *section
	body   []source.Line

	lists   []list
	place   *place      // the one that it is, or is a part of
	isEntry bool        // it was read as a creature or an item
	isSheet bool        // whose rows are creatures
	groups  []odd.Group // the creatures in it
}

// Lines that only look like headings rank below Markdown's six levels.
const (
	keyLevel   = 7
	titleLevel = 8
)

// outline cuts lines into sections, and says which are places.
// Where Markdown's headings key no places, it looks for keys in the plain text.
func outline(lines []source.Line) ([]*section, map[*section]key) {
	sections := cutSections(lines, false)
	if keyed := keyedSections(sections, keyBefore); keyed != nil {
		return sections, keyed
	}
	if marked, found := markPlainKeys(sections); found {
		sections = cutSections(marked, true)
		return sections, keyedSections(sections, keyBefore)
	}
	if keyed := keyedSections(sections, keyAfter); keyed != nil {
		return sections, keyed
	}
	return sections, unkeyedSections(sections)
}

func cutSections(lines []source.Line, plainTitles bool) []*section {
	sections := []*section{{}}
	for i, l := range giveway.All(lines) {
		last := sections[len(sections)-1]
		if !l.Heading && i+1 < len(lines) && (isBoldTitle(l, len(last.body) == 0) || plainTitles && isPlainTitle(lines, i)) {
			l.Heading = true
			l.Level = titleLevel
		}
		if !l.Heading {
			last.body = append(last.body, l)
			continue
		}
		s := &section{head: l, title: strings.Trim(source.Unemphasised(l.Text), ": "), level: l.Level, parent: last}
		for s.parent.level >= s.level {
			s.parent = s.parent.parent
		}
		sections = append(sections, s)
	}
	return sections
}

func isBoldTitle(l source.Line, first bool) bool {
	return l.Bold != "" && (l.AfterBlank || first) && l.Depth == 0 && strings.HasPrefix(l.Text, "**") &&
		l.Bold == strings.TrimSuffix(source.Unemphasised(l.Text), ":") && isTitle(l.Bold) && !statline.HasStats(l)
}

// isPlainTitle is true of a few capitalised words that stand alone on their line.
func isPlainTitle(lines []source.Line, i int) bool {
	l := lines[i]
	apart := i == 0 || l.AfterBlank || endsSentence(lines[i-1].Text) || l.Text == strings.ToUpper(l.Text) || statline.StartsWithStat(lines[i+1].Text)
	if !apart || l.Bullet || !isTitle(l.Text) || strings.ContainsAny(l.Text, ":|") || startsLower(lines[i+1].Text) && !source.IsDie(lines[i+1].Text) {
		return false
	}
	return source.StartsUpper(l.Text) && !statline.HasStats(l) && (isCapitalised(l.Text) || divides(l.Text))
}

// isTitle is true of a few words that are no sentence.
func isTitle(text string) bool {
	const mostWords = 8
	return len(text) <= check.MaxName && strings.Count(text, " ") < mostWords && words.Fold(text) != "" &&
		!strings.ContainsAny(text[len(text)-1:], ".,;") && !strings.Contains(text, ". ")
}

// isCapitalised is true of "The Hall of Lamps (d6)".
func isCapitalised(text string) bool {
	const longestJoiner = len("with")
	text, _, _ = strings.Cut(text, "(")
	return !slices.ContainsFunc(strings.Fields(text), func(word string) bool { return startsLower(word) && len(word) > longestJoiner })
}

// lines is the heading, if there is one, and the body.
func (s *section) lines() []source.Line {
	if s.parent == nil {
		return s.body
	}
	return append([]source.Line{s.head}, s.body...)
}

// headings is its own title and those above, outermost first.
func (s *section) headings() []string {
	if s.parent == nil {
		return nil
	}
	return append(s.parent.headings(), s.title)
}

var (
	// wanderingWords title what is met by chance, and appendixWords whatever else stands apart from the places.
	wanderingWords = source.SetOfWords("wandering random")
	appendixWords  = source.SetOfWords("appendix appendices bestiary credits")
	castWords      = source.SetOfWords("monsters creatures npcs encounter encounters items relics arcana spells tables rumours rumors")
)

// divides is true of a title that starts a new part of a document.
func divides(title string) bool {
	return mentions(title, wanderingWords) || mentions(title, appendixWords) || mentions(title, castWords)
}
