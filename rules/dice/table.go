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
	// Modified allows rows past the ends of the dice, which only a modifier reaches.
	Modified bool `json:"modified,omitempty"`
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
	if r.From < 0 {
		return fmt.Sprintf("%d to %d", r.From, r.To)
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
	if len(t.Rows) == 0 || len(t.Rows) > MaxRows {
		faults = append(faults, Error(fmt.Sprintf("A table has 1 to %d rows, not %d.", MaxRows, len(t.Rows))))
	} else {
		faults = append(faults, t.checkRows()...)
	}
	return errors.Join(faults...)
}

func (t Table) checkRows() (faults []error) {
	totals, ok := t.totals()
	if !ok {
		return []error{Error("A table is rolled on plain dice, such as d20, 2d6, d6+1 or d66.")}
	}
	if t.Modified && totals.only == nil {
		totals.least = min(totals.least, t.Rows[0].From)
		totals.most = max(totals.most, t.Rows[len(t.Rows)-1].To)
	}
	next := totals.least // the lowest total that has no row yet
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
		case row.From < totals.least || row.To > totals.most || totals.from(row.From) > row.To:
			faults = append(faults, t.fault(i, "Row %s is out of reach of %s, which rolls %s.", row.Span(), t.Dice, totals))
		case totals.from(row.From) < next:
			faults = append(faults, t.fault(i, "Row %s overlaps an earlier row. Give each number one row, in rising order.", row.Span()))
		}
		if row.From > next && next <= totals.most {
			faults = append(faults, t.gap(i, next, totals.upTo(row.From-1)))
		}
		next = max(next, totals.from(min(row.To, totals.most)+1))
	}
	if next <= totals.most {
		faults = append(faults, t.gap(len(t.Rows)-1, next, totals.most))
	}
	return faults
}

func (t Table) gap(row, from, to int) error {
	return t.fault(row, "There is a gap: no row covers %s on %s.", Row{From: from, To: to}.Span(), t.Dice)
}

// sum is the table's dice. A list that happens to have 66 rows starts below 11, where "d66" cannot mean tens and units.
func (t Table) sum() sum {
	plain := t.Dice.sum()
	for _, term := range plain {
		term.factors[0].plain = true
	}
	if least, _ := plain.bounds(1); len(t.Rows) > 0 && t.Rows[0].From <= least {
		return plain
	}
	return t.Dice.sum()
}

func (t Table) totals() (span, bool) { return t.sum().totals() }

// Roll rolls on a valid table, and gives the row as it is written.
func (t Table) Roll(r Roller) (Result, Row) { return t.rollWith(r, 0) }

// rollWith adds a modifier. A total past either end of the table takes the row at that end.
func (t Table) rollWith(r Roller, modifier int) (Result, Row) {
	roll := t.sum().result(t.Dice, r)
	if modifier != 0 {
		roll.Formula += Formula(fmt.Sprintf("%+d", modifier))
		roll.Total += modifier
	}
	i, _ := slices.BinarySearchFunc(t.Rows, roll.Total, func(row Row, total int) int { return row.To - total })
	return roll, t.Rows[min(i, len(t.Rows)-1)]
}
