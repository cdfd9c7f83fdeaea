// Package table reads random tables from lists, Markdown tables and spreadsheets.
package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"oddbot/content/source"
	"oddbot/rules/words"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

const errNoRows odd.Refusal = "A table needs at least two rows. Put one on each line, or semicolons between them: “1-3 Rats; 4-6 Fog”."

// Read reads the random tables in a list, a Markdown table or a spreadsheet. One with no title takes name.
func Read(name, text string) ([]dice.Table, error) {
	raw, err := source.SplitLines(text)
	if err != nil {
		return nil, err
	}
	lines, err := tableLines(raw)
	if err != nil {
		return nil, err
	}
	return buildTables(name, splitTables(lines))
}

func buildTables(name string, drafts []tableDraft) ([]dice.Table, error) {
	drafts = slices.DeleteFunc(drafts, func(d tableDraft) bool { return len(d.rows) == 0 || !d.numbered && len(d.rows) == 1 })
	if len(drafts) == 0 {
		return nil, errNoRows
	} else if len(drafts) > source.MaxEntries {
		return nil, odd.Refuse("That has more than %d tables. Split it into smaller files.", source.MaxEntries)
	}
	name = words.Clip(words.OneLine(name), odd.MaxName)
	tables := make([]dice.Table, len(drafts))
	byName := map[string]int{}
	var faults []error
	for i := range drafts {
		d := &drafts[i]
		if first, _ := cutTitleDie(d.rows[0].Text); !d.numbered && len(d.head) == 0 && len(d.rows) > 2 && name != "" && words.Fold(first) == words.Fold(name) && !source.IsDie(d.rows[0].Text) {
			d.head, d.rows = d.rows[:1], d.rows[1:]
		}
		title, column, die := readTableHead(d.head)
		if len(drafts) > 1 {
			title = cmp.Or(title, column)
		}
		t, err := d.table(cmp.Or(title, name, column), die)
		if _, taken := byName[words.Fold(t.Name)]; taken {
			err = odd.Refusal("An earlier table has this name too. Put a title of its own above each.")
		}
		tables[i], byName[words.Fold(t.Name)] = t, i
		faults = append(append(faults, d.faults...), d.locate(t.Name, err))
	}
	loops := dice.CheckLoops(tables, func(name string) (dice.Table, bool) {
		i, ok := byName[words.Fold(name)]
		return tables[i], ok
	})
	for _, loop := range odd.Faults(loops) {
		if at, ok := errors.AsType[dice.RowError](loop); ok {
			faults = append(faults, drafts[byName[words.Fold(at.Table)]].locate(at.Table, loop))
		}
	}
	return source.JoinFaults(tables, faults)
}

// locate gives each fault the line of its row, or else the table's first.
func (d *tableDraft) locate(name string, err error) error {
	var faults []error
	for _, fault := range odd.Faults(err) {
		at, _ := errors.AsType[dice.RowError](fault)
		faults = append(faults, source.FaultAt(d.rows[min(at.Row, len(d.rows)-1)].Number, name, fault))
	}
	return errors.Join(faults...)
}

// table sorts the draft's rows, so that an index into the table's rows is one into the draft's.
func (d *tableDraft) table(name string, die dice.Formula) (dice.Table, error) {
	t := dice.Table{Name: name, Dice: die}
	// Markdown lets every item of a list be numbered 1.
	allOnes := len(d.rows) > 2 && !slices.ContainsFunc(d.rows, func(l tableLine) bool { return l.span.To != 1 })
	var err error
	if d.numbered && !allOnes {
		t.Dice, err = d.settleSpans(die)
	} else {
		t.Dice, err = d.numberRows(die)
	}
	for _, l := range d.rows {
		t.Rows = append(t.Rows, dice.Row{From: l.span.From, To: l.span.To, Text: l.result})
	}
	if err != nil {
		return t, err
	}
	if words.Fold(name) == "" {
		return t, odd.Refusal("This table has no name. Put a title on the line above it.")
	}
	return t, t.Validate()
}

// numberRows shares out the totals of the die among rows that have no numbers.
func (d *tableDraft) numberRows(die dice.Formula) (dice.Formula, error) {
	if die == "" {
		for i := range d.rows {
			d.rows[i].span = source.Span{From: i + 1, To: i + 1}
		}
		return dice.Die(len(d.rows)).Formula(), nil
	}
	totals := totalsOf(die)
	if len(totals) != len(d.rows) {
		return die, odd.Refuse("It has %d rows, which do not fit %s. Number the rows, or take the die out of the title.", len(d.rows), die)
	}
	for i, total := range totals {
		d.rows[i].span = source.Span{From: total, To: total}
	}
	return die, nil
}

// settleSpans puts numbered rows in order, and finds the dice that they imply if none were named.
func (d *tableDraft) settleSpans(die dice.Formula) (dice.Formula, error) {
	if n := len(d.rows); n > 1 && d.rows[n-1].span.To == 0 && d.rows[n-2].span.To == 9 {
		d.rows[n-1].span.From, d.rows[n-1].span.To = 10, 10
	}
	slices.SortStableFunc(d.rows, func(a, b tableLine) int { return a.span.From - b.span.From })
	first, last := &d.rows[0].span, &d.rows[len(d.rows)-1].span
	if first.From == 0 && (die == "" || die == dice.Die(last.To+1).Formula()) {
		return dice.Parse(fmt.Sprintf("d%d-1", last.To+1))
	}
	if die == "" && !first.AndDown {
		die = inferDice(first.From, max(last.From, last.To))
	}
	if die == "" {
		return "", odd.Refuse("Its rows run from %d to %d, and I can't tell which dice roll that. Start at 1, or name the dice above the rows, as in “2d6”.", first.From, last.To)
	}
	least, most := die.Range()
	if first.AndDown {
		first.From = min(least, first.To)
	}
	if last.AndUp {
		last.To = max(most, last.From)
	}
	return die, nil
}

// inferDice gives the usual dice for rows from low to high, if there are any.
func inferDice(low, high int) dice.Formula {
	switch {
	case low == 1 || low == 11 && high == 66:
		return dice.Die(high).Formula()
	case low >= 2 && low <= 4 && high%low == 0 && slices.Contains([]dice.Die{dice.D4, dice.D6, dice.D8, dice.D10, dice.D12, dice.D20}, dice.Die(high/low)):
		return dice.Formula(fmt.Sprintf("%dd%d", low, high/low))
	}
	return ""
}
