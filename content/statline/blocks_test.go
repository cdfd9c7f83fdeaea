package statline

import (
	"fmt"
	"strings"
	"testing"

	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

const owlAndBat = "Owl | 6 - - | 4hp A0 | beak=d6\nBat | - 15 - | 2hp A0 | nip=d4"

var statBlockForms = []struct{ text, want string }{
	{"Owl: 4hp, STR 6, beak (d6)\nBat: 2hp, DEX 15, nip (d4)", owlAndBat},
	{"Things in the Belfry\nOwl 4hp, STR 6, beak (d6)\nBat 2hp, DEX 15, nip (d4)\n", owlAndBat},
	{"# Belfry\n\n1. Owl (4hp, STR 6, beak d6)\n2. Bat (2hp, DEX 15, nip d4)", owlAndBat},
	{"- **Owl** 4hp, STR 6, beak (d6)\n  - Sleeps by day.\n- **Bat** 2hp, DEX 15, nip (d4)", owlAndBat},
	{"Owl\n4hp, STR 6, beak (d6)\nBat\n2hp, DEX 15, nip (d4)", owlAndBat},
	{"Owl\n4hp, STR 6\nbeak (d6)\nHates bells.\nBat\nSmall and cross.\n2hp, DEX 15\nnip (d4)", owlAndBat},
	{"Belfry\nOwl\n4hp, STR 6, beak (d6)\nBat\n2hp, DEX 15, nip (d4)", owlAndBat},
	{"Belfry\n\nOwl\n\nSTR 6, 4hp\n\nbeak (d6)\n\nBat\n\nDEX 15, 2hp\n\nnip (d4)", owlAndBat},
	{"Owl\nNight Hunter\n4hp, STR 6, beak (d6)\n\nBat\nSmall Pest\n2hp, DEX 15, nip (d4)", owlAndBat},
	{"# Belfry\nWhat lives up there.\n## Birds\n### Owl\nIt stares.\n\n4hp, STR 6, beak (d6)\n\n- Its mate is bigger and it has a temper (6hp).\n## Beasts\n### Bat\n2hp, DEX 15, nip (d4)", owlAndBat},
	{"# Belfry\n**Owl**\nHP: 4\nSTR: 6\nAttack: beak (d6)\n---\n**Bat**\nDEX: 15\nHP: 2\nAttack: nip (d4)", owlAndBat},
	{"## Owl\n### Stats\n4hp, STR 6\n### Attacks\nbeak (d6)\n## Bat\n### Stats\n2hp, DEX 15\n### Attacks\nnip (d4)", owlAndBat},
	{"\"Owl: 4hp, STR 6, beak (d6)\"\n\"Bat: 2hp, DEX 15, nip (d4)\"", owlAndBat},
	{"Name,HP,STR,DEX,Attack\nOwl,4,6,,beak (d6)\nBat,2,,15,nip (d4)", owlAndBat},
	{"Belfry;;;\n\n\"Monster\";\"HP\";STR;DEX;Weapon;Damage\nOwl;4,0;6;-;beak;d6\n;;;\nBat;2;n/a;15;nip;1d4\n\nFrom my notebook", owlAndBat},
	{"Attacks\tDexterity\tStrength\tHit Points\tCreature\nd6 beak\t\t6\t4\tOwl\nnip d4\t15\t\t2hp\tBat", owlAndBat},
	{"# Belfry\n| Name | HP | STR | DEX | Attacks |\n|:--|--:|--|--|--|\n| **Owl** | 4 | 6 | — | beak (d6) |\n| Bat | 2 | | 15 | nip (d4) |\nBoth fly.", owlAndBat},
	{"Name,Stats,Notes\nOwl,\"4hp, STR 6, beak (d6)\",\"Stares,\nthen hoots\"\nBat,\"2hp, DEX 15, nip (d4)\",", owlAndBat},
	{"## Owl\n| HP | STR |\n|--|--|\n| 4 | 6 |\n\nbeak (d6)\n\n## Bat\n| HP | DEX |\n|--|--|\n| 2 | 15 |\n\nnip (d4)", owlAndBat},
	{"4hp, STR 6", " | 6 - - | 4hp A0 |"},
}

func TestStatBlockForms(t *testing.T) {
	for _, c := range statBlockForms {
		readings, err := ReadBlocks(c.text)
		var got []string
		for _, r := range readings {
			got = append(got, summarise(r.Monster))
		}
		if err != nil || strings.Join(got, "\n") != c.want {
			t.Errorf("%q:\n got %q, %v", c.text, got, err)
		}
	}
}

func TestProseStaysWithItsCreature(t *testing.T) {
	readings, err := ReadBlocks("# Belfry\n## Owl\nIt stares.\n4hp\n- Hoots.\n\n# Cellar\n## Bat\nIt squeaks.\n2hp\nWants moths.")
	if err != nil || len(readings) != 2 {
		t.Fatal(readings, err)
	}
	for i, want := range []odd.Nature{{Lore: "It stares.\nHoots."}, {Lore: "It squeaks.", Drive: "Wants moths."}} {
		if got := readings[i].Monster.Nature; got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func bestiaryOf(count int, entry string) string {
	var b strings.Builder
	for n := range count {
		fmt.Fprintf(&b, entry, n+1)
	}
	return b.String()
}

func TestTheEntryWithoutHPIsNamed(t *testing.T) {
	for _, c := range []struct{ header, good, bad, where string }{
		{"", "Imp %d: 3hp, STR 8, claws (d6)\n", "Mole: STR 8, claws (d6)\n", "Line 17, Mole"},
		{"", "Imp %d: 3hp, claws (d6)\n", "Mole: claws (d6)\n", "Line 17, Mole"},
		{"", "Imp %d: 3hp, claws (d6)\n", "Mole: digs all day\n", "Line 17, Mole"},
		{"", "Imp %d (3hp, claws d6)\n", "Mole (claws d6)\n", "Line 17, Mole"},
		{"", "%d. Imp, 3hp\n", "17. Mole\n", "Line 17, Mole"},
		{"", "Imp %d\n3hp, STR 8\n\n", "Mole\nSTR 8\n\n", "Line 50, Mole"},
		{"", "Imp %d\n3hp, STR 8\n", "Mole\nDEX 8\n", "Line 34, Mole"},
		{"", "## Imp %d\n3hp, claws (d6)\n", "## Mole\nclaws (d6)\n", "Line 33, Mole"},
		{"", "## Imp %d\n3hp, claws (d6)\n", "## Mole\nIt digs.\n", "Line 33, Mole"},
		{"name,hp,str\n", "Imp %d,3,8\n", "Mole,,8\n", "Line 18, Mole"},
	} {
		_, err := ReadBlocks(c.header + bestiaryOf(16, c.good) + c.bad + bestiaryOf(13, c.good))
		if wantFaults(t, c.bad, err, c.where, "no HP"); len(check.Faults(err)) != 1 {
			t.Errorf("%q: got %v, want one fault", c.bad, err)
		}
	}
}

func TestStatBlockFaultsComeTogether(t *testing.T) {
	for text, want := range map[string][]string{
		"Owl: 3-4hp\nBat: 2hp\nEel: 2hp, STR 300":                   {"Line 1, Owl: HP 3-4", "Line 3, Eel: STR must be"},
		"Owl: 4hp\n2hp, STR 5":                                      {"Line 2: These stats have no name"},
		"name,hp\nOwl,lots\n,3":                                     {"Line 2, Owl: HP must be a number, not “lots”", "Line 3: This row has no name"},
		"name,hp,notes\nOwl,4,\"open\nBat,2,x\n":                    {"Line 2", "quotation mark"},
		"name,hp,ac\nOwl,4,12":                                      {"another game"},
		bestiaryOf(150, "Imp %d: STR 3\n"):                          {"Line 100, Imp 100", "150 faults in all"},
		"hp,str,attack\n4,9,d6":                                     {"Line 2: This row has no name"},
		"name,hp\n":                                                 {"no creatures"},
		bestiaryOf(source.MaxEntries+1, "Imp %d: 3hp\n"):            {"more than 2000 creatures"},
		"name,hp\n" + bestiaryOf(source.MaxEntries+1, "Imp %d,3\n"): {"more than 2000 creatures"},
	} {
		_, err := ReadBlocks(text)
		wantFaults(t, words.Clip(text, 60), err, want...)
	}
}

func BenchmarkReadStatBlocks(b *testing.B) {
	for _, count := range []int{200, 2000} {
		text := bestiaryOf(count, "## Imp %d\nIt lives in the flue.\n3hp, Armour 1, STR 8, DEX 14, claws (d6), tin cup\nWants soot.\n\n")
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				if readings, err := ReadBlocks(text); len(readings) != count {
					b.Fatal(len(readings), err)
				}
			}
		})
	}
}
