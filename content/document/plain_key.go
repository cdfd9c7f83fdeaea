package document

import (
	"cmp"
	"regexp"
	"strings"

	"oddbot/content/giveway"
	"oddbot/content/source"
	"oddbot/content/statline"
)

// markPlainKeys makes headings of lines such as "3. Cellar" and "3. Cellar. It is damp", if they read as a site.
func markPlainKeys(sections []*section) (lines []source.Line, found bool) {
	for _, s := range giveway.All(sections) {
		marked := s.lines()
		if !headsRows(s.title) || s.level == 1 {
			marked = markKeys(marked)
		}
		lines = append(lines, marked...)
	}
	sections = cutSections(lines, false)
	keyed := keyedSections(sections, keyBefore)
	withCreature := map[*section]bool{}
	for i, s := range sections[1:] {
		withCreature[sections[i]] = s.level != keyLevel && s.opensWithStats()
	}
	likely := countPlaces(keyed, func(s *section, k key) bool {
		return (len(s.body) > 0 || s.head.Bold != "") && readsAsPlace(s, k) || s.holdsCreature() || withCreature[s]
	})
	return lines, likely*2 > len(keyed)
}

// holdsCreature is true of a section with stats under a name of their own.
func (s *section) holdsCreature() bool {
	for i := 1; i < len(s.body); i++ {
		if name := s.body[i-1]; !name.Bullet && isTitle(name.Text) && isCapitalised(name.Text) && !statline.HasStats(name) && statline.GivesHP(s.body[i]) {
			return true
		}
	}
	return false
}

func markKeys(lines []source.Line) (marked []source.Line) {
	row, lastRow := 0, 0 // of a table that is being passed through
	for i, l := range lines {
		span, _ := source.CutSpan(l.Text)
		if i > 0 && span.Found && span.From <= 2 && headsList(lines[i-1].Text) {
			row = span.From - 1
			_, lastRow = cmp.Or(dieIn(lines[i-1].Text), "d100").Range()
		}
		if span.Found && row < lastRow && span.From == row+1 {
			row = span.To
			marked = append(marked, l)
			continue
		}
		title, rest := cutRunIn(l)
		wrapped := i > 0 && !span.Marked && continues(lines[i-1], l)
		if title == "" || wrapped || l.Heading || l.Depth > 1 || rest == "" && i+1 < len(lines) && startsLower(lines[i+1].Text) && !isCapitalised(title) {
			marked = append(marked, l)
			continue
		}
		lastRow = 0
		marked = append(marked, source.Line{Number: l.Number, Text: title, Heading: true, Level: keyLevel, AfterBlank: true, Bold: l.Bold})
		if rest != "" {
			marked = append(marked, source.Line{Number: l.Number, Text: rest, AfterBlank: true})
		}
	}
	return marked
}

func headsList(text string) bool {
	text = strings.TrimRight(unstyled(text), ":")
	return isTitle(text) && (headsRows(text) || divides(text))
}

var (
	runInEnd   = regexp.MustCompile(`[.:!] | [-–—] |—`)
	placeWords = source.SetOfWords(strings.ReplaceAll(placeNouns, "|", " "))
)

// cutRunIn parts a key and its title from the text that follows on the same line. Other lines have no title.
func cutRunIn(l source.Line) (title, rest string) {
	const longestKey = len("**Location 1")
	if start := l.Text[:min(len(l.Text), longestKey)]; !strings.ContainsAny(start, "0123456789") && !mentions(start, placeWords) {
		return "", ""
	}
	styled := source.Styled(l.Text)
	k, ok := readKey(unstyled(styled))
	if !ok || isGridLine(l) || statline.StartsWithStat(unstyled(styled)) {
		return "", ""
	}
	name := k.title
	if end := runInEnd.FindStringIndex(name); end != nil {
		name = name[:end[0]]
	}
	if bold, isKey := readKey(l.Bold); isKey {
		name = cmp.Or(bold.title, name)
	} else {
		name = cmp.Or(l.Bold, name)
	}
	name = strings.TrimRight(name, ".: ")
	title = strings.TrimSpace(k.noun + " " + k.number + ". " + name)
	_, rest, found := strings.Cut(styled, name)
	switch {
	case k.noun != "" && (name == "" || !isTitle(name) || !statline.IsShortPhrase(name) || startsLower(name)):
		if startsLower(k.title) { // "Room 4 is flooded"
			return "", ""
		}
		return k.noun + " " + k.number, k.title
	case !found || !isTitle(name) || !source.StartsUpper(name) || statline.HasStats(source.Line{Text: name}):
		return "", ""
	}
	rest = strings.TrimLeft(rest, ".:!-–— ")
	if strings.Count(rest, "**")%2 == 1 {
		rest = strings.TrimLeft(strings.TrimPrefix(rest, "**"), ".:!-–— ")
	}
	if rest == "" && endsSentence(l.Text) && !isCapitalised(name) {
		return "", ""
	}
	return title, rest
}
