package table

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"oddbot/content/giveway"
	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/words"
)

// reading is the work on one file.
type reading struct {
	given  bool // the table's name is not to be taken from its title
	drafts []draft
	found  []Found
	unread []Unread
}

var (
	// anchorLine names the block above it, in Obsidian.
	anchorLine = regexp.MustCompile(`^\s*\^([\w-]+)\s*$`)
	// calloutMark opens a quotation that has a title.
	calloutMark = regexp.MustCompile(`^> ?\[!\w+\][-+]?`)
)

func (r *reading) addBlock(index int, b Block) {
	where := Unread{Line: b.Line, Block: index}
	if len(b.Headings) > 0 {
		where.Title = b.Headings[len(b.Headings)-1]
	}
	drafts, err := b.drafts()
	if err != nil {
		r.refuse(where, err)
		return
	}
	if len(drafts) == 0 {
		r.passOver(where, "It is not a list of results.")
	}
	for _, d := range drafts {
		d.block = index
		where = Unread{Line: d.rows[0].Number, Block: index, Title: d.title}
		switch last := len(r.drafts) - 1; {
		case last >= 0 && r.drafts[last].runsOnInto(d):
			r.drafts[last].rows = append(r.drafts[last].rows, d.rows...)
			r.drafts[last].faults = append(r.drafts[last].faults, d.faults...)
		case !r.given && d.isAdvice(b.InProse):
			r.passOver(where, "It reads as notes, not as a table. To roll on it, put its die in its heading.")
		default:
			r.drafts = append(r.drafts, d)
		}
		if d.footnote > 0 {
			where.Line = d.footnote
			r.passOver(where, "It stands apart from the rows above it.")
		}
	}
}

func (r *reading) passOver(u Unread, why string) {
	u.Why = why
	u.Prose = true
	r.unread = append(r.unread, u)
}

func (b Block) drafts() ([]draft, error) {
	raw, err := source.SplitLines(b.Text)
	if err != nil {
		return nil, err
	}
	var anchors []source.Line
	for i, text := range raw {
		if match := anchorLine.FindStringSubmatch(text); match != nil {
			anchors = append(anchors, source.Line{Number: b.Line + i, Text: match[1]})
			raw[i] = ""
		} else if quoted := strings.TrimLeft(text, "> "); strings.HasPrefix(quoted, "|") {
			raw[i] = quoted
		} else {
			raw[i] = calloutMark.ReplaceAllString(text, "######")
		}
	}
	lines, err := readLines(raw, b.Line-1)
	if err != nil {
		return nil, err
	}
	var above []line
	for i, heading := range b.Headings {
		above = append(above, line{Line: source.Line{Text: heading, Heading: true, Level: i - len(b.Headings)}})
	}
	if b.Intro != "" {
		above = append(above, line{Line: source.Line{Text: words.OneLine(b.Intro)}})
	}
	drafts := split(above, lines)
	for _, anchor := range anchors {
		next, _ := slices.BinarySearchFunc(drafts, anchor.Number, func(d draft, n int) int { return d.rows[0].Number - n })
		if next > 0 {
			drafts[next-1].anchor = anchor.Text
		}
	}
	return drafts, nil
}

// runsOnInto is true of a table whose numbers go on after a break.
func (d draft) runsOnInto(next draft) bool {
	return d.numbered && next.numbered && next.block-d.block <= 1 && next.rows[0].span.From == d.rows[len(d.rows)-1].span.To+1 &&
		(next.die == "" || next.die == d.die)
}

