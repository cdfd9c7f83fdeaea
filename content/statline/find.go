package statline

import (
	"maps"
	"slices"
	"strings"

	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// Found is a creature among the lines of a document, or what is wrong with one.
type Found struct {
	Reading
	Err         error
	Line        int // that of its stats
	First, Last int // the lines that tell of it
}

// Find reads the creatures in some lines. Those that are about none come first.
func Find(lines []source.Line) []Found {
	if !slices.ContainsFunc(lines, HasStats) {
		return nil
	}
	return readEach(splitEntries(statLines(lines)))
}

// FindAmid is Find for a place's text, where a creature's lines end with its paragraph and the bullets under that.
func FindAmid(lines []source.Line) []Found {
	if !slices.ContainsFunc(lines, HasStats) {
		return nil
	}
	var entries []statEntry
	for _, e := range splitEntries(statLines(lines)) {
		if e.first == len(e.lines) {
			continue
		}
		stats := e.lines[e.first]
		end := slices.IndexFunc(e.lines[e.first+1:], func(l statLine) bool {
			return !l.hasStats() && (l.AfterBlank && l.Depth == 0 || stats.Bullet && l.Bullet && l.Depth <= stats.Depth)
		})
		if end >= 0 {
			e.lines = e.lines[:e.first+1+end]
		}
		entries = append(entries, e)
	}
	return readEach(entries)
}

func readEach(entries []statEntry) []Found {
	found := make([]Found, len(entries))
	for i, e := range entries {
		f := &found[i]
		f.Reading, f.Err = readEntry(e)
		f.First = e.lines[0].Number
		f.Last = max(e.lines[len(e.lines)-1].Number, e.lines[len(e.lines)-1].last)
		f.Line = f.First
		if e.first < len(e.lines) {
			f.Line = e.lines[e.first].Number
		}
	}
	return found
}

// HasStats tells a line that gives a creature's numbers, or the labels above them, from one that mentions a number.
func HasStats(line source.Line) bool {
	if !mentionsStat(line.Text) {
		return false
	}
	if strings.ContainsAny(line.Text, "0123456789") {
		l := newStatLine(line)
		return l.hasStats()
	}
	return areLabels(splitColumns(line.Text))
}

// labelWords is the words that labels are made of.
var labelWords = source.SetOfWords(strings.Join(slices.Collect(maps.Keys(statLabels)), " "))

// mentionsStat is a quick test that spares most prose from being taken apart.
func mentionsStat(text string) bool { return labelWords.LastIn(text) != "" }

// ListsMeetings is true of a plain list of things to meet, of which some have stats or are counted with dice.
func ListsMeetings(marked []source.Line) bool {
	if len(marked) < 2 || slices.ContainsFunc(marked, func(l source.Line) bool { return l.Bold != "" || l.Bullet != marked[0].Bullet }) {
		return false
	}
	if !slices.ContainsFunc(marked, HasStats) {
		return false
	}
	lines := statLines(marked)
	entries := splitEntries(lines)
	rolled := func(l statLine) bool { return l.givesHP() && source.IsDie(string(l.count)) }
	nameless := func(l statLine) bool { return l.hasStats() && len(l.lead()) == 0 }
	return len(entries) > 0 && !slices.ContainsFunc(lines, nameless) && (slices.ContainsFunc(lines, rolled) || isMixedList(lines, entries))
}

// IsPartHeading is true of a heading within a stat block, such as "Stats", "Attacks" or "Warband scale".
func IsPartHeading(title string) bool {
	title = strings.ToLower(strings.Trim(title, ": "))
	return fieldHeadings[title] || strings.HasSuffix(title, " scale")
}

// Count reads "d6", "3" or "three" as a number of creatures. Any other word, or one, gives nothing.
func Count(word string) dice.Formula {
	count, worded := countWords[word]
	if !worded && (source.DigitAt(word, 0) || source.IsDie(word)) {
		count, _ = dice.Parse(word)
	}
	if check.Dice("", count, 1, odd.MaxGroup) != nil {
		return ""
	}
	return count
}

// GivesHP is true of the line of a stat block that has its HP.
func GivesHP(line source.Line) bool {
	if !mentionsStat(line.Text) {
		return false
	}
	l := newStatLine(line)
	return l.hasStats() && l.givesHP()
}
