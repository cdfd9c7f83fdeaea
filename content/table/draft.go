package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/words"
)

// draft is one table's lines: the words above it, and its rows.
type draft struct {
	above []line
	head
	rows     []line
	numbered bool
	faults   []error
	footnote int // the line of any words below it that were left out

	block  int
	anchor string
	name   string
}

// dropTitleRow takes the first line of a plain list for its title, if it is the file's name.
func (d *draft) dropTitleRow(fileName string) {
	first := d.rows[0].Text
	if d.numbered || len(d.above) > 0 || len(d.rows) < 3 || fileName == "" || source.IsDie(first) {
		return
	}
	if title, die := cutTitleDie(first); words.Fold(title) == words.Fold(fileName) {
		d.head = head{title: title, die: die}
		d.rows = d.rows[1:]
	}
}

// doubt speaks of a spreadsheet with no row numbers, whose first line may be a header.
func (d *draft) doubt() string {
	if d.numbered || len(d.above) > 0 || !areCells(d.rows) {
		return ""
	}
	return "I took “" + words.Clip(d.rows[0].Text, check.MaxName) + "” for a result. If it is a header, delete it or put a # and a space before it."
}

// tables gives the draft's table, and after it one for each column that can be rolled apart.
func (d *draft) tables(taken names, anchors map[string]string) ([]dice.Table, error) {
	t, err := d.table(anchors)
	if err != nil || len(d.faults) > 0 {
		return nil, errors.Join(append(d.faults, err)...)
	}
	return d.withColumns(t, taken, anchors), nil
}

// table sorts the draft's rows, so that an index into the table's rows is one into the draft's.
func (d *draft) table(anchors map[string]string) (dice.Table, error) {
	if words.Fold(d.name) == "" {
		return dice.Table{}, check.Refusal("This table has no name. Put a title on the line above it.")
	}
	t := dice.Table{Name: d.name}
	var err error
	if d.hasOwnNumbers() {
		t.Dice, err = d.settleSpans()
	} else {
		t.Dice, err = d.numberRows()
	}
	if err != nil {
		return t, err
	}
	for _, l := range d.rows {
		t.Rows = append(t.Rows, dice.Row{From: l.span.From, To: l.span.To, Text: rowText(l.result, anchors)})
	}
	least, most := t.Dice.Range()
	first, last := d.rows[0].span, d.rows[len(d.rows)-1].span
	t.Modified = (first.From < least || last.To > most) && (d.modified || first.AndDown || last.AndUp)
	return t, d.locate(t.Validate())
}

// hasOwnNumbers is false of a Markdown list in which every item is numbered 1.
func (d *draft) hasOwnNumbers() bool {
	return d.numbered && (len(d.rows) < 3 || slices.ContainsFunc(d.rows, func(l line) bool { return l.span.To != 1 }))
}

// locate gives each fault the line of its row, or else the table's first.
func (d *draft) locate(err error) error {
	var faults []error
	for _, fault := range check.Faults(err) {
		at, _ := errors.AsType[dice.RowError](fault)
		faults = append(faults, lineFault{d.rows[min(at.Row, len(d.rows)-1)].Number, fault})
	}
	return errors.Join(faults...)
}

// numberRows shares out the totals of the die among rows that have no numbers.
func (d *draft) numberRows() (dice.Formula, error) {
	if die, ok := d.weighChances(); ok {
		return die, nil
	}
	die := cmp.Or(d.die, d.hint)
	totals := die.Totals()
	if len(totals) != len(d.rows) && d.die != "" && d.die != dice.Die(len(d.rows)).Formula() {
		return die, check.Refuse("It has %d rows, which do not fit %s. Number the rows, or take the die out of the title.", len(d.rows), die)
	}
	fits := len(totals) == len(d.rows)
	for i := range d.rows {
		total := i + 1
		if fits {
			total = totals[i]
		}
		d.rows[i].span = source.Span{From: total, To: total}
	}
	if !fits {
		die = dice.Die(len(d.rows)).Formula()
	}
	return die, nil
}

// settleSpans puts numbered rows in order, and finds their dice.
func (d *draft) settleSpans() (dice.Formula, error) {
	if n := len(d.rows); n > 1 && d.rows[n-1].span.To == 0 && d.rows[n-2].span.To == 9 {
		d.rows[n-1].span = source.Span{From: 10, To: 10}
	}
	slices.SortStableFunc(d.rows, func(a, b line) int { return a.span.From - b.span.From })
	first, last := &d.rows[0].span, &d.rows[len(d.rows)-1].span
	die := d.diceFor(*first, *last)
	if die == "" {
		return "", check.Refuse("Its rows run from %d to %d, and I can't tell which dice roll that. Start at 1, or name the dice above the rows, as in “2d6”.", first.From, last.To)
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

// diceFor takes the dice that are named, unless the rows' own numbers plainly say otherwise.
func (d *draft) diceFor(first, last source.Span) dice.Formula {
	low, high := first.From, max(last.From, last.To)
	named := cmp.Or(d.die, d.hint)
	least, most := named.Range()
	implied := impliedDice(low, high)
	switch {
	case first.AndDown:
		return named
	case named == "":
		return implied
	case least == low && most == high, d.modified, last.AndUp, implied == "":
		return named
	case low == 0 && most == high+1, // percentile dice read from 00
		low == 11 || low == 111,                           // "2d6", for tens and units
		d.die == "" && isUsualDie(int(implied.Largest())): // a sentence may name a die for something else
		return implied
	}
	return named
}

func isUsualDie(sides int) bool { return slices.Contains([]int{4, 6, 8, 10, 12, 20, 100}, sides) }

// impliedDice gives the usual dice for rows from low to high, if there are any.
func impliedDice(low, high int) dice.Formula {
	var text string
	switch tens, units := high/10, high%10; {
	case low == 1:
		text = fmt.Sprintf("d%d", high)
	case low < 1:
		text = fmt.Sprintf("d%d%d", high-low+1, low-1)
	case low <= 4 && high%low == 0 && isUsualDie(high/low):
		text = fmt.Sprintf("%dd%d", low, high/low)
	case high > low && high <= dice.MaxRows && startsAt(dice.Die(high).Formula(), low):
		text = fmt.Sprintf("d%d", high)
	case low == 11 && tens >= 2 && tens <= 9 && units >= 2:
		text = fmt.Sprintf("d%d×10+d%d", tens, units)
	}
	f, _ := dice.Parse(text) // nothing, where no case held
	return f
}

func startsAt(f dice.Formula, low int) bool {
	least, _ := f.Range()
	return least == low
}
