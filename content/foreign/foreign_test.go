package foreign

import (
	"fmt"
	"strings"
	"testing"

	"oddbot/rules/dice"
)

func TestOtherFormatsGetOneLine(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"beasts.json", `[{"Name":"Sump Dog","HP":4}]`, "JSON of another kind"},
		{"beasts.txt", "[\n 1,\n 2\n]", "JSON of another kind"},
		{"message.txt", "```json\n{\n\"hp\": 4,\n\"str\": 9\n}\n```", "JSON of another kind"},
		{"odd.json", `{"formula":"1d2","results":[{"text":"Fog","range":["1","2"]}]}`, "not what I expect"},
		{"search.txt", `{"results":[{"name":"Owl"}]}`, "JSON of another kind"},
		{"empty.json", "[]", "JSON of another kind"},
		{"cut.txt", `{"name":"Cellar","results":[{"text":"Ra`, "cut short"},
		{"owl.yml", "- Rats\n- Fog", "YAML"},
		{"owl.txt", "---\nhp: 3\nstr: 8\nattacks:\n  - peck (d4)\n  - flap (d4)", "YAML"},
		{"page.txt", "<table>\n<tr><td>1</td><td>Tar</td></tr>\n<tr><td>2</td><td>Smoke</td></tr>\n</table>", "HTML"},
		{"page.txt", "<!DOCTYPE html>\nTar\nSmoke", "HTML"},
		{"gen.txt", "// mine\noutput\n  A [mood] otter\n\nmood\n  sulky\n  giddy^3", "Perchance"},
		{"gen.txt", "Weather\n\tdrizzle^4\n\thail", "Perchance"},
		{"gen.txt", "drizzle^4\nhail", "Perchance"},
		{"macro.txt", "!import-table --Cellar --show\n!import-table-item --Cellar --Rats --3 --", "chat commands"},
		{"book.txt", "%PDF-1.4\n1 0 obj", "PDF"},
		{"book.rtf", `{\rtf1 Rats}`, "word processor"},
	} {
		_, recognised, err := Read(c.name, c.text)
		if got := fmt.Sprint(err); !recognised || !strings.Contains(got, c.want) || !strings.Contains(got, "Foundry RollTable") || strings.Contains(got, "\n") {
			t.Errorf("%q: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestWhatPeopleTypeIsLeftAlone(t *testing.T) {
	for _, text := range []string{
		"", "Rats\nFog", "[1] Rats\n[2] Fog", "{2d6} geese\n[loot]", "Cellar\n  Rats\n  Fog", "pockets:\n- a comb\n- a key", "Owl\nhp: 3\nstr: 8",
		"---\ntitle: x\nlayout: y\ntags:\n- z\n---\n# Cellar\n- Rats\n- Fog", "<p align=\"center\">Hi</p>\n\n# Cellar\n- Rats\n- Fog", "![map](a.png)\n![map](b.png)",
		"cellar\n  - rats\n  - fog", "\td6\tWhat\n\t1-3\tRats\n\t4-6\tFog", "rats\nfog\nbells",
	} {
		if _, recognised, err := Read("notes.txt", text); recognised {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func summary(f File) string {
	var parts []string
	for _, t := range f.Tables {
		text := fmt.Sprintf("%s %s:", t.Name, t.Dice)
		for _, row := range t.Rows {
			text += fmt.Sprintf(" %s=%s", row.Span(), row.Text)
		}
		parts = append(parts, text)
	}
	for _, s := range f.Sites {
		for _, p := range s.Places {
			text := fmt.Sprintf("%s %s (%s|%s)", p.Key, p.Title, p.Seen, p.Referee)
			for _, e := range p.Exits {
				text += fmt.Sprintf(" →%s %s/%s %v", e.To, e.Label(), e.Back, e.Secret)
			}
			parts = append(parts, text)
		}
	}
	return strings.Join(append(parts, f.Notes...), "\n")
}

const cellarRows = `"results":[{"type":0,"text":"Fog","range":[4,6]},{"type":"text","text":"Rats","weight":3,"range":[1,3]}]`

var rollTables = map[string]string{
	`{"name":"Cellar","formula":"1d6",` + cellarRows + `}`: "Cellar d6: 1-3=Rats 4-6=Fog",
	`{"formula":"1d7",` + cellarRows + `}`:                 "file d6: 1-3=Rats 4-6=Fog\n“file” is rolled on d6, because its rows do not fit “1d7”.",
	`{"name":"A",` + cellarRows + "}\n" + `{"name":"a","replacement":false,` + cellarRows + `}`: "A d6: 1-3=Rats 4-6=Fog\na 2 d6: 1-3=Rats 4-6=Fog\n" +
		"In Foundry each result of “a 2” comes up only once. Here it can come up again.",
	`[{"name":"Bell","formula":"2d2","results":[{"text":"Low","range":[2,3]},{"text":"High","range":[4,4]},{"text":"Loud","range":[4,4]}]}]`: "Bell 2d2: 2-3=Low 4=High; Loud",
	`{"name":"New","results":[{"name":"Jet","description":"<p>Bl<b>a</b>ck &amp;</p><p>cold</p>","weight":2},{"name":"Gems","documentUuid":"RollTable.x","weight":1},` +
		`{"description":"[[/r 2d4]]{2d4 days} with @UUID[Actor.x]{an owl}","weight":1}]}`: "New d4: 1-2=Jet: Black & cold 3=[Gems] 4=[[/r 2d4]] days with an owl",
}

func TestFoundryRollTables(t *testing.T) {
	for text, want := range rollTables {
		f, _, err := Read("file.json", text)
		if got := summary(f); err != nil || got != want {
			t.Errorf("%s:\n got %s, %v\nwant %s", text, got, err, want)
		}
	}
}

// saltCellar has a hall, a bent passage to a round room, and a corridor that ends in a secret door.
const saltCellar = `{"title":"Salt Cellar","story":"It leaks.","rects":[
{"x":-6,"y":1,"w":2,"h":3,"ending":true},{"x":-1,"y":1,"w":3,"h":3},{"x":0,"y":0,"w":1,"h":1},
{"x":2,"y":2,"w":1,"h":1},{"x":3,"y":2,"w":2,"h":1},{"x":5,"y":2,"w":1,"h":1},{"x":6,"y":2,"w":1,"h":1},{"x":6,"y":3,"w":1,"h":1},
{"x":4,"y":4,"w":5,"h":5,"rotunda":true},{"x":-2,"y":2,"w":1,"h":1},{"x":-3,"y":2,"w":1,"h":1},{"x":-4,"y":2,"w":1,"h":1},{"x":6,"y":9,"w":1,"h":1}],
"doors":[{"x":0,"y":0,"dir":{"x":0,"y":1},"type":3},{"x":2,"y":2,"dir":{"x":1,"y":0},"type":0},{"x":5,"y":2,"dir":{"x":1,"y":0},"type":0},
{"x":6,"y":3,"dir":{"x":0,"y":1},"type":0},{"x":-2,"y":2,"dir":{"x":-1,"y":0},"type":7},{"x":-4,"y":2,"dir":{"x":-1,"y":0},"type":6},{"x":6,"y":9,"dir":{"x":0,"y":1},"type":8}],
"notes":[{"text":"A wet ledger.","ref":"1","pos":{"x":-5,"y":2.5}}],"columns":[{"x":6,"y":6}],"water":[{"x":0,"y":2}]}`

func TestAWatabouDungeon(t *testing.T) {
	const want = `2 Small room (It is 3 squares by 3. Water lies on the floor. A way out lies to the north.|) →3 east: passage/north false →4 west: steel door/ false
3 Round room (It is 5 squares across. Columns hold up the roof. To the south, stairs lead down.|)
4 Corridor (It is one square wide.|) →1 west: hidden door/ true
1 Small room (It is 2 squares by 3.|A wet ledger.
This is the dungeon’s last room.)`
	f, _, err := Read("x.json", saltCellar)
	if got := summary(f); err != nil || got != want {
		t.Fatalf("got %v\n%s", err, got)
	}
	s := f.Sites[0]
	if passage := s.Places[0].Exits[0].Plan; s.Name != "Salt Cellar" || s.Referee != "It leaks." || s.Intro != "" || len(passage.Floor) != 3 || len(passage.Doors) != 2 {
		t.Errorf("got %+v with %+v", s, passage)
	}
}

func TestAFaultyDungeonIsRefusedOrNoted(t *testing.T) {
	for change, want := range map[[2]string]string{
		{`"w":5,"h":5`, `"w":900,"h":900`}:          "number of squares",
		{`"w":5,"h":5`, `"w":-5,"h":-5`}:            "width",
		{`"w":5`, `"w":"five"`}:                     "not what I expect",
		{`"dir":{"x":-1,"y":0}`, `"dir":{}`}:        "faces no compass point",
		{`"pos":{"x":-5`, `"pos":{"x":-50`}:         "No room holds 1 note",
		{`{"x":-6,"y":1,"w"`, `{"x":-60,"y":1,"w"`}: "No door leads to 1 of its places",
	} {
		f, _, err := Read("x.json", strings.Replace(saltCellar, change[0], change[1], 1))
		if got := fmt.Sprint(err, f.Notes); !strings.Contains(got, want) {
			t.Errorf("%s: got %s", change[1], got)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(saltCellar)
	f.Add("output\n  giddy^3")
	for text := range rollTables {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		file, _, _ := Read("file", text)
		for _, s := range file.Sites {
			if err := s.Validate(); err != nil {
				t.Error(err)
			}
		}
		for _, table := range file.Tables {
			if err := table.Validate(); err != nil {
				t.Fatal(err)
			}
			if roll, row := table.Roll(dice.Seeded(1)); roll.Total < row.From || roll.Total > row.To {
				t.Errorf("%d fell on row %s", roll.Total, row.Span())
			}
		}
	})
}

func repeated(n int, entry func(i int) string) string {
	entries := make([]string, n)
	for i := range entries {
		entries[i] = entry(i)
	}
	return strings.Join(entries, ",")
}

func BenchmarkRead(b *testing.B) {
	for _, n := range []int{100, 1000} {
		for name, text := range map[string]string{
			"foundry": `{"name":"Big","results":[` + repeated(10*n, func(i int) string {
				return fmt.Sprintf(`{"text":"<p>%s</p>","range":[%d,%[2]d]}`, strings.Repeat("wet rats ", 18), i+1)
			}) + `]}`,
			"watabou": `{"rects":[` + repeated(n, func(i int) string { return fmt.Sprintf(`{"x":%d,"y":%d,"w":9,"h":9}`, i%100*10, i/100*10) }) +
				`],"doors":[` + repeated(n, func(i int) string { return fmt.Sprintf(`{"x":%d,"y":%d,"dir":{"x":1},"type":1}`, i%100*10+9, i/100*10) }) +
				`],"notes":[` + repeated(n, func(i int) string {
				return fmt.Sprintf(`{"text":"%s","pos":{"x":%d,"y":%d}}`, strings.Repeat("wet rats ", 210), i%100*10, i/100*10)
			}) + `]}`,
		} {
			b.Run(fmt.Sprintf("%s/%dKB", name, len(text)>>10), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					if _, _, err := Read("file", text); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