// build names the drafts, and makes tables of them.
func (r *reading) build(fileName string) {
	if len(r.drafts) > source.MaxEntries {
		first := r.drafts[source.MaxEntries]
		r.refuse(Unread{Line: first.rows[0].Number, Block: first.block},
			check.Refuse("That has more than %d tables. Put those from here on in another file.", source.MaxEntries))
		r.drafts = r.drafts[:source.MaxEntries]
	}
	taken := r.name(words.Clip(words.OneLine(fileName), check.MaxName))
	anchors := map[string]string{}
	for _, d := range r.drafts {
		if d.anchor != "" {
			anchors[d.anchor] = d.name
		}
	}
	origins := map[string]*draft{}
	for i := range giveway.All(r.drafts) {
		d := &r.drafts[i]
		tables, err := d.tables(taken, anchors)
		if err != nil {
			r.refuse(Unread{Line: d.rows[0].Number, Block: d.block, Title: d.name}, err)
			continue
		}
		for _, t := range tables {
			origins[t.Name] = d
			r.found = append(r.found, Found{Table: t, Line: d.rows[0].Number, Block: d.block, Doubt: d.doubt()})
		}
	}
	r.dropLoops(origins)
}

// names is the names in use, folded, with how often each was asked for.
type names map[string]int

// claim numbers a name that is in use.
func (n names) claim(name string) string {
	name = words.Clip(name, dice.MaxTableName)
	wanted, free := words.Fold(name), name
	for n[words.Fold(free)] > 0 {
		n[wanted]++
		free = fmt.Sprint(words.Clip(name, dice.MaxTableName-6), " ", n[wanted])
	}
	n[words.Fold(free)]++
	return free
}

// name tells tables with one title apart: by their columns, else by the headings above, else by number.
func (r *reading) name(fileName string) names {
	for i := range r.drafts {
		d := &r.drafts[i]
		d.dropTitleRow(fileName)
		switch {
		case r.given:
			d.name = fileName
		case len(r.drafts) > 1:
			d.name = cmp.Or(d.title, d.column, fileName)
		default:
			d.name = cmp.Or(d.title, fileName, d.column)
		}
	}
	r.qualify(func(d draft) (string, string) { return d.name, d.column })
	r.qualify(func(d draft) (string, string) { return d.parent, d.name })
	taken := names{}
	for i := range r.drafts {
		r.drafts[i].name = taken.claim(r.drafts[i].name)
	}
	return taken
}

// qualify gives a name in two parts to each table that shares its name, wherever that tells some of them apart.
func (r *reading) qualify(parts func(draft) (string, string)) {
	longer := make([]string, len(r.drafts))
	before, after := names{}, names{}
	for i, d := range r.drafts {
		longer[i] = d.name
		if first, second := parts(d); first != "" && second != "" && words.Fold(first) != words.Fold(second) {
			longer[i] = joinName(first, second)
		}
		before[words.Fold(d.name)]++
		after[words.Fold(longer[i])]++
	}
	for i, d := range r.drafts {
		if after[words.Fold(longer[i])] < before[words.Fold(d.name)] {
			r.drafts[i].name = longer[i]
		}
	}
}

var noBrackets = strings.NewReplacer("[", "(", "]", ")", "{", "(", "}", ")")

// joinName makes a name that a row can hold in square brackets.
func joinName(first, second string) string {
	second = words.Clip(second, dice.MaxTableName/2)
	return noBrackets.Replace(words.Clip(first, dice.MaxTableName-len([]rune(second))-2) + ": " + second)
}

// dropLoops leaves out one table of each loop.
func (r *reading) dropLoops(origins map[string]*draft) {
	var tables []dice.Table
	byName := map[string]dice.Table{}
	for _, f := range r.found {
		tables = append(tables, f.Table)
		byName[words.Fold(f.Name)] = f.Table
	}
	loops := dice.CheckLoops(tables, func(name string) (dice.Table, bool) {
		t, ok := byName[words.Fold(name)]
		return t, ok
	})
	looped := map[string]bool{}
	for _, loop := range check.Faults(loops) {
		if at, ok := errors.AsType[dice.RowError](loop); ok && !looped[at.Table] {
			d := origins[at.Table]
			looped[at.Table] = true
			r.refuse(Unread{Block: d.block, Title: at.Table}, d.locate(loop))
		}
	}
	r.found = slices.DeleteFunc(r.found, func(f Found) bool { return looped[f.Name] })
}
