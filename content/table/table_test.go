package table

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"oddbot/content/source"
	"oddbot/rules/dice"
)

func summariseTables(tables []dice.Table) string {
	var all []string
	for _, t := range tables {
		text := fmt.Sprintf("%s %s:", t.Name, t.Dice)
		for _, row := range t.Rows {
			text += fmt.Sprintf(" %s=%s", row.Span(), row.Text)
		}
		all = append(all, text)
	}
	return strings.Join(all, " || ")
}

const (
	ratsAndFog = "d6: 1-3=Rats 4-6=Fog"
	threeRows  = "d3: 1=Rats 2=Fog 3=Bells"
)

var tableForms = []struct{ text, want string }{
	// Numbered lists.
	{"1-3 Rats\n4-6 Fog", "file " + ratsAndFog},
	{"1 – 3: Rats\n\n4—6. Fog\n", "file " + ratsAndFog},
	{"1 to 3 Rats\n4 to 6 - Fog", "file " + ratsAndFog},
	{"- **1-3** Rats\n- **4-6:** Fog", "file " + ratsAndFog},
	{"1, 2, 3 Rats\n4, 5, 6 Fog", "file " + ratsAndFog},
	{"4-6 Fog\n1-3 Rats", "file " + ratsAndFog},
	{"d6\n3 or less: Rats\n4+ Fog", "file " + ratsAndFog},
	{"1-3 Rats; 4-6 Fog", "file " + ratsAndFog},
	{"1-3 Rats, 4-6 Fog", "file " + ratsAndFog},
	{"Cellar: 1-3 Rats; 4-6 Fog", "Cellar " + ratsAndFog},
	{"d6 Cellar\n1-3 Rats\n4-6 Fog", "Cellar " + ratsAndFog},
	{"# Cellar (1d6)\nRoll when the lamp goes out.\n\n1-3 Rats\n4-6 Fog\n\nFrom my notebook.", "Cellar " + ratsAndFog},
	{"1. Rats\n2) Fog\n(3) Bells", "file " + threeRows},
	{"1 Rats\n2 Fog\n3 Bells", "file " + threeRows},
	{"1.Rats\n2.Fog\n3.Bells", "file " + threeRows},
	{"1. Rats\n1. Fog\n1. Bells", "file " + threeRows},
	{"1. Rats 2. Fog 3. Bells", "file " + threeRows},
	{"1\nRats\n2\nFog\n3\nBells", "file " + threeRows},
	{"3 Omens\n1. Rats\n2. Fog\n3. Bells", "3 Omens " + threeRows},
	{"1. Rats\nRare:\n2. Fog\n3. Bells", "file " + threeRows},
	{"1. Rat\n2 HP, bite (d4)\n2. Fog", "file d2: 1=Rat 2 HP, bite (d4) 2=Fog"},
	{"1. Rats, in a\n   long line\n2. 2d6 bats", "file d2: 1=Rats, in a long line 2=2d6 bats"},
	{"1 - 3 rats\n2 - 4 bats\n3 - Fog", "file d3: 1=3 rats 2=4 bats 3=Fog"},
	{"1. Rats\n  - 1 big\n  - 2 small\n2. Fog", "file d2: 1=Rats 1 big 2 small 2=Fog"},
	{"1-6 Rats", "file d6: 1-6=Rats"},

	// Dice.
	{"01-95 Rats\n96-00 Fog", "file d100: 1-95=Rats 96-100=Fog"},
	{"d%\n01-99 Rats\n00 Fog", "file d100: 1-99=Rats 100=Fog"},
	{"00-49 Rats\n50-99 Fog", "file d100-1: 0-49=Rats 50-99=Fog"},
	{"1-9 Rats\n0 Fog", "file d10: 1-9=Rats 10=Fog"},
	{"2d6\n2-6 Rats\n7 Fog\n8-12 Bells", "file 2d6: 2-6=Rats 7=Fog 8-12=Bells"},
	{"2-6 Rats\n7-12 Fog", "file 2d6: 2-6=Rats 7-12=Fog"},
	{"3-10 Rats\n11-18 Fog", "file 3d6: 3-10=Rats 11-18=Fog"},
	{"Cellar, d4+d8\n2-6 Rats\n7-12 Fog", "Cellar d4+d8: 2-6=Rats 7-12=Fog"},
	{"11-36 Rats\n41-66 Fog", "file d66: 11-36=Rats 41-66=Fog"},

	// Plain lists.
	{"Rats\nFog\nBells", "file " + threeRows},
	{"Rats; Fog; Bells", "file " + threeRows},
	{"Rats\n\nFog\n\nBells", "file " + threeRows},
	{"Result\nRats,,\n,,\nFog,,\nBells,,", "file " + threeRows},
	{"Cellar\n\nRats\nFog\nBells", "Cellar " + threeRows},
	{"Cellar:\nRats\nFog\nBells", "Cellar " + threeRows},
	{"Cellar (d3)\nRats\nFog\nBells", "Cellar " + threeRows},
	{"Cellar\n* Rats\n* Fog\n* Bells", "Cellar " + threeRows},
	{"File\nRats\nFog\nBells", "File " + threeRows},
	{"Rumours\nIt is dry.\nIt is deep.\nIt sings.", "Rumours d3: 1=It is dry. 2=It is deep. 3=It sings."},
	{"2d2\nRats\nFog\nBells", "file 2d2: 2=Rats 3=Fog 4=Bells"},
	{"Rats, wet\nFog, cold\n\"Bells, \"\"far\"\" off\"", `file d3: 1=Rats, wet 2=Fog, cold 3=Bells, "far" off`},
	{"d4 rats\n2 wolves\n1,000 bees\n3 crows", "file d4: 1=d4 rats 2=2 wolves 3=1,000 bees 4=3 crows"},
	{"1 ogre\n3 wolves\nFog\nBells", "file d4: 1=1 ogre 2=3 wolves 3=Fog 4=Bells"},
	{"Fog\n2-5 wolves\nBells", "file d3: 1=Fog 2=2-5 wolves 3=Bells"},
	{"d4 rats (2hp; bite d4); Fog", "file d2: 1=d4 rats (2hp; bite d4) 2=Fog"},

	// Sheets.
	{"1-3,Rats\n4-6,Fog", "file " + ratsAndFog},
	{"Roll,Result\n\"1-3\",\"Rats\"\n,\n4-6,Fog,", "file " + ratsAndFog},
	{"Cellar;\n;\nd6;Encounter\n1-3;Rats\n4-6;Fog", "Cellar " + ratsAndFog},
	{"sep=;\nd6;Encounter\n1-3;Rats\n4-6;Fog", "file " + ratsAndFog},
	{"\td6\tWhat\n\t1-3\tRats\n\t4-6\tFog", "file " + ratsAndFog},
	{"What,Roll\nRats,1-3\nFog,4-6", "file " + ratsAndFog},
	{"Encounter,Weight\nRats,3\nFog,3", "file " + ratsAndFog},
	{"Item,Price\nRope,5\nLamp,2", "file d2: 1=Rope, 5 2=Lamp, 2"},
	{"Name,Job\nAl,Cook\nBo,Spy", "file d2: 1=Al,Cook 2=Bo,Spy"},
	{"```csv\n1-3,Rats\n4-6,Fog\n```", "file " + ratsAndFog},
	{"From,To,Result\n1,3,Rats\n4,6,Fog", "file " + ratsAndFog},
	{"## Cellar\n\n| d6 | What |\n|:-:|---|\n| 1-3 | Rats |\n| 4–6 | Fog |", "Cellar " + ratsAndFog},
	{"1-3 | Rats\n4-6 | Fog", "file " + ratsAndFog},
	{"| What |\n|---|\n| Rats |\n| Fog |\n| Bells |", "What " + threeRows},
	{"|d3|What|d3|What|\n|--|--|--|--|\n|1|Rats|3|Bells|\n|2|Fog|", "file " + threeRows},
	{"1.0,Rats\n2.0,Fog\n3.0,Bells", "file " + threeRows},
	{"1,\"Rats, wet\"\n2,\"Fog\nand rain\"", "file d2: 1=Rats, wet 2=Fog and rain"},
	{"1,2 rats\n2,3 bats", "file d2: 1=2 rats 2=3 bats"},
	{"d2,Who,HP\n1,d4 rats,2\n2,Fog,", "file d2: 1=d4 rats, HP 2 2=Fog"},

	// Several.
	{"Cellar\n1-3 Rats\n4-6 Fog\nRoof\n1 Rats\n2 Fog\n3 Bells", "Cellar " + ratsAndFog + " || Roof " + threeRows},
	{"# House\n## Cellar\n1-3 Rats\n4-6 Fog\n## Roof\n- Rats\n- Fog\n- Bells", "Cellar " + ratsAndFog + " || Roof " + threeRows},
	{"d6,Cellar\n1-3,Rats\n4-6,Fog\n,\nd3,Roof\n1,Rats\n2,Fog\n3,Bells", "Cellar " + ratsAndFog + " || Roof " + threeRows},
	{"Cellar\n- Rats\n- Fog\n- Bells\n\nRoof\n- Rats\n- Fog\n- Bells", "Cellar " + threeRows + " || Roof " + threeRows},
	{"d3 Cellar\nRats\nFog\nBells\n\nd3 Roof\nRats\nFog\nBells", "Cellar " + threeRows + " || Roof " + threeRows},
	{"# Cellar\n|d6|What|\n|-|-|\n|1-3|Rats|\n|4-6|Fog|\n\n# Roof\n1. Rats\n2. Fog\n3. Bells", "Cellar " + ratsAndFog + " || Roof " + threeRows},
	{"Cellar:\nRats with [loot]\nFog\nLoot:\nA key\nA comb", "Cellar d2: 1=Rats with [loot] 2=Fog || Loot d2: 1=A key 2=A comb"},
}

