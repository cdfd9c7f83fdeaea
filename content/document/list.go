package document

import (
	"slices"
	"strings"

	"oddbot/content/giveway"
	"oddbot/content/source"
	"oddbot/content/statline"
	"oddbot/content/table"
	"oddbot/rules/check"
	"oddbot/rules/dice"
)

// list is a grid, or a run of numbered or bulleted lines, as a part of its section's body.
type list struct {
	start, end int
	bulleted   bool
}

func findLists(s *section) (lists []list) {
	for i := 0; i < len(s.body); {
		l := list{start: i, end: i + gridLength(s.body[i:])}
		if l.end == i {
			l.end += numberedLength(s.body[i:])
		}
		if l.end == i {
			l.end += bulletedLength(s.body[i:])
			l.bulleted = true
		}
		if l.end > i {
			lists = append(lists, l)
		}
		i = max(l.end, i+1)
	}
	return lists
}

func gridLength(lines []source.Line) (n int) {
	for n < len(lines) && (isGridLine(lines[n]) && (n == 0 || !lines[n].AfterBlank) || n > 0 && strings.HasPrefix(lines[n].Text, "^")) {
		n++
	}
	if n < 2 {
		return 0
	}
	return n
}

func rowNumber(l source.Line) source.Span {
	span, _ := source.CutSpan(l.Text)
	if span.Found && !span.Marked && statline.StartsWithStat(l.Text) {
		return source.Span{}
	}
	return span
}

// numberedLength follows rows whose numbers rise, over the lines that are wrapped or nested between them.
func numberedLength(lines []source.Line) int {
	const longestRow = 50 // lines
	ahead := lines[1:min(len(lines), longestRow)]
	if !slices.ContainsFunc(ahead, func(l source.Line) bool {
		return strings.ContainsAny(l.Text[:min(len(l.Text), len("**(1"))], "0123456789")
	}) {
		return 0
	}
	last := rowNumber(lines[0])
	if !last.Found {
		return 0
	}
	rows, end := 1, 1
	for i := 1; i < len(lines) && i < end+longestRow; i++ {
		l := lines[i]
		span := rowNumber(l)
		nested := l.Depth > lines[0].Depth
		switch {
		case span.Found && !nested && (span.From == last.To+1 || span.Marked && (span.From > last.From || span.To == 1 && last.To == 1)):
			last = span
			rows++
			end = i + 1
		case source.IsSpan(lines[i-1].Text), i == end && (nested || continues(lines[i-1], l) || strings.HasPrefix(l.Text, "^")):
			end = i + 1
		case l.AfterBlank, span.Found && span.From == 1:
			i = len(lines)
		}
	}
	if rows < 2 {
		return 0
	}
	return end
}

func bulletedLength(lines []source.Line) (n int) {
	for n < len(lines) && (lines[n].Bullet || n > 0 && (continues(lines[n-1], lines[n]) || strings.HasPrefix(lines[n].Text, "^"))) {
		n++
	}
	return n
}

func dieIn(title string) dice.Formula {
	if !strings.ContainsAny(title, "0123456789") {
		return ""
	}
	for word := range wordsOf(title) {
		if source.IsDie(word) {
			die, _ := dice.Parse(word)
			return die
		}
	}
	return ""
}

func namesDie(title string) bool { return dieIn(title) != "" }

// isRolled tells a random table, whose rows may have stats, from creatures that are numbered or set in a grid.
func (s *section) isRolled(l list) bool {
	lines := s.body[l.start:l.end]
	if isGridLine(lines[0]) {
		return !statline.HasStats(lines[0])
	}
	above := s.title
	if l.start > 0 {
		above = s.body[l.start-1].Text
	}
	rows, withStats := 0, 0
	for _, line := range lines {
		span := rowNumber(line)
		_, result := source.CutSpan(line.Text)
		if span.Found && (span.To > span.From || source.IsDie(result) && !statline.StartsWithStat(result)) {
			return true
		}
		if span.Found {
			rows++
		}
		if statline.HasStats(line) {
			withStats++
		}
	}
	return withStats*4 < rows*3 || namesDie(above) && !statline.HasStats(source.Line{Text: above})
}

func (s *section) announcesTable(l list) bool {
	above := s.title
	if l.start > 0 {
		above += " " + s.body[l.start-1].Text
	}
	return headsRows(above) || isWandering(s.title)
}

// holdsTable is true of a list that is a table even in a section that is something else.
func (s *section) holdsTable(l list) bool {
	first := s.body[l.start]
	return !l.bulleted && (first.Depth == 0 || first.Bullet || isGridLine(first)) && s.isRolled(l)
}

// lineSpan is the lines that a table.Block stands for.
type lineSpan struct {
	first, last int
	whole       bool // it is all of a section
}

// blocks is whatever may be a table. In a file of nothing but tables, that is the whole of each section.
func (r *reader) blocks() (blocks []table.Block, spans []lineSpan) {
	isAdventure := len(r.places)+len(r.Monsters)+len(r.Arcana) > 0
	inProse := isAdventure || slices.ContainsFunc(r.sections, (*section).hasProse)
	add := func(s *section, start, end int) {
		first, last := s.body[start].Number, s.body[end-1].Number
		block := table.Block{Headings: s.headings(), Line: first, Text: strings.Join(r.raw[first-1:last], "\n"), InProse: inProse}
		if start > 0 && !s.isListed(start-1) {
			intro := s.body[start-1]
			block.Intro = intro.Text
			if len(intro.Text) <= check.MaxName {
				first = intro.Number
			}
		}
		blocks = append(blocks, block)
		spans = append(spans, lineSpan{first: first, last: last, whole: end-start == len(s.body)})
	}
	for _, s := range giveway.All(r.sections) {
		free := s.place == nil && !s.isEntry
		if len(s.body) > 0 && free && (!inProse || len(s.lists) == 0 && !isWrappedProse(s.body)) {
			add(s, 0, len(s.body))
			continue
		}
		for _, l := range s.lists {
			// An adventure's bullets are credits and notes, unless it says that they are rolled on.
			if free && (!l.bulleted || !isAdventure || s.announcesTable(l)) || !free && !s.isSheet && s.holdsTable(l) {
				add(s, l.start, l.end)
			}
		}
	}
	return blocks, spans
}

func (s *section) isListed(i int) bool {
	_, found := slices.BinarySearchFunc(s.lists, i, func(l list, i int) int {
		switch {
		case l.end <= i:
			return -1
		case l.start > i:
			return 1
		}
		return 0
	})
	return found
}

// hasProse is true of a section with sentences that are no list's rows.
func (s *section) hasProse() bool {
	if len(s.lists) == 0 && len(s.body) != 1 {
		return isWrappedProse(s.body)
	}
	for i, l := range s.body {
		if !s.isListed(i) && endsSentence(l.Text) && !source.DigitAt(l.Text, 0) {
			return true
		}
	}
	return false
}

// isWrappedProse tells paragraphs from a plain list, which has a row on each line.
func isWrappedProse(lines []source.Line) bool {
	const longestRow = 300
	const shortestWrapped = 50
	prose := 0
	for i, l := range lines {
		if len(l.Text) > longestRow || i > 0 && len(lines[i-1].Text) > shortestWrapped && startsLower(l.Text) && !endsSentence(lines[i-1].Text) {
			prose++
		}
	}
	return prose*3 > len(lines) && slices.ContainsFunc(lines, func(l source.Line) bool { return endsSentence(l.Text) })
}
