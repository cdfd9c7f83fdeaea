package document

import (
	"fmt"

	"oddbot/rules/check"
	"oddbot/rules/words"
)

// Remark tells the referee of some lines that were not read, or that may have been misread.
type Remark struct {
	Kind        RemarkKind
	First, Last int // lines, if they are known
	Title       string
	Text        string
}

// RemarkKind is how much a Remark matters.
type RemarkKind int

// The kinds of Remark, gravest first.
const (
	Fault RemarkKind = iota // it looked like a creature or a table, and could not be read
	Doubt                   // it was read, and should be checked
	Prose                   // there was nothing to make of it
)

func (r Remark) String() string {
	where := fmt.Sprint("Line ", r.First)
	if r.Last > r.First {
		where = fmt.Sprintf("Lines %d–%d", r.First, r.Last)
	}
	switch {
	case r.First == 0:
		return r.Text
	case r.Title == "":
		return where + ": " + r.Text
	}
	return where + ", " + words.Clip(r.Title, check.MaxName) + ": " + r.Text
}
