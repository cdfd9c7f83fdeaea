package statline

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"oddbot/content/source"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// summarise gives "name | STR DEX WIL | HP Armour | attacks".
func summarise(m odd.Monster) string {
	text := fmt.Sprintf("%s | %s %s %s | %shp A%d |", m.Name, cmp.Or(m.STR, "-"), cmp.Or(m.DEX, "-"), cmp.Or(m.WIL, "-"), m.HP, m.Armour)
	for _, a := range m.Attacks {
		text += fmt.Sprintf(" %s=%s", a.Name, a.Damage)
	}
	return text
}

func wantFaults(t *testing.T, input string, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("%q: got error %v, want one with %q", input, err, part)
		}
	}
}

var statLineForms = []struct{ text, want string }{
	// Orders and separators.
	{"Gutter Owl\nSTR 6, DEX 15, WIL 9, 4hp. Talons (d6).", "Gutter Owl | 6 15 9 | 4hp A0 | Talons=d6"},
	{"Gutter Owl: 4 HP, 1 Armor, 6 STR, 15 DEX, 9 WIL, talons (d6)", "Gutter Owl | 6 15 9 | 4hp A1 | talons=d6"},
	{"gutter owl str 6 dex 15 wil 9 4hp talons d6", "gutter owl | 6 15 9 | 4hp A0 | talons=d6"},
	{"Owl 4 HP 6 STR 15 DEX d6 talons d4 beak", "Owl | 6 15 - | 4hp A0 | talons=d6 beak=d4"},
	{"Owl 4hp talons d6 beak d4", "Owl | - - - | 4hp A0 | talons=d6 beak=d4"},
	{"Owl | HP 4 | STR 6 | DEX 15 | Talons d6", "Owl | 6 15 - | 4hp A0 | Talons=d6"},
	{"Owl; HP=4; STR=6; talons: d6", "Owl | 6 - - | 4hp A0 | talons=d6"},
	{"Owl - 4 HP - 6 STR - talons (d6)", "Owl | 6 - - | 4hp A0 | talons=d6"},
	{"Owl — STR 6 / DEX 15 / WIL 9 / HP 4", "Owl | 6 15 9 | 4hp A0 |"},
	{"Owl STR6 DEX15 WIL9 HP4 Armour1", "Owl | 6 15 9 | 4hp A1 |"},
	{"Owl 6STR 15DEX 9WIL 4HP", "Owl | 6 15 9 | 4hp A0 |"},
	{"Owl\tSTR 6\tDEX 15\t4hp\ttalons (d6)", "Owl | 6 15 - | 4hp A0 | talons=d6"},
	{"Owl • 4 HP • STR 6 • talons (d6)", "Owl | 6 - - | 4hp A0 | talons=d6"},
	{"Owl, Str. 6, Dex. 15, HP - 4", "Owl | 6 15 - | 4hp A0 |"},
	{"Owl STR-6 DEX-15 HP-4", "Owl | 6 15 - | 4hp A0 |"},
	{"Owl [4hp, STR 6, talons d6]", "Owl | 6 - - | 4hp A0 | talons=d6"},
	{"Owl 4hp (STR 6, DEX 15) talons (d6)", "Owl | 6 15 - | 4hp A0 | talons=d6"},
	{"Owl (talons d6, 4hp)", "Owl | - - - | 4hp A0 | talons=d6"},
	{"Owl: talons (d6), 4hp", "Owl | - - - | 4hp A0 | talons=d6"},
	{"Owl, STR/DEX/WIL 6/15/9, 4hp", "Owl | 6 15 9 | 4hp A0 |"},
	{"Owl: HP (4), STR (6), Armour (1)", "Owl | 6 - - | 4hp A1 |"},
	{"Owl: 4 hit points, Strength 6, Will 9", "Owl | 6 - 9 | 4hp A0 |"},
	{"Owl: STR 6 and 4hp", "Owl | 6 - - | 4hp A0 |"},
	{"Owl: STR 3d6, DEX 2d6+6, HP 1d6", "Owl | 3d6 2d6+6 - | d6hp A0 |"},
	{"Owl: 0hp, no armour", "Owl | - - - | 0hp A0 |"},
	{"Owl: HP 4/4, STR 6/6", "Owl | 6 - - | 4hp A0 |"},

	// Names.
	{"4hp", " | - - - | 4hp A0 |"},
	{"Stats: 4hp, STR 6", " | 6 - - | 4hp A0 |"},
	{"Living Armour 6 HP, 3 Armor", "Living Armour | - - - | 6hp A3 |"},
	{"Living Armour: 6 HP 14 STR", "Living Armour | 14 - - | 6hp A0 |"},
	{"Living Armour - 6 HP", "Living Armour | - - - | 6hp A0 |"},
	{"Living Armour\n6hp", "Living Armour | - - - | 6hp A0 |"},
	{"Marsh Spirit 5hp, WIL 15", "Marsh Spirit | - - 15 | 5hp A0 |"},
	{"Will-o'-Wisp STR 1, 2hp", "Will-o'-Wisp | 1 - - | 2hp A0 |"},
	{"Old Will STR 9, 2hp", "Old Will | 9 - - | 2hp A0 |"},
	{"Con Man 3hp", "Con Man | - - - | 3hp A0 |"},
	{"Guard 2: 5hp, club (d6)", "Guard 2 | - - - | 5hp A0 | club=d6"},
	{"Guard 2 STR 12 DEX 9, 5hp", "Guard 2 | 12 9 - | 5hp A0 |"},
	{"Automaton No. 7\nSTR 12, 5hp", "Automaton No. 7 | 12 - - | 5hp A0 |"},
	{"Mr. Grin: 5hp", "Mr. Grin | - - - | 5hp A0 |"},
	{"Rat (giant): 3hp", "Rat (giant) | - - - | 3hp A0 |"},
	{"Rat, Giant\n3hp", "Rat, Giant | - - - | 3hp A0 |"},
	{"Rat, giant\n3hp", "Rat, giant | - - - | 3hp A0 |"},
	{"Two-Headed Calf 3hp", "Two-Headed Calf | - - - | 3hp A0 |"},
	{"Keeper of the Ninth Gate STR 14, 9hp", "Keeper of the Ninth Gate | 14 - - | 9hp A0 |"},
	{"The Thing That Was Under the Stairs 9hp", "The Thing That Was Under the Stairs | - - - | 9hp A0 |"},
	{"Giant Cave spider 3hp", "Giant Cave spider | - - - | 3hp A0 |"},
	{"Élodie la Pâle : 3 hp", "Élodie la Pâle | - - - | 3hp A0 |"},
	{"A porter with 3hp and a hook (d6)", "A porter | - - - | 3hp A0 | hook=d6"},
	{"12) __Bog Hag__ 7hp", "Bog Hag | - - - | 7hp A0 |"},
	{"> **Bog Hag.** Green and patient. 7hp", "Bog Hag | - - - | 7hp A0 |"},
	{"**Bog Hag** is green, and it is patient. 7hp, WIL 14", "Bog Hag | - - 14 | 7hp A0 |"},
	{"BOG HAG\nDRIVEN TO COLLECT TEETH.\nSTR 9, 7HP, D6 NAILS", "BOG HAG | 9 - - | 7hp A0 | NAILS=d6"},
	{"Bog Hag\nGreen, patient. 7hp", "Bog Hag | - - - | 7hp A0 |"},
	{"Bog Hag\nOld Horror\n7hp", "Bog Hag | - - - | 7hp A0 |"},
	{"Name: Bog Hag\nHP: 7\nAttack: nails, d6", "Bog Hag | - - - | 7hp A0 | nails=d6"},
	{"```\nBog Hag\n7hp\n```", "Bog Hag | - - - | 7hp A0 |"},
	{"Bog Hag (7hp)\nSTR 9, DEX 8\nNails (d6)", "Bog Hag | 9 8 - | 7hp A0 | Nails=d6"},
	{"Bog Hag\n- HP: 7\n- STR: 9\n- Nails (d6)", "Bog Hag | 9 - - | 7hp A0 | Nails=d6"},
	{"Bog Hag\nSTR\n9\nHP\n7", "Bog Hag | 9 - - | 7hp A0 |"},
	{"Bog Hag\n| STR | DEX | HP |\n|---|---|---|\n| 9 | 8 | 7 |\nNails (d6)", "Bog Hag | 9 8 - | 7hp A0 | Nails=d6"},

	// Attacks.
	{"Gnat: 1hp, sting (1 damage)", "Gnat | - - - | 1hp A0 | sting=1"},
	{"Gnat: 1hp, d4", "Gnat | - - - | 1hp A0 | attack=d4"},
	{"Gnat: 1hp, Damage: d4", "Gnat | - - - | 1hp A0 | attack=d4"},
	{"Gnat: 1hp, d4 damage", "Gnat | - - - | 1hp A0 | attack=d4"},
	{"Gnat: 1hp, stings for d4 damage", "Gnat | - - - | 1hp A0 | stings=d4"},
	{"Crab: 5hp, claws (2d6) and spit (d4)", "Crab | - - - | 5hp A0 | claws=2d6 spit=d4"},
	{"Crab: 5hp, tooth and nail (d6)", "Crab | - - - | 5hp A0 | tooth and nail=d6"},
	{"Crab: 5hp, 2 x d6 claws", "Crab | - - - | 5hp A0 | claws=d6"},
	{"Crab: 5hp, claws x2 (d6)", "Crab | - - - | 5hp A0 | claws x2=d6"},
	{"Crab: HP 5 2 claws (d6)", "Crab | - - - | 5hp A0 | 2 claws=d6"},
	{"Crab: 5hp, claw (d6) (bulky)", "Crab | - - - | 5hp A0 | claw=d6"},
	{"Crab: 5hp, claw (bulky, d8), spit (ranged d4)", "Crab | - - - | 5hp A0 | claw=d8 spit=d4"},
	{"Crab: 5hp, sword (d6/d8)", "Crab | - - - | 5hp A0 | sword=d6"},
	{"Crab: 5hp, claw (d6, d10 if it has hold of you)", "Crab | - - - | 5hp A0 | claw=d6"},
	{"Crab: 5hp, claw (d6, drags its prey\nunder the pier)", "Crab | - - - | 5hp A0 | claw=d6"},
	{"Crab: 5hp, claw (d6", "Crab | - - - | 5hp A0 | claw=d6"},
	{"Crab: 5hp, hates the light of day, claw (d6)", "Crab | - - - | 5hp A0 | claw=d6"},
	{"Crab: 5hp. It is armed with a cutlass (d6).", "Crab | - - - | 5hp A0 | cutlass=d6"},
	{"Crab\n5hp\nClaw d6, spit d4", "Crab | - - - | 5hp A0 | Claw=d6 spit=d4"},
	{"Crab\n5hp\nAttacks:\n- Claw (d6)\n- Spit: d4", "Crab | - - - | 5hp A0 | Claw=d6 Spit=d4"},
	{"Crab\nClaw (d6)\nSTR 9, 5hp", "Crab | 9 - - | 5hp A0 | Claw=d6"},
	{"Leech: 2hp, STR 4, kiss (d4 STR), touch d6 WIL damage", "Leech | 4 - - | 2hp A0 | kiss=d4 touch=d6"},
	{"Leech: 2hp, kiss (1d4 STR), drain (d6 HP)", "Leech | - - - | 2hp A0 | kiss=d4 drain=d6"},
	{"Leech: 2hp, iron arm d6", "Leech | - - - | 2hp A0 | iron arm=d6"},
	{"Leech: 2hp, kiss (d4, heals 2 HP)", "Leech | - - - | 2hp A0 | kiss=d4"},

	{"Ogre: 6hp, great big iron-shod club of the hills (d10), tail (d8*2)", "Ogre | - - - | 6hp A0 | great big iron-shod club of the hills=d10 tail=d8"},
	{"Ogre\n6hp\nSmells awful, very fond of cheese, cleaver (d8)", "Ogre | - - - | 6hp A0 | cleaver=d8"},
	{"Ogre: 6hp, D6 Blast Stomp, Rock: d6 ranged", "Ogre | - - - | 6hp A0 | Stomp=d6 Rock=d6"},
	{"[Ogre](https://a.example/ogre)<br>6hp<br>club (d8)", "Ogre | - - - | 6hp A0 | club=d8"},
	{"Ogre has STR 16, 6hp and carries a club (d8).", "Ogre | 16 - - | 6hp A0 | club=d8"},

	// Numbers that are not its stats or attacks.
	{"Ogre\n6hp, club (d8), d6 in a group, Herd d10\n- Bite (d6) if disarmed.\nTheir leader has 9 HP, 2 Armour.", "Ogre | - - - | 6hp A0 | club=d8"},
	{"Troll: 9hp, claws (d8), regains 2 HP each round", "Troll | - - - | 9hp A0 | claws=d8"},
	{"Troll\nIt can swallow anything with 3 HP.\n9hp, STR 17", "Troll | 17 - - | 9hp A0 |"},
	{"Troll\n9hp, claws (d8)\nAt 0 HP it bursts for d10 damage.", "Troll | - - - | 9hp A0 | claws=d8"},
	{"Troll\n9hp, claws (d8)\n- In sunlight: Armour 3", "Troll | - - - | 9hp A0 | claws=d8"},
	{"Troll\n9hp, claws (d8)\nIn sunlight it turns to stone (Armour 3).", "Troll | - - - | 9hp A0 | claws=d8"},
	{"Troll\n9hp, STR 17, claws (d8)\n- Gaze: WIL save or lose d6 WIL.", "Troll | 17 - - | 9hp A0 | claws=d8"},
	{"Troll: 9hp, d6 shillings, No. appearing: d4, stench (lasts d4 rounds)", "Troll | - - - | 9hp A0 |"},
	{"Troll: 9hp, claws (d8). Carries d4 turnips.", "Troll | - - - | 9hp A0 | claws=d8"},
	{"Troll: 9hp, claws (d8). Critical Damage: d6 STR and 2 DEX.", "Troll | - - - | 9hp A0 | claws=d8"},
	{"Troll: 9hp, claws (d8) - Its mate sleeps in a kettle (2 Armor) with a pike (d10).", "Troll | - - - | 9hp A0 | claws=d8"},

	// Armour.
	{"Guard: 4hp, mail (Armour 1), shield (+1 Armour)", "Guard | - - - | 4hp A2 |"},
	{"Guard: 4hp, Armour 2, mail (Armour 1)", "Guard | - - - | 4hp A2 |"},
	{"Guard: 4hp, leather armour (1), pike (d8)", "Guard | - - - | 4hp A1 | pike=d8"},
	{"Guard: 4hp, +1 Armour", "Guard | - - - | 4hp A1 |"},
	{"Guard: 4hp, Armour 1 (shield) d6 spear", "Guard | - - - | 4hp A1 | spear=d6"},
	{"Guard\n4hp\nHalberd (d8), cuirass (1 Armor, bulky)", "Guard | - - - | 4hp A1 | Halberd=d8"},
	{"Guard\nVIG 12, CLA 9, SPI 7, 4GD, A1 (gambeson)", "Guard | 12 9 7 | 4hp A1 |"},
	{"Guard\nVIG 12, CLA 9, SPI 7, 4 Guard\nMail (A1), helm (A1), mace (d8 hefty)", "Guard | 12 9 7 | 4hp A2 | mace=d8"},
}

