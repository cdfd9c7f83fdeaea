package statline

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/words"
)

// bestiarySheet is a spreadsheet or a Markdown table with a creature on each row.
type bestiarySheet struct {
	lines     []string
	separator rune
}

var nameHeadings = source.SetOfWords("name monster creature foe enemy npc beast")

func findBestiarySheet(lines []string) (bestiarySheet, bool) {
	for _, line := range lines {
		if strings.HasSuffix(line, ".") || !mentionsStat(line) && !strings.Contains(strings.ToLower(line), "stat") {
			continue
		}
		for _, separator := range source.CellSeparators {
			if strings.ContainsRune(line, separator) && isBestiaryHeader(strings.Split(line, string(separator))) && !areLabels(splitColumns(line)) {
				return bestiarySheet{lines, separator}, true
			}
		}
	}
	return bestiarySheet{}, false
}

func isBestiaryHeader(cells []string) bool {
	const mostColumns = 100
	stats, named := 0, false
	for _, cell := range cells[:min(len(cells), mostColumns)] {
		if name := strings.ToLower(strings.Trim(cell, "\"* \t")); source.DigitAt(name, 0) || strings.ContainsAny(name, "0123456789") && len(findPairs(name, tokenise(name))) > 0 {
			return false
		}
		name := source.ColumnName(cell)
		named = named || nameHeadings[name]
		if statLabels[name] != "" || name == "stats" || name == "stat line" {
			stats++
		}
	}
	return stats > 1 || stats == 1 && named
}

func (s bestiarySheet) read() ([]Reading, error) {
	found, err := s.readRows()
	if err != nil {
		return nil, err
	}
	return allOrNothing(found)
}

func (s bestiarySheet) readRows() ([]Found, error) {
	rows, err := source.SheetRows(s.lines, s.separator)
	if err != nil {
		return nil, err
	}
	var found []Found
	var header source.SheetRow
	var title string
	for i, row := range rows {
		switch {
		case isBestiaryHeader(row.Cells):
			header = row
		case header.Cells == nil || s.isCaption(rows, i):
			title = source.Unemphasised(source.MarkedLine(row.Cell(0)).Text)
		case len(found) == source.MaxEntries:
			return nil, errManyMonsters
		default:
			reading, err := readSheetRow(header, row, title)
			title = ""
			found = append(found, Found{Reading: reading, Err: err, Line: row.Line, First: header.Line, Last: row.Line})
		}
	}
	if len(found) == 0 {
		return nil, check.Refusal("That has a header row and no creatures under it.")
	}
	return found, nil
}

// FindInSheet reads a spreadsheet or a Markdown table of creatures. It finds nothing in any other text, or in a sheet
// that is rolled on.
func FindInSheet(raw []string) ([]Found, error) {
	sheet, ok := findBestiarySheet(raw)
	if !ok || sheet.isRolled() || !slices.ContainsFunc(sheet.lines, sheet.headsHP) {
		return nil, nil
	}
	return sheet.readRows()
}

// headsHP tells the header of a bestiary from that of a price list with a column for Armour.
func (s bestiarySheet) headsHP(line string) bool {
	return slices.ContainsFunc(strings.Split(line, string(s.separator)), func(cell string) bool {
		name := source.ColumnName(cell)
		return statLabels[name] == statHP || statLabels[name] == statSTR || strings.HasPrefix(name, "stat")
	})
}

// isCaption is true of words that stand apart from the rows: a title, a heading or a footnote.
func (s bestiarySheet) isCaption(rows []source.SheetRow, i int) bool {
	row := rows[i]
	if i+1 == len(rows) && words.Fold(row.Cell(0)) == "total" {
		return true
	} else if s.separator == '|' {
		return !strings.Contains(s.lines[row.Line-1], "|")
	}
	return len(row.Cells) == 1 && (row.AfterBlank && i+1 == len(rows) || i+1 < len(rows) && isBestiaryHeader(rows[i+1].Cells))
}