func TestTableForms(t *testing.T) {
	for _, c := range tableForms {
		tables, err := Read("file", c.text)
		if got := summariseTables(tables); err != nil || got != c.want {
			t.Errorf("%q:\n got %s, %v\nwant %s", c.text, got, err, c.want)
		}
	}
}

func TestTableFaultsNameTheirLines(t *testing.T) {
	for text, want := range map[string][]string{
		"1-2 Rats\n4-6 Fog":                                {"Line 2, file: There is a gap: no row covers 3 on d6"},
		"1 Rats\n2 Fog\n4 Bells":                           {"Line 3", "covers 3"},
		"Cellar\n1-4 Rats\n4-6 Fog\n8 Bells":               {"Line 3, Cellar: Row 4-6 overlaps", "Line 4, Cellar: There is a gap"},
		"1. Rats\n2. Fog\n2. Bells":                        {"Line 3", "overlaps"},
		"d8\n1-3 Rats\n4-6 Fog":                            {"Line 3", "covers 7-8"},
		"2d6\n1-6 Rats\n7-12 Fog":                          {"Line 2", "out of reach of 2d6"},
		"d66\n11-26 Rats\n41-66 Fog":                       {"Line 3", "covers 31-36"},
		"1-3 Rats\n6-4 Fog":                                {"Line 2", "backwards"},
		"5-6 Rats\n7-9 Fog":                                {"which dice"},
		"1,Rats\n2,\n3,Fog":                                {"Line 2", "no result"},
		"1,A,4,D\n2,B,5,E\n3,C,six,F":                      {"Line 3", "no row number"},
		"1,Rats\ntwo,Fog\n3,Bells":                         {"Line 2", "no row number"},
		"d6,What\n03-Jan,Rats\n06-Apr,Fog":                 {"Line 2", "Line 3", "into a date"},
		"1,\"Rats\n2,Fog\n3,Bells":                         {"Line 1", "quotation mark"},
		"# Cellar (d6)\nRats\nFog":                         {"2 rows, which do not fit d6"},
		"Rats\nMore [FILE]":                                {"Line 2", "loop: file → file"},
		"A:\nRats\n[b]\nB:\n[a]\nFog":                      {"Line 5, B", "A → B → A"},
		"Rats":                                             {"at least two rows"},
		"":                                                 {"at least two rows"},
		strings.Repeat("Rats\n", dice.MaxRows+1):           {"1 to 10000 rows"},
		"Fog\n" + strings.Repeat("o", 2001):                {"Line 2", "longer than 2000"},
		repeated(source.MaxEntries+1, "T%d:\nRats\nFog\n"): {"more than 2000 tables"},
	} {
		_, err := Read("file", text)
		wantFaults(t, text[:min(len(text), 60)], err, want...)
	}
}