func TestStatLineForms(t *testing.T) {
	for _, c := range statLineForms {
		r, err := Read(c.text)
		if got := summarise(r.Monster); err != nil || got != c.want {
			t.Errorf("%q:\n got %s, %v\nwant %s", c.text, got, err, c.want)
		}
	}
}

func TestStatBlockKeepsEveryWordEvenOnOneLine(t *testing.T) {
	const block = "Lamp Eater\nA moth as wide as a door.\nSTR 8, DEX 14, WIL 5, 6hp, wings (d6+d6, blast), tongue (d4 WIL, ignores armour, sticky), brass key.\n" +
		"Wants to put out the moon.\nCritical damage: blinded for d4 hours."
	critical := &odd.Effect{Text: "Blinded for d4 hours."}
	want := Reading{Monster: odd.Monster{
		Name: "Lamp Eater", STR: "8", DEX: "14", WIL: "5", HP: "6",
		Attacks: []odd.Item{
			{Name: "wings", Effect: odd.Effect{Damage: "d6+d6", KeepHigher: true, Reach: odd.Area}, Critical: critical},
			{Name: "tongue", Effect: odd.Effect{Damage: "d4", To: odd.WIL, IgnoreArmour: true, Text: "sticky"}, Critical: critical},
		},
		Gear:   []odd.Item{{Name: "brass key"}},
		Nature: odd.Nature{Drive: "Wants to put out the moon.", Lore: "A moth as wide as a door."},
	}}
	for _, text := range []string{block, strings.ReplaceAll(block, "\n", " ")} {
		got, err := Read(text)
		if diff := gocmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%q: %v\n%s", text, err, diff)
		}
	}
}

