package dice

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Limits on a random table. Lengths are in characters.
const (
	MaxRows      = 10_000
	MaxRowText   = 2000
	MaxTableName = 80
)

// Table is a random table: each total of its dice falls on one row. Its rows rise.
type Table struct {
	Name string  `json:"name"`
	Dice Formula `json:"dice"`
	Rows []Row   `json:"rows"`
}

// Row is the result for the totals From to To.
type Row struct {
	From int    `json:"from"`
	To   int    `json:"to"`
	Text string `json:"text"`
}

// Span is the row's numbers as a table prints them: "4" or "1-3".
func (r Row) Span() string {
	if r.From == r.To {
		return strconv.Itoa(r.From)
	}
	return fmt.Sprintf("%d-%d", r.From, r.To)
}

// RowError is a fault at one row, which lets a reader name the line that the row came from.
type RowError struct {
	Table string
	Row   int // an index into Rows
	Cause Error
}

func (e RowError) Error() string { return string(e.Cause) }

func (e RowError) Unwrap() error { return e.Cause }

func (t Table) fault(row int, format string, args ...any) error {
	return RowError{t.Name, row, Error(fmt.Sprintf(format, args...))}
}

// Validate reports every fault that it finds. A Table that passes has a row for whatever it rolls.
func (t Table) Validate() error {
	var faults []error
	if strings.TrimSpace(t.Name) == "" || utf8.RuneCountInString(t.Name) > MaxTableName {
		faults = append(faults, Error(fmt.Sprintf("A table needs a name of up to %d characters.", MaxTableName)))
	}
	switch {
	case len(t.Rows) == 0 || len(t.Rows) > MaxRows:
		faults = append(faults, Error(fmt.Sprintf("A table has 1 to %d rows, not %d.", MaxRows, len(t.Rows))))
	case t.Dice.Largest() == 0 || t.Dice != d66.Formula() && slices.ContainsFunc(t.Dice.terms(), term.skipsTotals):
		faults = append(faults, Error("A table is rolled on plain dice, such as d20, 2d6, d6+1 or d66."))
	default:
		faults = append(faults, t.checkRows()...)
	}
	return errors.Join(faults...)
}

func (t term) skipsTotals() bool {
	return t.explodes || slices.Contains(t.dice, d66) || len(t.dice) > 0 && t.times != 1 && t.times != -1
}

func (t Table) checkRows() (faults []error) {
	least, most := t.bounds()
	next := least // the lowest total that has no row yet
	for i, row := range t.Rows {
		if strings.TrimSpace(row.Text) == "" {
			faults = append(faults, t.fault(i, "Row %s has no result.", row.Span()))
		} else if utf8.RuneCountInString(row.Text) > MaxRowText {
			faults = append(faults, t.fault(i, "Row %s is longer than %d characters.", row.Span(), MaxRowText))
		}
		switch {
		case row.From > row.To:
			faults = append(faults, t.fault(i, "Row %s runs backwards. Put the lower number first.", row.Span()))
			continue
		case row.From < least || row.To > most || t.totalFrom(row.From) > row.To:
			faults = append(faults, t.fault(i, "Row %s is out of reach of %s, which rolls %s.", row.Span(), t.Dice, t.reach()))
		case t.totalFrom(row.From) < next:
			faults = append(faults, t.fault(i, "Row %s overlaps an earlier row. Give each number one row, in rising order.", row.Span()))
		}
		if row.From > next && next <= most {
			faults = append(faults, t.gap(i, next, min(row.From-1, most)))
		}
		next = max(next, t.totalFrom(min(row.To, most)+1))
	}
	if next <= most {
		faults = append(faults, t.gap(len(t.Rows)-1, next, most))
	}
	return faults
}

func (t Table) gap(row, from, to int) error {
	if t.byDigits() && (to%10 == 0 || to%10 > 6) {
		to = (to-1)/10*10 + 6
	}
	return t.fault(row, "There is a gap: no row covers %s on %s.", Row{From: from, To: to}.Span(), t.Dice)
}

// sixtySixSided is true of a list that happens to have 66 rows, where "d66" cannot mean tens and units.
func (t Table) sixtySixSided() bool {
	return t.Dice == d66.Formula() && len(t.Rows) > 0 && t.Rows[0].From == 1
}

func (t Table) byDigits() bool { return t.Dice == d66.Formula() && !t.sixtySixSided() }

func (t Table) bounds() (least, most int) {
	if t.sixtySixSided() {
		return 1, int(d66)
	}
	return t.Dice.Range()
}

func (t Table) reach() string {
	if t.byDigits() {
		return "11-16, 21-26 and so on to 66"
	}
	least, most := t.bounds()
	return fmt.Sprintf("%d to %d", least, most)
}

// totalFrom is the first total from n upwards that the dice do not skip.
func (t Table) totalFrom(n int) int {
	if t.byDigits() && (n%10 == 0 || n%10 > 6) {
		return (n+3)/10*10 + 1
	}
	return n
}

// Roll rolls on a valid table, and gives the row as it is written.
func (t Table) Roll(r Roller) (Result, Row) {
	var roll Result
	if t.sixtySixSided() {
		face := r.Roll(d66)
		roll = Result{Formula: t.Dice, Total: face, Faces: []Face{{Value: face}}}
	} else {
		roll = t.Dice.Roll(r)
	}
	i, _ := slices.BinarySearchFunc(t.Rows, roll.Total, func(row Row, total int) int { return row.To - total })
	return roll, t.Rows[i]
}
