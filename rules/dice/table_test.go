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
		{"d6×10", []Row{{10, 60, "a"}}, "A table is rolled on plain dice"},
		{"", []Row{{0, 0, "a"}}, "A table is rolled on plain dice"},
	} {
		err := Table{"t", c.dice, c.rows}.Validate()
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
		{Table{"bell", "2d6", []Row{{2, 6, "a"}, {7, 7, "hit"}, {8, 12, "b"}}}, 1. / 6},
		{Table{"digits", "d66", []Row{{11, 15, "a"}, {16, 21, "hit"}, {22, 66, "b"}}}, 2. / 36},
		{Table{"66 rows", "d66", []Row{{1, 7, "hit"}, {8, 66, "a"}}}, 7. / 66},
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