func TestStatLineWarnings(t *testing.T) {
	for text, want := range map[string]string{
		"Mole: 3hp, claws (46)":                               "No damage die was found in “claws (46)”",
		"Mole: 3hp, Attack: claws":                            "No damage die",
		"Mole\n3hp\nClaws (46)":                               "No damage die",
		"Mole: 3hp, CHA 4":                                    "CHA as WIL",
		"Mole: 3GD, VIG 4":                                    "VIG as STR and GD as HP",
		"Mole: 3GD, claws (2d6)":                              "2d6 as its highest die",
		"Mole\n3hp\nIt has a spade that it calls Susan (d8).": "It has no attack",
		"Gate: 9hp, Armour 5":                                 "Armour 5 is above",
		"Mole: 3hp, DXE 12":                                   "“DXE 12”",
		"Mole: 3hp, hurls d6 clods":                           "If it is an attack",
		"Mole: 3hp, hat (Armour 1), coat (Armour 2)":          "Armour 2",
		"Mole\n3hp\n- Chief: 6hp, spade (d8)":                 "numbers of its own",
		"Mole\n3hp\n" + strings.Repeat("It digs. ", 300):      "cut to 2000",
	} {
		r, err := Read(text)
		if err != nil || len(r.Warnings) != 1 || !strings.Contains(r.Warnings[0], want) {
			t.Errorf("%q: got %q, %v, want a warning with %q", text, r.Warnings, err, want)
		}
	}
}

func TestAmbiguousStatLinesAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                                        "no HP",
		"Owl: STR 6, talons (d6)":                 "no HP",
		"Three owls in a coat (cane (d6))":        "no HP",
		"Owl: 3-6hp":                              "HP 3-6 is not one value",
		"Owl: HP 3 to 6":                          "not one value",
		"Owl: HP 3 – 6":                           "no label",
		"Owl\n3 - 6 HP":                           "no label",
		"Owl: HP 5/2":                             "not one value",
		"Owl: 2.5 HP":                             "not one value",
		"Owl: 4hp, 6/15/9":                        "no label",
		"Owl: 4hp, 6, 15, 9":                      "no label",
		"Owl\n4hp\n6/15/9":                        "no label",
		"Owl 2 HP 4 claws (d6)":                   "which number goes with which label",
		"Owl: AC 12, HP 7, bite (d6)":             "another game",
		"Owl\nHit Dice: 2\nArmor Class: 7":        "another game",
		"Owl: HP 7, STR 6, CON 12, WIS 14":        "another game",
		"Owl: 4hp, STR 6, Strength 7":             "both give STR",
		"Owl: 4hp, STR ?":                         "can't read a value",
		"Owl: 4hp, Armour d4":                     "not dice",
		"Owl: 4hp, STR 250":                       "STR must be from 0 to 99",
		"Owl: HP -4":                              "HP must be from 0",
		"Owl: 99999999999999999999hp":             "go up to",
		"Owl: 4hp, beak (d0)":                     "at least one side",
		"Owl 4hp, Bat 4hp":                        "one creature per entry",
		"Owl (4hp) and Bat (2hp)":                 "one creature per entry",
		"Owl: 4hp, beak (d6)\nBat: 2hp, nip (d4)": "one creature per entry",
		strings.Repeat("Owl ", 30) + "4hp":        "up to 80 characters",
		strings.Repeat("o", source.MaxLine+1):     "A line takes up to",
	} {
		_, err := Read(text)
		wantFaults(t, text, err, want)
	}
}

