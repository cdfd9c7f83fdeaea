package dice

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

func listOf(name string, texts ...string) Table {
	t := Table{Name: name, Dice: Die(len(texts)).Formula()}
	for i, text := range texts {
		t.Rows = append(t.Rows, Row{i + 1, i + 1, text})
	}
	return t
}

func among(tables ...Table) func(string) (Table, bool) {
	return func(name string) (Table, bool) {
		for _, t := range tables {
			if strings.EqualFold(t.Name, name) {
				return t, true
			}
		}
		return Table{}, false
	}
}

func TestTableFaults(t *testing.T) {
	for _, c := range []struct {
		dice Formula
		rows []Row
		want string
	}{
		{"d6", []Row{{1, 2, "a"}, {5, 6, "b"}}, "There is a gap: no row covers 3-4 on d6."},
		{"d6", []Row{{1, 5, "a"}}, "There is a gap: no row covers 6 on d6."},
		{"d6", []Row{{1, 4, "a"}, {4, 6, "b"}}, "Row 4-6 overlaps"},
		{"2d6", []Row{{1, 12, "a"}}, "Row 1-12 is out of reach of 2d6, which rolls 2 to 12."},
		{"d66", []Row{{11, 16, "a"}, {17, 20, "b"}, {21, 66, "c"}}, "Row 17-20 is out of reach"},
		{"d66", []Row{{11, 15, "a"}, {21, 66, "b"}}, "There is a gap: no row covers 16 on d66."},
		{"d6", []Row{{1, 6, " "}}, "Row 1-6 has no result."},
		{"d6", nil, "A table has 1 to"},
		{"d6!", []Row{{1, 6, "a"}}, "A table is rolled on plain dice"},
		{"d1000×1000+d1000", []Row{{1001, 1001000, "a"}}, "A table is rolled on plain dice"},
		{"d666", []Row{{111, 166, "a"}, {221, 666, "b"}}, "There is a gap: no row covers 211-216 on d666."},
		{"", []Row{{0, 0, "a"}}, "A table is rolled on plain dice"},
	} {
		err := Table{Name: "t", Dice: c.dice, Rows: c.rows}.Validate()
		if err == nil || !strings.HasPrefix(err.Error(), c.want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s %v: got %v, want only %q", c.dice, c.rows, err, c.want)
		}
	}
}

func TestATableKeepsTheCurveOfItsDice(t *testing.T) {
	for _, c := range []struct {
		table Table
		want  float64
	}{
		{Table{Name: "bell", Dice: "2d6", Rows: []Row{{2, 6, "a"}, {7, 7, "hit"}, {8, 12, "b"}}}, 1. / 6},
		{Table{Name: "digits", Dice: "d66", Rows: []Row{{11, 15, "a"}, {16, 21, "hit"}, {22, 66, "b"}}}, 2. / 36},
		{Table{Name: "66 rows", Dice: "d66", Rows: []Row{{1, 7, "hit"}, {8, 66, "a"}}}, 7. / 66},
		{Table{Name: "44 rows from 0", Dice: "d44-1", Rows: []Row{{0, 6, "hit"}, {7, 43, "a"}}}, 7. / 44},
		{Table{Name: "d4 digits", Dice: "d44", Rows: []Row{{11, 21, "hit"}, {22, 44, "a"}}}, 5. / 16},
		{Table{Name: "two dice", Dice: "d2×10+d3", Rows: []Row{{11, 22, "a"}, {23, 23, "hit"}}}, 1. / 6},
	} {
		chances, _ := Chances(func(r Roller) string { _, row := c.table.Roll(r); return row.Text })
		if err := c.table.Validate(); err != nil || math.Abs(chances["hit"]-c.want) > 1e-9 {
			t.Errorf("%s: got %v, %v, want %v", c.table.Name, chances, err, c.want)
		}
	}
}

func TestADrawRollsAmountsAndKeepsDamage(t *testing.T) {
	highest := loaded(func(d Die) int { return int(d) })
	for text, want := range map[string]string{
		"d4 rats":                                    "4 rats",
		"2D6+1 Looters and d4 dogs":                  "13 Looters and 4 dogs",
		"A flock of d8!":                             "A flock of 8!",
		"3d6×10 shillings, d20p":                     "180 shillings, 20p",
		"A purse (d6 coins)":                         "A purse (6 coins)",
		"d4 rats (2hp, bite d6) chase d6 cats":       "4 rats (2hp, bite d6) chase 6 cats",
		"Wolf, 3hp, d6 bite, lame for d4 days":       "Wolf, 3hp, d6 bite, lame for 4 days",
		"Rat: bite (d6)":                             "",
		"Darts: d6 damage, or d4 DEX, or take d8.":   "",
		"Ghast, 2d6hp, axe d6":                       "",
		"A sword (d8 slashing)":                      "",
		"Roll d6 twice":                              "",
		"d4 rats with [Loot] and [[d6]] fleas":       "4 rats with 8 keys and 6 fleas",
		"[[/r 2d4]] tinkers, {2d6} geese, {Loot}":    "8 tinkers, 12 geese, 8 keys",
		"d4 [loot]":                                  "4 8 keys",
		"[sic] [d6 omens] [loot](https://a.example)": "",
	} {
		if want == "" {
			want = text
		}
		drawn, err := listOf("t", "other", text).Draw(highest, among(listOf("loot", "a comb", "d8 keys")))
		if err != nil || drawn.Text != want || drawn.Roll.Total != 2 {
			t.Errorf("%q: got %+v, %v, want %q", text, drawn, err, want)
		}
	}
}

