package content

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"oddbot/content/document"
	"oddbot/content/source"
)

// contents names what an upload holds and the lines that it refused, or is why it holds nothing.
func contents(name, text string) string {
	u, err := ReadUpload(name, []byte(text), BuiltIn())
	if err != nil {
		return err.Error()
	}
	got := u.Pack.Summary() + ": " + strings.Join(u.Pack.Names(), ", ")
	for _, r := range u.Remarks {
		if r.Kind == document.Fault {
			got += fmt.Sprint("; not line ", r.First)
		}
	}
	return got
}

func TestEachSectionIsJudgedForItself(t *testing.T) {
	for text, want := range map[string]string{
		"1. d4 rats 2hp\n2. d6 bats 1hp":                                             "1 table: file",
		"d4 rats 2hp\nFog\nA ghost":                                                  "1 table: file",
		"Fog\nA man (3hp)\nBells\nA ghost\nRain":                                     "1 table: file",
		"1-3 Owl 4hp\n4-6 Bat 2hp":                                                   "1 table: file",
		"1. Owl 4hp\n2. Fog\n3. Bells":                                               "1 table: file",
		"d2,Name,HP\n1,Owl,4\n2,Bat,2":                                               "1 table: file",
		"Owl\nd6 HP, STR 6\nd6 beak":                                                 "1 monster: Owl",
		"| Name | Armour |\n|-|-|\n| Mail | 1 |\n| Plate | 2 |":                      "1 table",
		"## Owl\n4hp\n\n|d2|Cry|\n|-|-|\n|1|Hoot|\n|2|Hiss|\n\nIt stares.":           "1 monster and 1 table",
		"## Random Encounters\n### 1. Owl\n4hp\n### 2. Fog\nIt is thick.":            "1 monster: Owl",
		"# Belfry\n- By Jo\n- Drawn by Al\n## Owl\n4hp\n## Rumours\n- Rain\n- Crows": "1 monster and 1 table: Owl, Rumours",
		"name,hp\nOwl,4\nBat,2\nTotal,6":                                             "2 monsters: Owl, Bat",
		"name,hp\nOwl,4E0\nBat,2E0":                                                  "Line 2, Owl: HP must be a number",
		"d6 Looters (5hp)":                                                           "1 monster: Looter",
		"Owl: 4hp\nBat: STR 3":                                                       "1 monster: Owl; not line 2",
		"name,hp\nOwl,4\nBat,lots\nEel,2":                                            "2 monsters: Owl, Eel; not line 3",
		"## Owl\n4hp\n## Mole\nIt digs.\n## Bat\n2hp":                                "2 monsters: Owl, Bat; not line 3",
		"## 1. Owl\n4hp\n## 2. Bat\n2hp":                                             "2 monsters: Owl, Bat",
		"## Rat\n2hp\n## Rat\n2hp\n## Rat (p. 4)\n3hp":                               "2 monsters: Rat, Rat (2)",
		"Owl: 4hp\n\nOmens (d2)\n1. Rain\n2. Crows":                                  "1 monster and 1 table: Owl, Omens",
		"# Relics\n## Finds\n1. Jet\n3. Tin\n4. Wax\n## Owl\n4hp\n## Salt Key\n- Opens any door. 3 charges.": "1 monster and 1 Arcanum: Owl, Salt Key; not line 4",
		"---\ntags: tables\naliases: cellar\n---\n\n# Cellar\n\n- Damp coat\n- Rat nest\n- Loose brick":      "1 table: Cellar",
		"# Sounds\n\n1. Drip\n2. Hum\n\n# How to use\n\nRoll d20 first.\n\n- Listen.\n- Then tell.":          "1 table: Sounds",
		"# Spring\n\n## Weather\n\n1. Rain\n2. Sun\n\n# Winter\n\n## Weather\n\n1. Snow\n2. Ice":             "2 tables: Spring: Weather, Winter: Weather",
		"# 1. Weather\n- Rain\n- Sun\n# 2. Mood\n- Sour\n- Glad":                                             "2 tables",
		"Rooms\n1. Kitchen\n2. Hall\n3. Cellar":                                                              "1 table: Rooms",
		"d2 Doors\n1. Oak. The door is stuck.\n2. Iron. The door is hot.":                                    "1 table: Doors",
		"| Who sacked you? |\n|---|\n| 1HP: A bishop. |\n| 2HP: A horse. |\n| 3HP: Your aunt. |":             "1 table: Who sacked you?",
		"| d2 | Beast |\n|---|---|\n| 1 | Hare |\n| 2 | Crow |\n\n| Trees |\n|---|\n| Ash |\n| Yew |":        "2 tables: Beast, Trees",
		"# Tides\nThe sea comes in twice a day.\n## Advice\n- Never swim.\n- Always lie.":                    "2 notes: Tides, Advice; not line 0",

		"Buy more candles; ask Jo about Tuesday.": "I found no",
		" \n":                                   "I found no",
		"Bat: STR 3":                            "Line 1, Bat: I found no HP",
		"{\n \"name\": \"Owl\",\n \"hp\": 4\n}": "That is JSON",
		"The sea came in on the Tuesday and did not go out again, and\nby Friday we had given up the ground floor to it and to the\nthings that came with it.": "I found no",
	} {
		if got := contents("file.txt", text); !strings.HasPrefix(got, want) || strings.Contains(got, "; not") != strings.Contains(want, "; not") {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestLootTakesItsDieFromItsName(t *testing.T) {
	const text = "[[site]]\nname = \"S\"\n[[site.place]]\ntitle = \"Hall\"\nloot = [{ name = \"bone knife (d8)\" }]"
	if got := mustUpload(t, "a.toml", text).Pack.Sites[0].Places[0].Loot[0]; got.Name != "bone knife" || got.Damage != "d8" {
		t.Errorf("got %+v", got)
	}
}

func wantSameAgain(t *testing.T, p Pack) {
	t.Helper()
	written := p.TOML()
	if len(written) > source.MaxFile {
		return
	}
	again, err := ReadUpload("again.toml", []byte(written), BuiltIn())
	if diff := cmp.Diff(p, again.Pack, cmpopts.EquateEmpty()); err != nil || diff != "" {
		t.Errorf("%v\n%s\n%.2000s", err, diff, written)
	}
}

func TestAConvertedPackUploadsAgainAsTheSame(t *testing.T) {
	for _, p := range builtIn().packs {
		wantSameAgain(t, p)
	}
	for _, text := range []string{
		string(Template), string(sample(t, "salt-cellar.md")), string(sample(t, "salt-cellar.txt")),
		"## 1. Hall\nA \"room\" \\ with\n\n[[monster]] on the wall, " + strings.Repeat("[ a.b.c = ", 30) + "\n## 2. Cell\nA door.",
	} {
		p := mustUpload(t, "file.txt", text).Pack
		wantSameAgain(t, p)
		wantSameAgain(t, ReadAloud(p))
	}
}

func FuzzReadDocument(f *testing.F) {
	f.Add(sample(f, "salt-cellar.md"))
	f.Add(sample(f, "salt-cellar.txt"))
	f.Add([]byte("name,hp\nOwl,4\n\n**1. Yard.** A door to 2.\n2. Mill - A room."))
	f.Fuzz(func(t *testing.T, file []byte) {
		wantSound(t, file)
	})
}

// wantSound is what holds of any page: what is read of it is valid, and converts to the same pack.
func wantSound(t *testing.T, file []byte) {
	t.Helper()
	text, err := source.Decode(file)
	if err != nil {
		return
	}
	u, err := readDocument("file", text, BuiltIn())
	if err != nil {
		return
	}
	p := u.Pack
	p.Name = "file"
	if err := errors.Join(p.Link(builtIn().packs), p.Validate(), ReadAloud(p).Validate()); err != nil {
		t.Fatalf("an invalid pack was read: %v\n%s", err, file)
	}
	// The table reader has its own test of writing rows.
	p.Tables = nil
	for i := range p.Sites {
		p.Sites[i].Wandering = ""
	}
	if p.Summary() != "" {
		wantSameAgain(t, p)
	}
}

func TestAnyJumbleOfAnAdventuresLinesIsReadSoundly(t *testing.T) {
	lines := strings.Split(string(sample(t, "salt-cellar.md"))+string(sample(t, "salt-cellar.txt")), "\n")
	random := rand.New(rand.NewPCG(1, 2))
	for range 150 {
		var jumble []byte
		for range 8 {
			start := random.IntN(len(lines))
			run := strings.Join(lines[start:min(start+random.IntN(12), len(lines))], "\n")
			jumble = append(jumble, run[random.IntN(len(run)/20+1):]...)
			jumble = append(jumble, []string{"\n", "\n\n", "", "\n## ", "\n- ", "\n**", " (", "\n## Room 2\n", "\n### ?\n"}[random.IntN(9)]...)
		}
		wantSound(t, jumble)
	}
}

// BenchmarkReadAwkwardText shows that time grows with size alone, whatever the shape.
func BenchmarkReadAwkwardText(b *testing.B) {
	const site = "## 1. Hall\nA door.\n## 2. Cell\n"
	for name, unit := range map[string]string{
		"marks":     strings.Repeat("*a [b _c ", 130) + "\n\n",
		"nesting":   strings.Repeat("> - ", 14) + "a deep and lonely line of text\n",
		"paragraph": "and the door leads on to 1 and 2 or 3 and to the Hall\n",
		"sentences": strings.Repeat("A door to 1. ", 700) + "\n\n",
		"headings":  "### A nook with a fairly long heading to it, here\n",
		"rows":      "1. A row that is numbered just like all the others\n",
		"stats":     strings.Repeat("a rat (2hp) ", 500) + "\n\n",
		"labels":    "STR 9, and a few more words to fill out the line\n",
	} {
		for _, kilobytes := range []int{200, 2000} {
			for _, start := range []string{"", site} {
				file := []byte(start + strings.Repeat(unit, kilobytes<<10/len(unit)))
				b.Run(fmt.Sprint(name, " ", kilobytes, " KB, in a place ", start != ""), func(b *testing.B) {
					for b.Loop() {
						_, _ = ReadUpload("a.md", file, BuiltIn()) // a refusal is as good, if it is as quick
					}
				})
			}
		}
	}
}

func TestTheExamplesInTheGuideRead(t *testing.T) {
	guide, err := os.ReadFile("../docs/stat-lines-and-tables.md")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, example := range regexp.MustCompile("(?s)```\\w+\n(.*?)```").FindAllStringSubmatch(string(guide), -1) {
		got = append(got, mustUpload(t, "file", example[1]).Pack.Names()...)
	}
	if diff := cmp.Diff([]string{"Gutter Owl", "Lamp Eater", "Bog Hag", "Gutter Owl", "Sump Dog", "Cellar", "Pockets"}, got); diff != "" {
		t.Error(diff)
	}
}
