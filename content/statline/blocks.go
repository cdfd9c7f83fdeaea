package statline

import (
	"slices"

	"oddbot/content/source"
	"oddbot/rules/check"
)

var errManyMonsters = check.Refuse("That has more than %d creatures. Split it into smaller files.", source.MaxEntries)

// ReadBlocks reads several creatures: one a line, in blocks, or as the rows of a spreadsheet or a Markdown table.
// Only a creature that is alone may lack a name.
func ReadBlocks(text string) ([]Reading, error) {
	raw, err := source.SplitLines(text)
	if err != nil {
		return nil, err
	}
	if sheet, ok := findBestiarySheet(raw); ok {
		return sheet.read()
	}
	return readEntries(splitEntries(statLines(source.MarkedLines(raw))))
}

func readEntries(entries []statEntry) ([]Reading, error) {
	if len(entries) == 0 {
		return nil, ErrNoHP
	} else if len(entries) > source.MaxEntries {
		return nil, errManyMonsters
	}
	return allOrNothing(readEach(entries))
}

// ErrNoName is for stats that cannot be told from others.
const ErrNoName check.Refusal = "These stats have no name. Put one before them, or on the line above."

func allOrNothing(found []Found) ([]Reading, error) {
	var readings []Reading
	var faults []error
	for _, f := range found {
		if f.Err == nil && f.Monster.Name == "" && len(found) > 1 {
			f.Err = ErrNoName
		}
		readings = append(readings, f.Reading)
		faults = append(faults, source.FaultAt(f.Line, f.Monster.Name, f.Err))
	}
	return source.JoinFaults(readings, faults)
}

// entryStart is where a creature begins, and where its stats do, among all the lines.
type entryStart struct{ start, first int }

func splitEntries(lines []statLine) []statEntry {
	starts := findStarts(lines)
	dropTitle(lines, starts)
	// Where nearly every line is a creature, one that is not stands out.
	oneALine := len(starts) > 3 && len(lines)-starts[0].start < len(starts)*5/4+1
	var entries []statEntry
	for i, s := range starts {
		end := len(lines)
		if i+1 < len(starts) {
			end = starts[i+1].start
		}
		e := statEntry{lines: lines[s.start:end], title: -1, first: s.first - s.start}
		if e.first > 0 {
			e.title = 0
		}
		entries = append(entries, e.withoutStrays(len(starts) > 1, oneALine, i+1 == len(starts))...)
	}
	return entries
}

func findStarts(lines []statLine) (starts []entryStart) {
	given := map[stat]bool{}
	free := 0 // the first line after the latest stats
	for i := range lines {
		l := &lines[i]
		if !l.hasStats() || len(starts) > 0 && given[statHP] && l.isNoteOn(&lines[starts[len(starts)-1].first]) {
			continue
		}
		title := findTitle(lines[free:i])
		titled := title >= 0 && lines[free+title].titleRank() >= leadingTitle
		if len(starts) > 0 && title >= 0 && free+title == i-1 && lines[i-1].titleRank() == capitalTitle && !l.Bullet {
			titled = starts[len(starts)-1].start < starts[len(starts)-1].first
		}
		if given[statHP] && !titled && l.isSentence() {
			continue
		}
		name, _ := l.ownName(titled || title >= 0 && (free == 0 || lines[free+title].titleRank() >= capitalTitle))
		repeats := slices.ContainsFunc(l.pairs, func(p statPair) bool { return given[p.stat] })
		if len(starts) == 0 || titled || repeats || name != "" && (l.givesHP() && given[statHP] || len(l.pairs) > 1 || source.StartsUpper(name)) {
			start := i
			if name == "" && title >= 0 {
				start = free + title
			}
			starts = append(starts, entryStart{start, i})
			clear(given)
		}
		for _, p := range l.pairs {
			given[p.stat] = true
		}
		free = i + 1
	}
	return starts
}

// isNoteOn is true of a bullet under a creature that speaks of other numbers without naming a new creature.
func (l *statLine) isNoteOn(first *statLine) bool {
	lead := l.lead()
	return l.Bullet && !first.Bullet && len(lead) > 0 && (!l.givesHP() || !isShortPhrase(lead))
}

// dropTitle keeps a document's title from naming its first creature, by the pattern that the second one sets.
func dropTitle(lines []statLine, starts []entryStart) {
	if len(starts) < 2 || starts[0].start > 0 || starts[0].first <= starts[1].first-starts[1].start {
		return
	}
	second := &lines[starts[1].start]
	title := 1 + findTitle(lines[1:starts[0].first])
	if l := &lines[title]; (l.Heading || !second.Heading) && l.titleRank() >= min(second.titleRank(), capitalTitle) {
		starts[0].start = title
	}
}

// withoutStrays splits off what follows a creature and is not about it: a section's heading, which is dropped, or
// a creature with no stats at all, which must be reported and not taken for more attacks.
func (e statEntry) withoutStrays(several, oneALine, last bool) []statEntry {
	entries := []statEntry{e}
	own := &e.lines[0]
	for i, end := len(e.lines)-1, len(e.lines); i > e.first; i-- {
		l := &e.lines[i]
		rank := l.titleRank()
		armed := i+1 < end && e.lines[i+1].isKit()
		sibling := l.Heading == own.Heading && l.Level == own.Level && l.Bullet == own.Bullet && l.listed == own.listed
		switch {
		case l.hasStats():
			return entries
		case sibling && e.title >= 0 && rank >= leadingTitle && (armed || l.Heading && i+1 < end && !last),
			sibling && e.title < 0 && several && (l.listed || l.namesItsAttacks() || oneALine && l.startsLike(own)):
			entries = slices.Insert(entries, 1, statEntry{lines: e.lines[i:end], title: 0, first: end - i})
		case !l.Heading || rank == noTitle || i+1 < end && (armed || e.lines[i+1].Bullet):
			continue
		}
		entries[0].lines = e.lines[:i]
		end = i
	}
	return entries
}

// namesItsAttacks is true of "Mole: claws (d6)", and false of "Claws: d6".
func (l *statLine) namesItsAttacks() bool {
	name, rest := l.cutName(l.tokens)
	if name == "" || rest.at(0).kind != colonToken && rest.at(0).kind != stopToken {
		return false
	}
	fields := splitFields(rest)
	return len(fields) > 0 && fields[0].isAttack() && len(fields[0].all) > 1 && !damageWords[rest.at(2).text]
}

// startsLike is true if both lines open with a name, and the same mark after it.
func (l *statLine) startsLike(other *statLine) bool {
	name, rest := l.cutName(l.tokens)
	_, otherRest := other.cutName(other.tokens)
	return name != "" && rest.at(1).kind == wordToken && rest[0].text == otherRest.at(0).text
}