func TestADrawIsBounded(t *testing.T) {
	loop, wide, leaf := listOf("loop", "[loop][loop]"), listOf("wide", strings.Repeat("[leaf]", MaxDraws)), listOf("leaf", "x")
	for _, table := range []Table{loop, wide} {
		if _, err := table.Draw(Seeded(1), among(loop, leaf)); err == nil || !strings.Contains(err.Error(), "too many") {
			t.Errorf("%s: got %v", table.Name, err)
		}
	}
}

func TestEachLoopIsNamed(t *testing.T) {
	stored := among(listOf("Old", "[new]"), listOf("Leaf", "x"))
	err := CheckLoops([]Table{listOf("New", "[leaf]", "[old]"), listOf("Self", "[self]"), listOf("Fine", "[leaf] [leaf] [unknown]")}, stored)
	const want = "Row 1 makes a loop: New → Old → New. Take out one of those references.\nRow 1 makes a loop: Self → Self. Take out one of those references."
	if fmt.Sprint(err) != want {
		t.Errorf("got %v", err)
	}
}

func TestAModifierMovesTheRollAndStopsAtTheEnds(t *testing.T) {
	mood := listOf("mood", "foul", "flat", "fair", "giddy")
	mood.Dice = "d3"
	if mood.Validate() == nil {
		t.Error("a row that nothing reaches was taken")
	}
	mood.Modified = true
	for modifier, want := range map[int]string{0: "d3 2 flat", 2: "d3+2 4 giddy", 9: "d3+9 11 giddy", -5: "d3-5 -3 foul"} {
		drawn, err := mood.DrawSeveral(Scripted(2, 2), nil, 2, modifier)
		if err != nil || mood.Validate() != nil || len(drawn) != 2 {
			t.Fatal(drawn, err, mood.Validate())
		}
		if got := fmt.Sprint(drawn[1].Roll.Formula, " ", drawn[1].Roll.Total, " ", drawn[1].Text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestARowCanCallForMoreRolls(t *testing.T) {
	for row, want := range map[string]string{
		"Roll twice":                          " → Fog; Rats",
		"**Roll twice** and combine.":         " → Fog; Rats",
		"Roll 2 more times, ignoring this":    " → Fog; Rats",
		"Roll twice on this table.":           " → Fog; Rats",
		"Roll three times":                    " → Fog; Rats; Fog",
		"Reroll":                              " → Fog",
		"Bells, and roll again.":              " → Fog",
		"Roll twice for each Save":            "",
		"Roll twice and keep the worse.":      "",
		"Roll twice on the table in the book": "",
	} {
		drawn, err := listOf("t", "Rats", "Fog", row).Draw(Scripted(3, 3, 2, 1, 2), nil)
		if err != nil || drawn.Text != row+want {
			t.Errorf("%q: got %q, %v", row, drawn.Text, err)
		}
	}
	drawn, err := listOf("t", "Roll twice on [gems].").Draw(Scripted(1, 2, 1), among(listOf("Gems", "Jet", "Opal")))
	if err != nil || drawn.Text != "Opal; Jet." {
		t.Errorf("got %q, %v", drawn.Text, err)
	}
	if _, err := listOf("t", "Roll twice").Draw(Seeded(1), nil); err == nil {
		t.Error("a table of nothing but “Roll twice” gave a result")
	}
}

func TestADrawIsBoundedInLength(t *testing.T) {
	long := listOf("long", strings.Repeat("x", MaxRowText))
	if _, err := listOf("wide", strings.Repeat("[long]", 90)).Draw(Seeded(1), among(long)); !strings.Contains(fmt.Sprint(err), "characters") {
		t.Errorf("nested: got %v", err)
	}
	if _, err := long.DrawSeveral(Seeded(1), nil, 6, 0); !strings.Contains(fmt.Sprint(err), "characters") {
		t.Errorf("several: got %v", err)
	}
}