func TestATableReadsBackInAnyLayout(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout := rapid.SampledFrom([][2]string{
			{"%s (%s)\n", "%s. %s\n"}, {"%[2]s %[1]s\n\n", "%s %s\n"}, {"%s\n%s,Result\n", "%s,%q\r\n"}, {"%s;\n%s;Result\n", "%s;%q\n;\n"},
			{"%s\n%s\tResult\n", "%s\t%s\n"}, {"# %s\n| %s | Result |\n|--|--|\n", "| %s | %s |\n"},
		}).Draw(t, "layout")
		want := dice.Table{Name: "Cellar", Dice: rapid.SampledFrom([]dice.Formula{"d6", "d20", "2d6", "3d6", "d66", "d100"}).Draw(t, "dice")}
		dash := rapid.SampledFrom([]string{"-", "–", " — ", " to "}).Draw(t, "dash")
		text := fmt.Sprintf(layout[0], want.Name, want.Dice)
		for totals := want.Dice.Totals(); len(totals) > 0; {
			n := rapid.IntRange(1, min(len(totals), 4)).Draw(t, "width")
			row := dice.Row{From: totals[0], To: totals[n-1], Text: rapid.SampledFrom([]string{"Fog", "d4 rats, wet", "Bells; far off", "Café [loot]", "12 crows"}).Draw(t, "text")}
			text += fmt.Sprintf(layout[1], strings.Replace(row.Span(), "-", dash, 1), row.Text)
			want.Rows, totals = append(want.Rows, row), totals[n:]
		}
		got, err := Read("file", text)
		if diff := cmp.Diff([]dice.Table{want}, got); err != nil || diff != "" {
			t.Fatalf("%q: %v\n%s", text, err, diff)
		}
	})
}

func FuzzTables(f *testing.F) {
	for _, c := range tableForms {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		tables, _ := Read("file", text)
		for _, table := range tables {
			if err := table.Validate(); err != nil {
				t.Fatalf("accepted %+v: %v", table, err)
			}
			if roll, row := table.Roll(dice.Seeded(1)); roll.Total < row.From || roll.Total > row.To {
				t.Errorf("%d fell on row %s", roll.Total, row.Span())
			}
			if _, err := table.Draw(dice.Seeded(1), nil); err != nil {
				t.Error(err)
			}
		}
	})
}

func BenchmarkReadTables(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		text := "Roll,Result\n" + repeated(count, "%d,\"d4 rats, wet, with [loot]\"\n")
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				if _, err := Read("file", text); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func wantFaults(t *testing.T, input string, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("%q: got error %v, want one with %q", input, err, part)
		}
	}
}

func repeated(count int, entry string) string {
	var b strings.Builder
	for n := range count {
		fmt.Fprintf(&b, entry, n+1)
	}
	return b.String()
}
