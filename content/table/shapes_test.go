package table

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"oddbot/rules/dice"
)

const build = "d6: 1=Thin 2=Bent 3=Tall 4=Broad 5=Tiny 6=Round"

var printedShapes = []struct{ text, want string }{
	// Side by side.
	{"# Build\n\n| | | | |\n|-|-|-|-|\n| **1** | Thin | **4** | Broad |\n| 2 | Bent | 5 | Tiny |\n| 3 | Tall | 6 | Round |", "Build " + build},
	{"1,Thin,4,Broad\n2,Bent,5,Tiny\n3,Tall,6,Round", "file " + build},
	{"1\tThin\t2\tBent\n3\tTall\t4\tBroad\n5\tTiny\t6\tRound", "file " + build},
	{"1,Thin,4.00E+00,Broad\n2,Bent,5e0,Tiny\n3,Tall,6.00E+00,Round", "file " + build},
	{"0,A,2,C\n1,B,3,D", "file d4-1: 0=A 1=B 2=C 3=D"},
	{"Build (d6)\n1,Thin,3,Tall,5,Tiny\n2,Bent,4,Broad,6,Round", "Build " + build},
	{"|d2|Sky|d3|Sea|\n|-|-|-|-|\n|1|Hot|1|Calm|\n|2|Wet|2|Wild|\n|||3|Iced|", "Sky d2: 1=Hot 2=Wet || Sea d3: 1=Calm 2=Wild 3=Iced"},
	{"d2,Who,HP,Attack\n1,Rat,3,bite\n2,Bat,4,claw", "file d2: 1=Rat, HP 3, bite 2=Bat, HP 4, claw"},
	{"Build\n1 Thin    4 Broad\n2 Bent    5 Tiny\n3 Tall    6 Round", "Build " + build},
	{"d6\n1. Thin 3. Tall 5. Tiny\n2. Bent 4. Broad 6. Round", "file " + build},
	{"| | |\n|-|-|\n|1. Thin|4. Broad|\n|2. Bent|5. Tiny|\n|3. Tall|6. Round|", "file " + build},
	{"1 Lose 3 STR\n2 Lose 4 STR", "file d2: 1=Lose 3 STR 2=Lose 4 STR"},
	{"1. Meet 3 Owls\n2. Meet 4 Bats", "file d2: 1=Meet 3 Owls 2=Meet 4 Bats"},
	{"|2-5|6-8|9-12|\n|-|-|-|\n|Wary|Calm|Kind|", "file 2d6: 2-5=Wary 6-8=Calm 9-12=Kind"},
	{"|d3|1|2|3|\n|-|-|-|-|\n|Way|Up|Down|Out|", "file d3: 1=Up 2=Down 3=Out"},
	{"# Wood\n|Day|Night|Who|\n|-|-|-|\n|1-4|1|Deer|\n|5-6|–|Monk|\n|–|2-6|Wolf|", "Wood: Day d6: 1-4=Deer 5-6=Monk || Wood: Night d6: 1=Deer 2-6=Wolf"},

	// Columns.
	{"# Ideas\n\nRoll once for each column.\n\n|d2|Mood|Thing|\n|-|-|-|\n|1|Sour|Engine|\n|2|Loud|Tomb|",
		"Ideas d1: 1=[Ideas: Mood], [Ideas: Thing] || Ideas: Mood d2: 1=Sour 2=Loud || Ideas: Thing d2: 1=Engine 2=Tomb"},
	{"|Mood (d2)|Thing (d2)|\n|-|-|\n|Sour|Engine|\n|Loud|Tomb|",
		"file d1: 1=[file: Mood], [file: Thing] || file: Mood d2: 1=Sour 2=Loud || file: Thing d2: 1=Engine 2=Tomb"},
	{"# Sky\n|d2|Summer|Winter|\n|-|-|-|\n|1|Hot|Sleet|\n|2|Thunder|Frost|",
		"Sky d2: 1=Summer: Hot; Winter: Sleet 2=Summer: Thunder; Winter: Frost || Sky: Summer d2: 1=Hot 2=Thunder || Sky: Winter d2: 1=Sleet 2=Frost"},
	{"|d2|Spell|Effect|\n|-|-|-|\n|1|Glue|It sticks to all that it touches.|\n|2|Hush|Silence|", "file d2: 1=Glue: It sticks to all that it touches. 2=Hush, Silence"},
	{"| | |\n|-|-|\n|**d2**|**Name**|\n|**1**|Al|\n|**2**|Bo|", "file d2: 1=Al 2=Bo"},

	// Chances.
	{"| Result | Odds |\n|---|---|\n| Calm | 90% |\n| Storm | 10% |", "file d100: 1-90=Calm 91-100=Storm"},
	{"87.5% Calm\n12.5% Storm", "file d1000: 1-875=Calm 876-1000=Storm"},
	{"Calm (5 in 6)\nStorm (1-in-6)", "file d6: 1-5=Calm 6=Storm"},
	{"Sky,Chance\nCalm,9\nStorm,1", "file d10: 1-9=Calm 10=Storm"},
	{"Sky,Chance\nCalm,1-5\nStorm,6", "file d6: 1-5=Calm 6=Storm"},
	{"Prices up 10%\nPrices down 5%", "file d2: 1=Prices up 10% 2=Prices down 5%"},

	// Dice as digits.
	{"d44 Doors\n11-24 Oak\n31-44 Tin", "Doors d44: 11-24=Oak 31-44=Tin"},
	{"111-366 Oak\n411-666 Tin", "file d666: 111-366=Oak 411-666=Tin"},
	{"d46\n11-26 Oak\n31-46 Tin", "file d4×10+d6: 11-26=Oak 31-46=Tin"},
	{"2d6 Doors\n11-36 Oak\n41-66 Tin", "Doors d66: 11-36=Oak 41-66=Tin"},
	{"|d2|d2|Job|\n|-|-|-|\n|1|1|A|\n|1|2|B|\n|2|1|C|\n||2|D|", "file d2×10+d2: 11=A 12=B 21=C 22=D"},
	{"d2,d12,Job\n1-2,1-6,A\n,7-12,B", "file d2×100+d12: 101-106=A 107-112=B 201-206=A 207-212=B"},
	{"|d2|1-2|3|\n|-|-|-|\n|1|A|B|\n|2|C|D|", "file d2×10+d3: 11-12=A 13=B 21-22=C 23=D"},

	// Modifiers.
	{"| d4-2 | Mood |\n|---|---|\n| -1 | Foul |\n| 0 | Flat |\n| 1-2 | Fair |", "file d4-2: -1=Foul 0=Flat 1-2=Fair"},
	{"Mood (d2 + WIL)\n1 Foul\n2 Flat\n3 Fair", "Mood d2: 1=Foul 2=Flat 3=Fair"},
	{"d4\n≤0 Foul\n1-4 Flat\n5+ Fair", "file d4: 0=Foul 1-4=Flat 5=Fair"},
	{"-1 STR\n-2 DEX\n+1 HP", "file d3: 1=-1 STR 2=-2 DEX 3=+1 HP"},
	{"Each hour, roll d6 to see if the lamp needs oil.\n1-2 Rats\n3-4 Fog", "file d4: 1-2=Rats 3-4=Fog"},

	// A number from the sheet.
	{"| Who sacked you? |\n|---|\n| 1HP: A bishop. |\n| 2 HP: A horse. |", "Who sacked you? d2: 1=A bishop. 2=A horse."},
	{"£1: A hat\n£2: A shoe", "file d2: 1=A hat 2=A shoe"},

	// Copied from a page.
	{"1. A saw.\n14\n2. A pin\n15", "file d2: 1=A saw. 2=A pin"},
	{"1 A rope that is\n\nPage 7\nvery long\n2 A pin", "file d2: 1=A rope that is very long 2=A pin"},
	{"1. ...and then\n2 .... A pin", "file d2: 1=...and then 2=A pin"},
	{"d3 Rope\n1 A coil, about\n30 feet long.\n2 A noose.\n3 A knot.", "Rope d3: 1=A coil, about 30 feet long. 2=A noose. 3=A knot."},
	{"d2 Tool\n1 A whistle that calls\n2 dogs from any-\nwhere.\n2 A rope of about\n20 feet.", "Tool d2: 1=A whistle that calls 2 dogs from anywhere. 2=A rope of about 20 feet."},
	{"1-3\n\nThe lamps dim.\n\n4-6\n\nA bell rings.", "file d6: 1-3=The lamps dim. 4-6=A bell rings."},
	{"|d4|What|\n|-|-|\n|1-2|Rats|\n\n|d4|What|\n|-|-|\n|3-4|Fog|", "file d4: 1-2=Rats 3-4=Fog"},

	// Markdown pages.
	{"| Birds |\n|---|\n| Wren |\n| Crow |\n^birds\n\n| Trees |\n|---|\n| Ash |\n| Yew |\n^trees", "Birds d2: 1=Wren 2=Crow || Trees d2: 1=Ash 2=Yew"},
	{"| dice: 1d4 | Beast |\n|---|---|\n| 1-3 | `dice: [[Notes#^x1]]` |\n| 4 | `dice: 2d6` gulls, `dice:d4` |\n^beast\n\n| Land |\n|---|\n| vole |\n| stoat |\n^x1",
		"Beast d4: 1-3=[Land] 4=2d6 gulls, [d4] || Land d2: 1=vole 2=stoat"},
	{"1. A **brass key** (_warm_)\n2. [Old map](#old-map) and a<br>pin &amp; thread", "file d2: 1=A **brass key** (*warm*) 2=Old map and a pin & thread"},
	{"> [!note] Loot\n> |d2|What|\n> |-|-|\n> |1|[[Gems\\|shiny]]|\n> |2|Jet %%fake%% ^a1|", "Loot d2: 1=[Gems] 2=Jet"},
	{"- Rats\n  - wet\n- Fog", "file d2: 1=Rats wet 2=Fog"},
	{"# Spring\n## Sky\n1. Rain\n2. Sun\n# Winter\n## Sky\n1. Snow\n2. Ice", "Spring: Sky d2: 1=Rain 2=Sun || Winter: Sky d2: 1=Snow 2=Ice"},
	{"1. Rats\n2. Fog\n\n1. Bells\n2. Bats", "file d2: 1=Rats 2=Fog || file 2 d2: 1=Bells 2=Bats"},
	{"# Sounds\n1. Drip\n2. Hum\n\n# How to use\n\nRoll d20 first.\n\n- Listen.\n- Then tell.", "Sounds d2: 1=Drip 2=Hum"},
}