// drawMonster gives a monster and its fields as a referee might write them, in any order.
func drawMonster(t *rapid.T) (odd.Monster, []string) {
	m := odd.Monster{Name: rapid.SampledFrom([]string{"Owl", "Iron Will", "Suit of Armour", "Pâle Dame", "O’Hare", "Sump-Dog"}).Draw(t, "name")}
	var fields []string
	write := func(label string, least, most int) dice.Formula {
		n := rapid.IntRange(least, most).Draw(t, label)
		fields = append(fields, fmt.Sprintf(rapid.SampledFrom([]string{"%s %d", "%s: %d", "**%s** %d", "%[2]d %[1]s", "%[2]d%[1]s"}).Draw(t, "form"), label, n))
		return dice.Fixed(n)
	}
	m.HP = write("hp", 0, 30)
	for i, score := range []*dice.Formula{&m.STR, &m.DEX, &m.WIL} {
		if rapid.Bool().Draw(t, "given") {
			*score = write(string(odd.Abilities[i]), 1, odd.MaxScore)
		}
	}
	m.Armour, _ = write("Armour", 0, 3).Range()
	attack := odd.Item{Name: "rusty hook"}
	attack.Damage = rapid.SampledFrom([]dice.Formula{"d4", "d12", "2d6", "d6+1"}).Draw(t, "damage")
	m.Attacks = []odd.Item{attack}
	fields = append(fields, fmt.Sprintf(rapid.SampledFrom([]string{"%s (%s)", "%s %s", "%[2]s %[1]s"}).Draw(t, "attack"), attack.Name, attack.Damage))
	return m, rapid.Permutation(fields).Draw(t, "order")
}

func TestAMonsterReadsBackInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want, fields := drawMonster(t)
		separator := rapid.SampledFrom([]string{", ", "; ", ". ", " | ", " / ", "\n", "\n- "}).Draw(t, "separator")
		frame := rapid.SampledFrom([]string{"%s\n%s", "## %s\n\n%s", "%s, %s"}).Draw(t, "frame")
		text := fmt.Sprintf(frame, want.Name, strings.Join(fields, separator))
		got, err := Read(text)
		if diff := gocmp.Diff(Reading{Monster: want}, got); err != nil || diff != "" {
			t.Fatalf("%q: %v\n%s", text, err, diff)
		}
	})
}

func FuzzStatLines(f *testing.F) {
	for _, c := range slices.Concat(statLineForms, statBlockForms) {
		f.Add(c.text)
	}
	for _, c := range looseForms {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		readings, _ := ReadBlocks(text)
		if r, err := Read(text); err == nil {
			readings = append(readings, r)
		}
		for _, r := range readings {
			r.Monster.Name = cmp.Or(r.Monster.Name, "unnamed")
			BuiltIn.Equip(&r)
			if err := (odd.Group{Count: r.Count, Monster: r.Monster}).Validate(); err != nil || r.Monster.HP == "" {
				t.Errorf("accepted %+v: %v", r.Monster, err)
			}
		}
		if e := smallBestiary().Encounter(text); e.Text+e.Referee != text || (odd.Encounter{Foes: e.Foes}).Validate() != nil {
			t.Errorf("made the encounter %+v", e)
		}
	})
}
