package content

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"oddbot/rules/site"
	"oddbot/rules/words"
)

func sample(t testing.TB, name string) []byte {
	t.Helper()
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func mustUpload(t testing.TB, name, text string) Upload {
	t.Helper()
	u, err := ReadUpload(name, []byte(text), BuiltIn())
	if err != nil {
		t.Fatalf("%.80q: %v", text, err)
	}
	return u
}

// outline is a line for each place: its key, title, and all in it but prose.
func outline(p Pack) (lines []string) {
	for _, s := range p.Sites {
		for _, place := range s.Places {
			parts := []string{string(place.Key) + " " + place.SecretTitle}
			for _, h := range place.Hazards {
				parts = append(parts, fmt.Sprint("hazard ", h.Name, " ", h.Save, " ", h.Damage, " ", h.To))
			}
			for _, g := range place.Foes {
				parts = append(parts, fmt.Sprint("foe ", g.Count, " ", g.Name))
			}
			for _, i := range place.Loot {
				parts = append(parts, fmt.Sprint("loot ", i.Name, " ", i.Damage, " ", i.Worth))
			}
			if place.Coin > 0 {
				parts = append(parts, place.Coin.String())
			}
			for _, e := range place.Exits {
				parts = append(parts, fmt.Sprint("to ", e.To, " ", e.Way, " ", e.Via, map[bool]string{true: " secret"}[e.Secret]))
			}
			for i := range parts {
				parts[i] = words.OneLine(parts[i])
			}
			lines = append(lines, strings.Join(parts, "; "))
		}
	}
	return lines
}

func TestAKeyedAdventureBecomesASite(t *testing.T) {
	u := mustUpload(t, "salt.md", string(sample(t, "salt-cellar.md")))
	if diff := cmp.Diff([]string{
		"1 Porch; to 2 down steps; to 4 shaft secret",
		"2 Counting Room; foe d4 Rat; foe 2 Clerk; loot Jet comb 20s; to 3 north door",
		"3 Strongroom; hazard Lintel DEX d8 STR; foe Salt Warden; loot Tally Rod d6 0s; 40s",
		"4 Flooding Trap; foe Brine Eel",
		"6 Dry Store",
	}, outline(u.Pack)); diff != "" {
		t.Error(diff)
	}
	s := u.Pack.Sites[0]
	if got := u.Pack.Summary(); got != "4 monsters, 1 Arcanum, 2 tables and 1 site" || s.Name != "The Salt Cellar" || s.Wandering != "Wandering Encounters" {
		t.Errorf("got %s, called %q, wandered by %q", got, s.Name, s.Wandering)
	}
	want := site.Detail{Name: "Arch", Text: "A date is cut in the keystone.", Secret: "The keystone is loose. Behind it, a shaft drops to Room 4."}
	if got := s.Places[0].Details; !cmp.Equal(got, []site.Detail{want}) {
		t.Errorf("got the details %+v", got)
	}
	if got := fmt.Sprint(u.Remarks); u.Faults() != nil || got != "[Line 78, Afterword: It is no place, creature, item or random table.]" {
		t.Errorf("got the remarks %s", got)
	}
}

func TestTextFromAPDFTakesTheSameRoad(t *testing.T) {
	p := mustUpload(t, "message.txt", string(sample(t, "salt-cellar.txt"))).Pack
	if diff := cmp.Diff([]string{
		"1 Porch; to 2 down steps",
		"2 Counting Room; foe d4 Rat; to 3 north door; to 4 trapdoor secret",
		"3 Strongroom; hazard Danger DEX d8; foe Salt Warden; foe 2 Clerk; loot Jet comb 20s",
		"4 Brine Well",
	}, outline(p)); diff != "" {
		t.Error(diff)
	}
	if len(p.Tables) != 1 || p.Tables[0].Rows[1].Text != "A Clerk, looking for a lost page." || p.Sites[0].Wandering != p.Tables[0].Name {
		t.Errorf("got the tables %+v", p.Tables)
	}
}

func TestKeys(t *testing.T) {
	for heading, want := range map[string]string{
		"## 3. Well": "3 Well", "### 3 Well": "3 Well", "#### 3) Well": "3 Well", "## 3 - Well": "3 Well", "## 03: Well": "03 Well",
		"## Room 3": "3", "## Location 3": "3", "## Hex 0304 Well": "0304 Well", "## Area D4 - Well": "D4 Well", "## 1.3 Well": "1.3 Well",
		"## F4 Well": "F4 Well", "## 3b. Well": "3b Well", "## 16–17. Well": "16-17 Well", "## Room 3, Well, Page 16": "3 Well",
		"## Entrance: Well": "Entrance Well", "## **3. Well**": "3 Well", "## C. Well": "C Well", "## 1. Well": "1 (2) Well",
		"## 20 sailors": "", "## d6 Omens": "", "## D6 Omens": "", "## 100 Bats\n1 HP": "", "## A Well": "",
	} {
		got := outline(mustUpload(t, "a.md", "## 1. Hall\nA room.\n## 2. Cell\nA door.\n"+heading+"\nIt is wet.").Pack)
		if third, _, _ := strings.Cut(strings.Join(got[2:], ""), ";"); third != want {
			t.Errorf("%q: got %q, want %q", heading, third, want)
		}
	}
}

func TestKeysOnThePlacesOwnLine(t *testing.T) {
	const text = "**1. Yard.** Nettles. A door leads east to 2.\n\n2. **Mill**: Stairs go down to (3). A secret hatch opens on 4.\n" +
		"3. Cellar. Three Drowners (4hp, fists d6) stand by the wall.\n4. Loft - Sacks fill the room. Treasure: 40s."
	if diff := cmp.Diff([]string{"1 Yard; to 2 east door", "2 Mill; to 3 down stairs; to 4 hatch secret", "3 Cellar; foe 3 Drowner", "4 Loft; 40s"},
		outline(mustUpload(t, "mill.txt", text).Pack)); diff != "" {
		t.Error(diff)
	}
}

func TestExits(t *testing.T) {
	for text, want := range map[string]string{
		"A passage runs south-west to **2**.":            "; to 2 south-west passage",
		"North: Room 2":                                  "; to 2 north",
		"Exits: 2 and 3":                                 "; to 2; to 3",
		"Ladder → 3":                                     "; to 3 ladder",
		"Stairs lead up to [2](#2-cell).":                "; to 2 up stairs",
		"The shelf is false. A tunnel leads to 2.":       "; to 2 tunnel secret",
		"A door to 2. It is concealed by ivy.":           "; to 2 door secret",
		"The corridor widens to 3 yards.":                "",
		"The door's key is in **2**.":                    "",
		"By the door is a statue (see Basilisk, **3**).": "",
		"The noise brings 2 guards to the door.":         "",
	} {
		if got := outline(mustUpload(t, "a.md", "## 1. Hall\n"+text+"\n## 2. Cell\nA room.\n## 3. Pit\nA room.").Pack)[0]; got != "1 Hall"+want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

// public is all of a site that players get without the referee's say.
func public(s site.Site) string {
	parts := []string{s.PublicName(), s.Intro}
	for _, p := range s.Places {
		parts = append(parts, p.Title, p.Seen)
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " | ")
}

func TestAnImportIsTheRefereesUntilItIsReadAloud(t *testing.T) {
	p := mustUpload(t, "salt.md", string(sample(t, "salt-cellar.md"))).Pack
	aloud := ReadAloud(p)
	if got := public(p.Sites[0]); got != "Parts unknown | Place 1 | Place 2 | Place 3 | Place 4 | Place 6" {
		t.Errorf("players get %s", got)
	}
	const want = "The Salt Cellar | Porch | A brick **arch**, furred with salt. Steps go down to **2**. | Counting Room | **Ledgers** are stacked to the ceiling. | " +
		"Strongroom | Shelves, bowed with plate. | Place 4 | Black water fills the room. | Dry Store | Empty barrels."
	if got := public(aloud.Sites[0]); got != want || CanReadAloud(aloud) {
		t.Errorf("read aloud, players get %s", got)
	}
	if notes := aloud.Sites[0].Places[1].Referee; !strings.Contains(notes, "(the newest is dated today). The Clerks attack") {
		t.Errorf("what was held back is lost: %s", notes)
	}
}

func TestNoTextOfAPlaceIsDropped(t *testing.T) {
	var text strings.Builder
	text.WriteString("## 1. Library\n")
	const shapes = 6
	for i := range 900 {
		fmt.Fprintf(&text, [shapes]string{"Shelf w%d leans. ", "\n\n- **Book**: w%d\n", "  - w%d is inside.\n", "\n### Nook w%d\n", "> w%d\n\n", "| w%d | x |\n\n"}[i/150], i)
	}
	text.WriteString("## 2. Stair\nA door.")
	written := mustUpload(t, "long.md", text.String()).Pack.TOML()
	kept := strings.Fields(words.Fold(strings.ReplaceAll(written, `\n`, " ")))
	for i := range 900 {
		if !slices.Contains(kept, fmt.Sprint("w", i)) {
			t.Fatalf("w%d is gone", i)
		}
	}
}

// longAdventure has so many bytes, in rooms like a real one's.
func longAdventure(size int) []byte {
	var b strings.Builder
	filler := strings.Repeat("Water has got in under the **boards**, and something has been at the *paper*. ", 1+size/80_000)
	for n := 1; b.Len() < size-len(filler)-1000; n++ {
		fmt.Fprintf(&b, "## %d. Office\n\n%sA door leads north to **%d**.\n\n- **Desk**: Locked. It holds a seal worth 5s.\n"+
			"  - A needle: DEX save or d4 STR damage.\n- **Window**: Bricked up, and not long ago.\n\n### Clerk %d\n\n"+
			"3 HP, 1 Armor, 14 WIL, pen (d4)\n\n- Wants the books to balance.\n- Will not cross running ink.\n\n", n, filler, n+1, n)
	}
	return []byte(b.String())
}

func BenchmarkReadAdventure(b *testing.B) {
	for _, kilobytes := range []int{200, 2000} {
		file := longAdventure(kilobytes << 10)
		b.Run(fmt.Sprint(kilobytes, " KB"), func(b *testing.B) {
			b.SetBytes(int64(len(file)))
			for b.Loop() {
				if u, err := ReadUpload("long.md", file, BuiltIn()); err != nil || len(u.Pack.Sites) != 1 {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestASiteKeepsToItsOwnWanderers(t *testing.T) {
	const text = "# %s\n## 1. Hall\nA door.\n## 2. Cell\nA room.\n## Encounters\n1. A rat\n2. Fog\n## Bestiary\nRat: %d HP"
	library := NewLibrary([]Pack{mustUpload(t, "a.md", fmt.Sprintf(text, "Old", 1)).Pack, mustUpload(t, "a.md", fmt.Sprintf(text, "New", 9)).Pack})
	if old, _ := library.Site("Old"); old.Encounters[0].Foes[0].HP != "1" {
		t.Errorf("got %+v", old.Encounters)
	}
}

func TestTheManualsAdventureReads(t *testing.T) {
	_, example, _ := strings.Cut(string(sample(t, "../../docs/adventures.md")), "```markdown\n")
	example, _, _ = strings.Cut(example, "```")
	if diff := cmp.Diff([]string{
		"1 Porch; loot Jet comb 20s; to 2 down steps",
		"2 Strongroom; hazard Lintel DEX d8; foe Salt Warden; loot Tally Rod d6 0s",
	}, outline(mustUpload(t, "salt.md", example).Pack)); diff != "" {
		t.Error(diff)
	}
}