func TestTablesAsTheyArePrinted(t *testing.T) {
	for _, c := range printedShapes {
		tables, err := Read("file", c.text)
		if got := summariseTables(tables); err != nil || got != c.want {
			t.Errorf("%q:\n got %s, %v\nwant %s", c.text, got, err, c.want)
		}
	}
}

func TestAWrittenTableReadsBack(t *testing.T) {
	awkward := dice.Table{Name: "Odd", Dice: "{d6,d4}kh1"}
	for i, text := range []string{"a,5", "b,2", "# c | d", "1 HP: e", "2. f", "50%"} {
		awkward.Rows = append(awkward.Rows, dice.Row{From: i + 1, To: i + 1, Text: text})
	}
	punctuated := dice.Table{Name: "Marks", Dice: "d4"}
	for i, text := range []string{")", "...and more", "- less", "= 3"} {
		punctuated.Rows = append(punctuated.Rows, dice.Row{From: i + 1, To: i + 1, Text: text})
	}
	tables := []dice.Table{awkward, punctuated}
	for _, c := range append(printedShapes, tableForms...) {
		read, _ := Read("file", c.text)
		tables = append(tables, read...)
	}
	for _, want := range tables {
		got, err := ReadNamed(want.Name, Write(want))
		if diff := cmp.Diff([]dice.Table{want}, got); err != nil || diff != "" {
			t.Errorf("%q: %v\n%s", Write(want), err, diff)
		}
	}
}

