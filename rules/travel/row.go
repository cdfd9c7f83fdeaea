package travel

import (
	"errors"

	"oddbot/rules/check"
	"oddbot/rules/odd"
)

// Row is a referee's own event, which takes the place of some rows of one mode's table.
type Row struct {
	Name   string      `json:"name" toml:"name"`
	By     Mode        `json:"by" toml:"by"`
	Rows   []int       `json:"rows" toml:"rows"` // faces of the d20
	Text   string      `json:"text,omitempty" toml:"text"`
	Effect *odd.Effect `json:"effect,omitempty" toml:"effect"` // falls on each character
	Foes   []odd.Group `json:"foes,omitempty" toml:"foes"`
	Table  string      `json:"table,omitempty" toml:"table"` // a random table to draw from instead
}

// Rows is how many rows an event table has.
const Rows = 20

// Validate checks a Row.
func (r Row) Validate() error {
	err := errors.Join(check.Name(r.Name), check.OneOf("by", r.By, Modes...),
		odd.Encounter{Text: r.Text, Foes: r.Foes}.Validate(), check.Length("table", r.Table, check.MaxName))
	if r.By == "" || len(r.Rows) == 0 {
		err = errors.Join(err, check.Refusal(`An event needs a mode and the rows that it replaces, such as by = "overland" and rows = [3, 7].`))
	}
	written := r.Text != "" || r.Effect != nil || len(r.Foes) > 0
	if written == (r.Table != "") {
		err = errors.Join(err, check.Refusal("An event has either its own text, effect and foes, or a table to draw from."))
	}
	for _, row := range r.Rows {
		err = errors.Join(err, check.Within("A row", row, 1, Rows))
	}
	if r.Effect != nil {
		err = errors.Join(err, check.In("effect", r.Effect.Validate()))
	}
	return err
}
