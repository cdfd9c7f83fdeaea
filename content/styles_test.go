package content

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestWaysOfKeyingPlaces(t *testing.T) {
	for text, want := range map[string]string{
		"## 1 Yard\nA door.\n## 2 the Dry Well\nA room.":                                        "1 Yard | 2 the Dry Well",
		"## Yard (1)\nA door.\n## Well (Room 2)\nA room.\n## Rats (5)\n2hp":                     "1 Yard | 2 Well",
		"1. Yard\n-------\nA door.\n\n2. Well\n-------\nWet.":                                   "1 Yard | 2 Well",
		"## 1\\. Yard {#yard}\nA door.\n## 2\\. Well. {#well}\nWet.":                            "1 Yard | 2 Well",
		"Room A.\nNettles.\nRoom B.\nWater.":                                                    "A | B",
		"**1. Yard**\n### Owl\n2hp\n\n**2. Well**\n### Eel\n3hp\n\n**3. Loft**\nSacks.":         "1 Yard; foe Owl | 2 Well; foe Eel | 3 Loft",
		"1. Yard\nBarn Owl\n2hp\n2. Well\nBlind Eel\n3hp\n3. Loft\nsacks of meal":               "1 Yard; foe Barn Owl | 2 Well; foe Blind Eel | 3 Loft",
		"## 1. Yard\nA door.\n### 12 Barrels\nEmpty.\n## 2. Well\nWet.":                         "1 Yard | 2 Well",
		"## 1. Attic\nA room.\n### 11 Landing\nA door.\n### 12 Loft\nSacks.":                    "1 Attic | 11 Landing | 12 Loft",
		"## 1. Draw a map\nMark each room.\n## 2. Choose foes\nOne to a room.\n## 3. Play\nGo.": "",
	} {
		if got := strings.Join(outline(mustUpload(t, "a.md", text).Pack), " | "); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestTheLastPlaceKeepsPartsThatAreHeadedAtItsOwnLevel(t *testing.T) {
	p := mustUpload(t, "a.md", "# 1. Yard\nA door.\n# Pump\nDry.\n# 2. Well\nWet.\n# Bucket\nIt leaks.\n# Credits\nBy me.").Pack
	if got := p.Sites[0].Places[1].Referee; got != "Wet.\n**Bucket**\nIt leaks." {
		t.Errorf("got %q", got)
	}
}

func TestPageNumbersAndRunningHeadsAreLeftOut(t *testing.T) {
	for _, foot := range []string{"%d\nThe Old Mill\n", "\nThe Old Mill\n\n- %d -\n\n", "Page %d of 9\n", "%d The Old Mill\n", "The Old Mill | %d\n"} {
		var paged, clean string
		for n := 1; n <= 3; n++ {
			page := fmt.Sprintf("%d. Loft\n%sThe floor is thick with\n", n, strings.Repeat("Sacks line the wall.\n", 20))
			paged += page + fmt.Sprintf(foot, n+3) + "old flour.\n"
			clean += page + "old flour.\n"
		}
		const fault = "Bestiary\nOwl: 2hp, STR 300"
		got, want := mustUpload(t, "a.txt", paged+fault), mustUpload(t, "a.txt", clean+fault)
		if diff := cmp.Diff(want.Pack.TOML(), got.Pack.TOML()); diff != "" {
			t.Errorf("%q: %s", foot, diff)
		}
		if line := fmt.Sprint("Line ", strings.Count(paged, "\n")+2, ", Owl"); !strings.HasPrefix(fmt.Sprint(got.Faults()), line) {
			t.Errorf("%q: got %v, want it at %s", foot, got.Faults(), line)
		}
	}
}

func TestCreaturesAreNamedByTheRightHeading(t *testing.T) {
	for text, want := range map[string]string{
		"# Beasts\n## Heron\n**Warband scale**\n9hp, d8 beak":           "Heron 9",
		"# Beasts\n## Heron\n### Monster 1\n- 9 HP, beak (d8)":          "Heron 9",
		"# Beasts\n## Monster 1\n9 HP, beak (d8)":                       "Monster 1 9",
		"1. Yard\nA door.\n2. Well\nA room.\nMonsters\nGrey Heron\n9hp": "Grey Heron 9",
		"Heron\n9hp, Ar-\nmour 1":                                       "Heron 9",
	} {
		u := mustUpload(t, "a.md", text)
		if m := u.Pack.Monsters; len(m) != 1 || fmt.Sprint(m[0].Name, " ", m[0].HP) != want {
			t.Errorf("%q: got %+v, want %s", text, m, want)
		}
		if len(u.Remarks) > 0 {
			t.Errorf("%q: got the remarks %v", text, u.Remarks)
		}
	}
}

func TestPlainExitsAndHazards(t *testing.T) {
	for text, want := range map[string]string{
		"- Exits\n  - North: 2":                          "; to 2 north",
		"- **Door**: Oak.\n  - Leads to 2.":              "; to 2",
		"- **Door**: Hidden by ivy.\n  - Leads to 2.":    "; to 2 secret",
		"- **Stairs**: Rotten.\n  - A chute drops to 2.": "; to 2 chute secret",
		"A cat sleeps under the bed. A door leads to 2.": "; to 2 door",
		"Behind the bed is a door. It leads to 2.":       "; to 2 secret",
		"Ivy obscures a tunnel to 2.":                    "; to 2 tunnel secret",
		"- Salve: heals d4 STR damage.":                  "",
		"- Thorns: DEX save or lose d4 STR.":             "; hazard Thorns DEX d4 STR",
	} {
		if got := outline(mustUpload(t, "a.md", "## 1. Hall\n"+text+"\n## 2. Cell\nA room.").Pack)[0]; got != "1 Hall"+want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestOnlyTheFirstParagraphIsReadAloud(t *testing.T) {
	const secret = "\n\nThe butler did it."
	for text, want := range map[string]string{
		"**Read aloud:** A dusty hall." + secret:                    "A dusty hall.",
		"Hall: long and dusty, with a row of pegs." + secret:        "",
		"**Notes:**" + secret:                                       "",
		"Trap: poison\n\nA dusty hall." + secret:                    "A dusty hall.",
		"_(No encounters here.)_\n\nA dusty hall." + secret:         "A dusty hall.",
		"The butler did it.\n\n> A dusty hall.":                     "A dusty hall.",
		"The butler did it.\n\nRead aloud: A dusty hall.":           "A dusty hall.",
		"The butler did it.\n\nAs they enter:\n\n> A dusty hall.":   "A dusty hall.",
		"> A dusty hall.\n\n> The butler did it.":                   "A dusty hall.",
		"A dusty hall.\n\nThe diary reads:\n\n> The butler did it.": "A dusty hall.",
		"A dusty hall.\n\n### The diary\n\n> The butler did it.":    "A dusty hall.",
		"A dusty hall. A ghoul lurks overhead.":                     "A dusty hall.",
		"A dusty hall. The rug conceals a pit.":                     "A dusty hall.",
	} {
		p := ReadAloud(mustUpload(t, "a.md", "## 1. Hall\n"+text+"\n## 2. Cell\nA room.").Pack)
		if got := p.Sites[0].Places[0].Seen; got != want {
			t.Errorf("%q: players get %q, want %q", text, got, want)
		}
	}
}

func TestATableOfContentsIsNoRandomTable(t *testing.T) {
	p := mustUpload(t, "a.md", "# Mill\n1. [Yard](#yard)\n2. [Well](#well)\n## 1. Yard\nA door.\n## 2. Well\nA room.").Pack
	if len(p.Tables) > 0 {
		t.Errorf("got %+v", p.Tables)
	}
}

func TestASheetsHeaderIsDroppedOrDoubted(t *testing.T) {
	const rows = "Rat,Sewer\nOwl,Barn\nEel,Weir"
	for _, c := range []struct {
		text    string
		rows    int
		doubted bool
	}{
		{"Beast,Haunt\n" + rows, 4, true},
		{"# Beast,Haunt\n" + rows, 3, false},
		{"Beast,Description\n" + rows, 3, false},
		{"Thing,Cost\nRope,5p\nLamp,2s", 2, false},
		{"Rats, wet\nOwls, dry\nEels, long", 3, false},
	} {
		u := mustUpload(t, "a.csv", c.text)
		if len(u.Pack.Tables[0].Rows) != c.rows || strings.Contains(fmt.Sprint(u.Remarks), "If it is a header") != c.doubted {
			t.Errorf("%q: got %+v, %v", c.text, u.Pack.Tables, u.Remarks)
		}
	}
}

func TestTreasureThatIsPricedForEachIsCounted(t *testing.T) {
	for text, want := range map[string]string{
		"A nest holds three eggs worth 5s each.":                        "3 Eggs at 5s",
		"A chest has 12 silver cups worth 2s each.":                     "12 Silver cups at 2s",
		"- **Nest**: It has two eggs.\n  - The eggs are worth 5s each.": "2 Eggs at 5s",
		"A nest holds 3 eggs worth 5s.":                                 "Eggs at 5s",
	} {
		loot := mustUpload(t, "a.md", "## 1. Hall\n"+text+"\n## 2. Cell\nA room.").Pack.Sites[0].Places[0].Loot
		if len(loot) != 1 || loot[0].Counted()+" at "+loot[0].Worth.String() != want {
			t.Errorf("%q: got %+v, want %s", text, loot, want)
		}
	}
}
