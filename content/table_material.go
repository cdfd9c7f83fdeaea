package content

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// ReadMaterial reads a file that holds either stat blocks or random tables. A table with no title takes name.
func ReadMaterial(name, text string) (monsters []Reading, tables []dice.Table, err error) {
	raw, err := splitLines(text)
	if err != nil {
		return nil, nil, err
	}
	if isStructured(text) {
		return nil, nil, errNeither
	}
	if sheet, ok := findBestiarySheet(raw); ok && !sheet.isRolled() {
		monsters, err = sheet.read()
		return monsters, nil, err
	}
	lines, err := tableLines(raw)
	if err != nil {
		return nil, nil, err
	}
	drafts := splitTables(lines)
	stats := statLines(raw)
	if entries := splitEntries(stats); isBestiary(entries, drafts) && !isMixedList(stats, entries) {
		monsters, err = readEntries(entries)
		return monsters, nil, err
	}
	// One line is a table only if it is numbered, since any sentence may hold a semicolon.
	if len(drafts) == 0 || lines[0].number == lines[len(lines)-1].number && !drafts[0].numbered {
		return nil, nil, errNeither
	}
	tables, err = buildTables(name, drafts)
	return nil, tables, err
}

const errNeither odd.Refusal = "That is neither stat blocks nor a random table. Give creatures like “Rat: 2hp, bite (d4)”, " +
	"a table with one row on each line, or a pack in a .toml file."

var tomlKey = regexp.MustCompile(`(?m)^name = "`)

// isStructured is true of JSON, TOML, XML, RTF, PDF and binary data, whose lines would pass for a plain list.
func isStructured(text string) bool {
	start := strings.Join(strings.Fields(text[:min(len(text), 100)]), "")
	return json.Valid([]byte(text)) || tomlKey.MatchString(text) || slices.ContainsFunc([]string{`{"`, `[{`, `{\rtf`, "<?", "<!D", "<!d", "<html", "%PDF"}, func(mark string) bool { return strings.HasPrefix(start, mark) }) ||
		strings.ContainsFunc(text, func(r rune) bool { return r < '\t' || r > '\r' && r < '\x1a' })
}

// isRolled is true of a sheet of creatures whose first column is a die.
func (s bestiarySheet) isRolled() bool {
	return slices.ContainsFunc(s.lines, func(line string) bool {
		cells := strings.Split(strings.TrimLeft(line, "| "), string(s.separator))
		return (isDie(columnName(cells[0])) || columnName(cells[0]) == "roll") && isBestiaryHeader(cells[1:])
	})
}

// isBestiary tells creatures, numbered or not, from a table whose rows have stats.
func isBestiary(entries []statEntry, drafts []tableDraft) bool {
	rows, counted := 0, 0
	for _, d := range drafts {
		_, _, die := readTableHead(d.head)
		if d.numbered && (die != "" || slices.ContainsFunc(d.rows, func(l tableLine) bool { return l.span.to > l.span.from && !startsWithStat(l.text) })) {
			return false
		}
		for _, l := range d.rows {
			if isDie(l.result) && !startsWithStat(l.result) && strings.Contains(strings.ToLower(l.result), "hp") || d.numbered && isDie(l.result) {
				counted++
			}
			if d.numbered {
				rows++
			}
		}
	}
	withStats := 0
	for _, e := range entries {
		if e.first < len(e.lines) {
			withStats++
		}
	}
	return withStats > 0 && counted == 0 && withStats*4 >= rows*3
}

// isMixedList is true of a plain list in which a few rows have stats, and the rest are other things to meet.
func isMixedList(lines []statLine, entries []statEntry) bool {
	others := 0
	for i := range lines {
		if l := &lines[i]; l.bullet == entries[0].lines[0].bullet && !l.heading && l.titleRank() > noTitle {
			others++
		}
	}
	return others > len(entries) && !slices.ContainsFunc(entries, func(e statEntry) bool { return e.title >= 0 && e.first < len(e.lines) })
}

func startsWithStat(text string) bool {
	pairs := findPairs(text, tokenise(text))
	return len(pairs) > 0 && pairs[0].first == 0
}
