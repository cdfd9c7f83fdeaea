package foreign

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/words"
)

// rollTable is a Foundry RollTable, in the keys of any version.
type rollTable struct {
	Name        string
	Formula     string
	Replacement *bool
	Results     []rollResult
}

type rollResult struct {
	Text, Name, Description                      string
	Collection, DocumentCollection, DocumentUUID string
	Range                                        []int
	Weight                                       float64
}

func (f *File) note(format string, args ...any) {
	f.Notes = append(f.Notes, fmt.Sprintf(format, args...))
}

func (f *File) addRollTable(fileName string, value json.RawMessage) {
	var read rollTable
	err := json.Unmarshal(value, &read)
	if err != nil && read.Formula != "" {
		f.note("That looks like a Foundry RollTable, but some of its values are not what I expect. Export it again.")
		return
	} else if err != nil || !slices.ContainsFunc(read.Results, rollResult.isRolled) {
		f.note("%v", refuse(formatJSON))
		return
	}
	t := dice.Table{Name: f.freeName(cmp.Or(plain(read.Name), plain(fileName), "Table"))}
	t.Rows = f.rows(t.Name, read.Results)
	t.Dice, _ = dice.Parse(read.Formula) // dice that can't be read fit no rows
	if t.Validate() != nil {
		renumber(&t)
		if read.Formula != "" {
			f.note("“%s” is rolled on %s, because its rows do not fit “%s”.", t.Name, t.Dice, words.Clip(read.Formula, check.MaxName))
		}
	}
	if err := t.Validate(); err != nil {
		f.note("“%s” was left out. %v", t.Name, check.Faults(err)[0])
		return
	}
	if read.Replacement != nil && !*read.Replacement {
		f.note("In Foundry each result of “%s” comes up only once. Here it can come up again.", t.Name)
	}
	f.Tables = append(f.Tables, t)
}

func (r rollResult) isRolled() bool { return len(r.Range) == 2 || r.Weight > 0 }

// freeName numbers a name that an earlier table has.
func (f *File) freeName(name string) string {
	const roomForNumber = 5
	name = words.Clip(name, dice.MaxTableName-roomForNumber)
	if slices.ContainsFunc(f.Tables, func(t dice.Table) bool { return strings.EqualFold(t.Name, name) }) {
		return fmt.Sprint(name, " ", len(f.Tables)+1)
	}
	return name
}

// rows puts results in order. Foundry draws all those that share a range, so they make one row.
func (f *File) rows(table string, results []rollResult) (rows []dice.Row) {
	next := 1
	for _, r := range results {
		row := dice.Row{From: next, To: next + int(min(max(r.Weight, 1), dice.MaxNumber)) - 1, Text: r.words()}
		if len(r.Range) == 2 {
			row.From = min(max(r.Range[0], -dice.MaxNumber), dice.MaxNumber)
			row.To = min(max(r.Range[1], row.From), dice.MaxNumber)
		}
		next = row.To + 1
		rows = append(rows, row)
	}
	slices.SortStableFunc(rows, func(a, b dice.Row) int { return a.From - b.From })
	var joined []dice.Row
	cut := 0
	for i := 0; i < len(rows); {
		row := rows[i]
		var texts []string
		for ; i < len(rows) && rows[i].From == row.From && rows[i].To == row.To; i++ {
			texts = append(texts, rows[i].Text)
		}
		whole := strings.Join(texts, "; ")
		row.Text = words.Clip(whole, dice.MaxRowText)
		if row.Text != whole {
			cut++
		}
		joined = append(joined, row)
	}
	if cut > 0 {
		f.note("“%s” had %s cut to %d characters.", table, words.Count(cut, "row"), dice.MaxRowText)
	}
	return joined
}

func (r rollResult) words() string {
	name, description := plain(cmp.Or(r.Text, r.Name)), plain(r.Description)
	switch {
	case name != "" && strings.Contains(r.Collection+r.DocumentCollection+r.DocumentUUID, "RollTable"):
		return "[" + name + "]"
	case name != "" && description != "" && name != description:
		return name + ": " + description
	}
	return cmp.Or(name, description, "(blank)")
}

// renumber rolls one die over the rows, each as wide as it was.
func renumber(t *dice.Table) {
	last := 0
	for i, row := range t.Rows {
		t.Rows[i].From = last + 1
		last += row.To - row.From + 1
		t.Rows[i].To = last
	}
	t.Dice, _ = dice.Parse(dice.Die(last).String()) // Validate refuses a table with no dice
}

// dropLoops leaves out the tables that would draw on themselves for ever.
func (f *File) dropLoops() {
	looped := map[string]bool{}
	for _, loop := range check.Faults(dice.CheckLoops(f.Tables, nil)) {
		if at, ok := errors.AsType[dice.RowError](loop); ok && !looped[at.Table] {
			looped[at.Table] = true
			f.note("“%s” was left out. %v", at.Table, loop)
		}
	}
	f.Tables = slices.DeleteFunc(f.Tables, func(t dice.Table) bool { return looped[t.Name] })
}

var (
	inlineTag    = regexp.MustCompile(`(?i)</?(a|b|i|u|em|strong|span)\b[^<>]*>`)
	otherTag     = regexp.MustCompile(`</?[a-zA-Z][^<>]*>`)
	tableLink    = regexp.MustCompile(`@(?:RollTable\[[^\[\]]*|\w+\[[^\[\]]*RollTable[^\[\]]*)\]\{([^{}]*)\}`)
	documentLink = regexp.MustCompile(`@\w+\[[^\[\]]*\]\{([^{}]*)\}`)
	labelledRoll = regexp.MustCompile(`\]\]\{[^{}]*\}`)
)

// plain takes off HTML, and gives a link to a Foundry document as its words.
func plain(text string) string {
	if strings.ContainsAny(text, "<{") {
		text = otherTag.ReplaceAllString(inlineTag.ReplaceAllString(text, ""), " ")
		text = documentLink.ReplaceAllString(tableLink.ReplaceAllString(text, "[$1]"), "$1")
		text = labelledRoll.ReplaceAllStringFunc(text, func(roll string) string { return "]]" + unitOf(roll) })
	}
	return words.OneLine(html.UnescapeString(text))
}

// unitOf keeps the words of an inline roll's label, as in "[[/r 2d4]]{2d4 days}".
func unitOf(label string) string {
	_, rest, _ := dice.Cut(strings.Trim(label, "]{}"))
	return " " + rest
}
