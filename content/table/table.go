// Package table reads random tables from lists, Markdown tables and spreadsheets.
package table

import (
	"errors"
	"slices"
	"strings"

	"oddbot/content/giveway"
	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/dice"
)

// Block is a list, a grid or some plain lines of a document.
type Block struct {
	Headings []string // above it, outermost first
	Intro    string   // the paragraph just above it
	Line     int      // of the file, on which Text starts
	Text     string   // as it is written
	InProse  bool     // the file has prose too, so a list must show that it is a table
}

// Found is a table, with where it was found.
type Found struct {
	dice.Table
	Line  int
	Block int
	Doubt string // what its referee should check
}

// Unread is something that did not become a table.
type Unread struct {
	Line  int
	Block int
	Title string
	Why   string
	Prose bool // it is no table at all, rather than a faulty one
}

const (
	errNoRows  check.Refusal = "A table needs at least two rows. Put one on each line, or semicolons between them: “1-3 Rats; 4-6 Fog”."
	errSeveral check.Refusal = "Its rows hold several tables. Give each a [[table]] of its own."
)

// ReadBlocks reads all the blocks of one file, whose tables may name each other. One with no title takes name.
func ReadBlocks(name string, blocks []Block) ([]Found, []Unread) {
	var r reading
	for i, b := range giveway.All(blocks) {
		r.addBlock(i, b)
	}
	r.build(name)
	slices.SortStableFunc(r.unread, func(a, b Unread) int { return a.Line - b.Line })
	return r.found, r.unread
}

// Read reads text that should hold nothing but tables, and refuses it whole if one is faulty.
func Read(name, text string) ([]dice.Table, error) {
	var r reading
	r.addBlock(0, Block{Line: 1, Text: text})
	return r.whole(name)
}

// ReadNamed reads one table, and gives it the name whatever its title. Any columns that are rolled apart follow it.
func ReadNamed(name, text string) ([]dice.Table, error) {
	r := reading{given: true}
	r.addBlock(0, Block{Line: 1, Text: text})
	if len(r.drafts) > 1 {
		return nil, errSeveral
	}
	return r.whole(name)
}

// Write gives rows that ReadNamed makes the same table of.
func Write(t dice.Table) string {
	var b strings.Builder
	b.WriteString(string(t.Dice))
	if t.Modified {
		b.WriteString(" + modifier")
	}
	for _, row := range t.Rows {
		b.WriteString("\n" + row.Span() + ": " + row.Text)
	}
	return b.String() + "\n"
}

func (r *reading) whole(name string) ([]dice.Table, error) {
	r.build(name)
	var faults []error
	for _, u := range r.unread {
		switch {
		case u.Prose:
		case strings.HasPrefix(u.Why, "Line "):
			faults = append(faults, check.Refusal(u.Why))
		default:
			faults = append(faults, source.FaultAt(u.Line, u.Title, check.Refusal(u.Why)))
		}
	}
	var tables []dice.Table
	for _, f := range r.found {
		tables = append(tables, f.Table)
	}
	if len(tables)+len(faults) == 0 {
		return nil, errNoRows
	}
	return source.JoinFaults(tables, faults)
}

// lineFault is what is wrong at one line.
type lineFault struct {
	line  int
	cause error
}

func (f lineFault) Error() string { return f.cause.Error() }

// refuse lists each fault in err at its own line, or else at the one in u.
func (r *reading) refuse(u Unread, err error) {
	for _, fault := range check.Faults(err) {
		one := u
		one.Why = fault.Error()
		if at, ok := errors.AsType[lineFault](fault); ok {
			one.Line = at.line
		}
		r.unread = append(r.unread, one)
	}
}