func TestTheBlocksOfADocument(t *testing.T) {
	var blocks []Block
	for i, b := range [][3]string{
		{"Town/Overview", "", "1. Find the map.\n2. Go down.\n3. Come back.\n4. Spend it."},
		{"Town/Lamps", "The lamps are old.", "- Oil\n- Wicks"},
		{"Town/Kit", "Each of them is handed the following things:", "- Rope\n- Chalk"},
		{"Town/Prices", "", "|Thing|Cost|\n|-|-|\n|Rope|5p|\n|Lamp|2s|"},
		{"Town/Rumours", "", "- It is dry.\n- It sings."},
		{"Town/Folk", "", "| | |\n|-|-|\n|d2|Virtue|\n|1|Kind|\n|2|Calm|"},
		{"Town/Folk", "", "| | |\n|-|-|\n|d2|Vice|\n|1|Vain|\n|2|Idle|"},
		{"Pit/Travel", "*Mishaps (d4)*", "1. Rats\n2. Fog"},
		{"Pit/Travel", "", "3. Bells\n4. [rumours]"},
		{"Pit/Finds (d6)", "", "1-2 A key\n4-6 A comb"},
		{"Pit/Echo", "", "1. Drip\n2. [echo]"},
	} {
		blocks = append(blocks, Block{Headings: strings.Split(b[0], "/"), Intro: b[1], Line: 10 * (i + 1), Text: b[2], InProse: true})
	}
	found, unread := ReadBlocks("file", blocks)
	var got []string
	for _, f := range found {
		got = append(got, fmt.Sprintf("%d %s %s", f.Line, f.Name, f.Dice))
	}
	for _, u := range unread {
		got = append(got, fmt.Sprintf("%d %s %v %.14s", u.Line, u.Title, u.Prose, u.Why))
	}
	want := []string{
		"50 Rumours d2", "63 Folk: Virtue d2", "73 Folk: Vice d2", "80 Mishaps d4",
		"10 Overview true It reads as no", "20 Lamps true It reads as no", "30 Kit true It reads as no", "42 Prices true It reads as no",
		"101 Finds false There is a gap", "111 Echo false Row 2 makes a ",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func FuzzReadBlocks(f *testing.F) {
	for _, c := range append(printedShapes, tableForms...) {
		f.Add("Roll d6.", c.text, false)
	}
	f.Fuzz(func(t *testing.T, intro, text string, inProse bool) {
		found, unread := ReadBlocks("file", []Block{{Intro: intro, Line: 1, Text: text, InProse: inProse}})
		if len(found)+len(unread) == 0 {
			t.Error("a block was dropped with no word")
		}
		for _, table := range found {
			if err := table.Validate(); err != nil {
				t.Fatalf("accepted %+v: %v", table, err)
			}
			if roll, row := table.Roll(dice.Seeded(1)); roll.Total < row.From || roll.Total > row.To {
				t.Errorf("%d fell on row %s", roll.Total, row.Span())
			}
		}
	})
}

func BenchmarkReadBlocks(b *testing.B) {
	const words = "A **wet** rat with a long tale to tell"
	for _, shape := range []struct{ name, head, row string }{
		{"list", "# T%d\n", "%[1]d. " + words + ", " + words + "\n"},
		{"columns", "# T%d\nRoll for each column.\n|d100|A|B|\n|-|-|-|\n", "|%[1]d|" + words + "|" + words + "|\n"},
		{"halves", "\nT%d\n", "%d," + words + ",%d," + words + "\n"},
	} {
		for _, tables := range []int{20, 220} {
			var text strings.Builder
			for n := range tables {
				fmt.Fprintf(&text, shape.head, n)
				for i := 1; i <= 100; i++ {
					fmt.Fprintf(&text, shape.row, i, i+100)
				}
			}
			b.Run(fmt.Sprintf("%s/%dKB", shape.name, text.Len()>>10), func(b *testing.B) {
				b.SetBytes(int64(text.Len()))
				for b.Loop() {
					if found, unread := ReadBlocks("file", []Block{{Line: 1, Text: text.String()}}); len(found) < tables || len(unread) > 0 {
						b.Fatal(len(found), unread[:min(len(unread), 1)])
					}
				}
			})
		}
	}
}
