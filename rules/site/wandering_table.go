package site

import (
	"slices"
	"strings"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/words"
)

// Subtable is a table that a wandering table's rows name in square brackets.
type Subtable struct {
	Name string `json:"name"`
	Wanderers
}

// Roll gives an encounter, with all that its row draws on or rolls again for.
func (w Wanderers) Roll(r dice.Roller) Encounter {
	d := wandering{roller: r, subtables: w.Subtables}
	return d.draw(w)
}

type wandering struct {
	roller    dice.Roller
	subtables []Subtable
	rolls     int
}

// maxWanderingRolls stops a table that does nothing but lead on.
const maxWanderingRolls = 30

func (d *wandering) draw(w Wanderers) Encounter {
	row := d.row(w)
	line, parts := d.follow(row)
	for again := dice.RollsAgain(row.Line()); again > 0 && d.rolls < maxWanderingRolls; {
		if next := d.row(w); dice.RollsAgain(next.Line()) == 0 {
			more, moreParts := d.follow(next)
			line += "; " + more
			parts = append(parts, moreParts...)
			again--
		}
	}
	if len(parts) == 1 {
		return row
	}
	var whole Encounter
	for _, part := range parts {
		whole.Foes = append(whole.Foes, part.Foes...)
		whole.Sign = strings.TrimSpace(whole.Sign + " " + part.Sign)
	}
	line = words.Clip(line, check.MaxText)
	whole.Sign = words.Clip(whole.Sign, check.MaxText)
	// An order to roll again is not for reading out, and nor is the whole if a part is not.
	if dice.RollsAgain(row.Line()) > 0 || slices.ContainsFunc(parts, func(e Encounter) bool { return e.Referee != "" }) {
		whole.Referee = line
	} else {
		whole.Text = line
	}
	return whole
}

// follow draws on the tables that a row names. The row itself is the first of the parts.
func (d *wandering) follow(row Encounter) (line string, parts []Encounter) {
	parts = []Encounter{row}
	line = dice.ReplaceReferences(row.Line(), func(name string) (string, bool) {
		i := slices.IndexFunc(d.subtables, func(t Subtable) bool { return t.Name == name })
		if i < 0 || d.rolls >= maxWanderingRolls {
			return "", false
		}
		drawn := d.draw(d.subtables[i].Wanderers)
		parts = append(parts, drawn)
		return drawn.Line(), true
	})
	return line, parts
}

func (d *wandering) row(w Wanderers) Encounter {
	d.rolls++
	if len(w.Encounters) == 0 {
		return Encounter{}
	} else if w.Dice == "" {
		return dice.Pick(d.roller, w.Encounters)
	}
	table := dice.Table{Dice: w.Dice}
	for _, e := range w.Encounters {
		table.Rows = append(table.Rows, dice.Row{From: e.From, To: e.To})
	}
	_, row := table.Roll(d.roller)
	return w.Encounters[max(slices.Index(table.Rows, row), 0)]
}