// nameColumn is the column headed as the name, or else the first that has no other use, or -1.
func nameColumn(header source.SheetRow) int {
	if i := slices.IndexFunc(header.Cells, func(cell string) bool { return source.ColumnName(cell) == "name" }); i >= 0 {
		return i
	}
	if i := slices.IndexFunc(header.Cells, func(cell string) bool {
		return slices.ContainsFunc(strings.Fields(source.ColumnName(cell)), nameHeadings.Has)
	}); i >= 0 {
		return i
	}
	if first := source.ColumnName(header.Cell(0)); statLabels[first] == "" && !fieldHeadings[first] {
		return 0
	}
	return -1
}

// readSheetRow puts each cell through the stat-line grammar, with its column's heading as the label.
// Where no column holds names, the title above names the row.
func readSheetRow(header, row source.SheetRow, title string) (Reading, error) {
	r := statReader{stats: map[stat]statPair{}}
	named := nameColumn(header)
	r.Monster.Name = source.Unemphasised(row.Cell(named))
	if named < 0 {
		r.Monster.Name = title
	}
	if r.Monster.Name == "" {
		r.refuse("This row has no name. Give it one in a column headed Name.")
	}
	var weapon string // an attack's name, waiting for the die in the next column
	for i, cell := range row.Cells {
		cell = source.Unemphasised(cell)
		heading := source.ColumnName(header.Cell(i))
		kind, _, _ := strings.Cut(heading, " ")
		switch {
		case i == named, i == 0 && heading == "" && source.IsSpan(cell), words.Fold(cell) == "", words.Fold(cell) == "none", words.Fold(cell) == "n a":
		case statLabels[heading] != "":
			r.readStatCell(heading, cell)
		case kind == "critical":
			r.critical = cell
		case driveWords[kind]:
			r.Monster.Drive = cell
		case kind == "looks" || kind == "appearance":
			r.Monster.Looks = words.Clip(cell, check.MaxText)
		case attackHeadings[kind] && damageAt(tokenise(cell)) < 0 && isDamageColumn(header.Cell(i+1)) && words.Fold(row.Cell(i+1)) != "":
			weapon = cell
		case weapon != "":
			if strings.Trim(cell, "0123456789") == "" {
				cell += " damage"
			}
			r.readCell("attack: " + weapon + " (" + cell + ")")
			weapon = ""
		case attackHeadings[kind] || gearHeadings[kind]:
			r.readCell(kind + ": " + cell)
		case kind == "stats" || kind == "stat" || i >= len(header.Cells):
			r.readCell(cell)
		case kind == "" || kind == "notes" || kind == "description" || kind == "lore":
			r.note(cell)
		default:
			r.note(source.Unemphasised(header.Cell(i)) + ": " + cell)
		}
	}
	reading, err := r.finish()
	if errors.Is(err, ErrNoHP) && len(check.Faults(err)) == 1 {
		err = check.Refusal("This row has no HP.")
	}
	return reading, err
}

func isDamageColumn(heading string) bool {
	words := strings.Fields(source.ColumnName(heading))
	return slices.ContainsFunc(words, func(word string) bool { return damageWords[word] || word == "die" || word == "dice" })
}

func (r *statReader) readCell(text string) {
	l := newStatLine(source.Line{Text: text})
	if l.hasStats() {
		r.readStats(&l, l.lead())
	} else {
		r.readFields(&l, l.tokens, true)
	}
	r.Monster.Drive = cmp.Or(l.drive, r.Monster.Drive)
	r.critical = cmp.Or(l.critical, r.critical)
}

func (r *statReader) readStatCell(label, cell string) {
	// A spreadsheet may save 12 as 12.0.
	if point := strings.IndexAny(cell, ".,"); point > 0 && len(cell)-point <= len(".00") && strings.Trim(cell[point+1:], "0") == "" {
		cell = cell[:point]
	}
	ts := tokenise(strings.TrimPrefix(cell, "+"))
	p := statPair{stat: statLabels[label], label: label, value: ts.at(0)}
	switch next := ts.at(1); {
	case !p.value.isValue() || p.stat == statArmour && p.value.kind == diceToken,
		next.kind != edgeToken && next.kind != openToken && (statLabels[next.text] != p.stat || len(ts) > 2):
		p.doubt = check.Refuse("%s must be a number, not “%s”.", p.stat, words.Clip(cell, check.MaxName))
		p.value.kind = vagueToken
	case next.kind == openToken:
		r.note(string(p.stat) + " " + cell)
	}
	r.take(p)
}
