package statline

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"oddbot/rules/odd"
)

// describe gives "d6 Looter A1 bite=d6,blast +Musket=d8": the count, name, Armour, attacks with their rules, and gear.
func describe(r Reading) string {
	m := r.Monster
	text := fmt.Sprintf("%s %s A%d", cmp.Or(r.Count, "1"), m.Name, m.Armour)
	for _, a := range m.Attacks {
		text += fmt.Sprintf(" %s=%s%s", a.Name, a.Damage, a.To)
		if a.IgnoreArmour {
			text += ",pierces"
		}
		if a.Reach == odd.Area {
			text += ",blast"
		}
		if a.Text != "" {
			text += "(" + a.Text + ")"
		}
		if c := a.Critical; c != nil {
			text += fmt.Sprintf("[%s%s%s]", c.Text, c.Damage, c.To)
		}
	}
	for _, item := range m.Gear {
		text += strings.TrimSuffix(fmt.Sprintf(" +%s=%s", item.Counted(), item.Damage), "=")
	}
	return text
}

var looseForms = []struct{ text, want, warning string }{
	// Counts.
	{"d6 Looters (5hp, rifles)", "d6 Looter A0 +Rifle=d8", ""},
	{"3 Bandits (4hp, swords d6)", "3 Bandit A0 swords=d6", ""},
	{"3. Bandit (4hp)\n4: Wolf 3hp", "1 Bandit A0; 1 Wolf A0", ""},
	{"1 Rat 2hp\n2 Bats 3hp", "1 Rat A0; 1 Bats A0", ""},
	{"d6 Looters\n5hp", "d6 Looter A0", ""},
	{"Bandit x3: 4hp", "3 Bandit A0", ""},
	{"d4 rats, 2hp", "d4 Rat A0", "as d4 of “Rat”"},
	{"The Seven Sisters: 4hp", "1 The Seven Sisters A0", ""},
	{"Seven Sisters: 4hp", "7 Sister A0", "If that is no count"},
	{"d6 claws, 4hp", "1  A0 claws=d6", ""},
	{"Rat\nd6 barbs, 4hp", "1 Rat A0 barbs=d6", ""},
	{"Owl: 4hp, beak (d6); 2 Bats: 2hp; nip d4; Rat 1hp", "1 Owl A0 beak=d6; 2 Bat A0 nip=d4; 1 Rat A0", ""},
	{"Owl: 4hp; its mate has 6hp", "1 Owl A0", ""},

	// Gear by name.
	{"Guard: 7hp, musket, sword, Modern Armour", "1 Guard A1 +Musket=d8 +Sword=d6 +Modern Armour", ""},
	{"Guard: 7hp, Armour 2, modern armor, 2 pistols", "1 Guard A2 +Modern Armour +2 Pistols=d6", ""},
	{"Guard\n7hp\nWeapons: musket, sword", "1 Guard A0 +Musket=d8 +Sword=d6", ""},
	{"Guard\n7hp\nMusket, tin whistle.", "1 Guard A0 +Musket=d8 +tin whistle", ""},
	{"Guard\n7hp\nCarries a musket and a locket.", "1 Guard A0 +Musket=d8 +locket", ""},
	{"Guard\n7hp, halberd\nWhen killed it bursts for d6 damage.", "1 Guard A0 +Halberd=d8", ""},
	{"Golem\n7hp, fists (d8)\nSwords and arrows bounce off.", "1 Golem A0 fists=d8", ""},
	{"Guard: 7hp, rusty sword", "1 Guard A0 +rusty sword", "No damage die was found in “rusty sword”"},
	{"Guard: 7hp, heavy armour", "1 Guard A0 +heavy armour", "It has no Armour"},

	// Attacks and Armour in prose.
	{"Shell Beast\nSTR 19, 20hp, Armour 3.\nIts pincers cause d12 Damage.", "1 Shell Beast A3 pincers=d12", ""},
	{"Cat\n5hp\nAttacks with d8 claws.", "1 Cat A0 claws=d8", ""},
	{"Cat: 5hp. Pincers cause d12 Damage.", "1 Cat A0 Pincers=d12", ""},
	{"Cat\n5hp\nAttacks with its claws for d8 Damage, ignoring Armour.", "1 Cat A0 claws=d8,pierces", ""},
	{"Cat\n5hp\nIts touch causes d6 WIL loss.", "1 Cat A0 touch=d6WIL", ""},
	{"Cat\n5hp\nIts bite causes d6 Damage, and on Critical Damage the victim loses d4 DEX.", "1 Cat A0 bite=d6[The victim loses d4 DEX.d4DEX]", ""},
	{"Cat\n5hp, bite (d6)\nIts tail causes d8 Damage.", "1 Cat A0 bite=d6", "If it is an attack"},
	{"Cat\n5hp\n- Its tail causes d8 Damage.", "1 Cat A0", "It has no attack"},
	{"Cat\n5hp\nTouching it causes d6 damage.", "1 Cat A0", "It has no attack"},
	{"Cat\n5hp\nIts bite deals d8 damage and its tail deals d6.", "1 Cat A0", "It has no attack"},
	{"Cat\n5hp\nIts thick hide gives it Armour 2.", "1 Cat A0", "It has no Armour"},
	{"Cat\n5hp\nFound in groups of d6. Sleeps d4 hours a day.", "1 Cat A0", ""},

	// Remarks and labels.
	{"Wasp: 2hp, sting: d6 damage, ignoring Armour", "1 Wasp A0 sting=d6,pierces", ""},
	{"Wasp: 2hp, bite (d4), sting (d6), ignores all armour, blast", "1 Wasp A0 bite=d4 sting=d6,pierces,blast", ""},
	{"Wasp\n2hp, sting (d6)\nIts attacks ignore Armour.", "1 Wasp A0 sting=d6,pierces", ""},
	{"Asp: 3hp, bite (d6, Critical Damage: d6 DEX loss), tail (d4)", "1 Asp A0 bite=d6[d6 DEX loss.d6DEX] tail=d4", ""},
	{"Asp: 3hp, bite (d6, lose d4 STR on Critical Damage)", "1 Asp A0 bite=d6[Lose d4 STR.d4STR]", ""},
	{"Asp: 3hp, d6 bite (Critical Damage causes d4 DEX loss)", "1 Asp A0 bite=d6[Causes d4 DEX loss.d4DEX]", ""},
	{"Asp: 3hp, bite (d6, crit: d4 DEX loss each hour)", "1 Asp A0 bite=d6[d4 DEX loss each hour.]", ""},
	{"Asp: 3hp, d6 hiss (damages WIL instead of STR)", "1 Asp A0 hiss=d6(damages WIL instead of STR)", ""},
	{"Worm: 9hp, bite (d8)\nCritical Damage: target is dragged underground", "1 Worm A0 bite=d8[Target is dragged underground.]", ""},
	{"Golem hp 6, a2, fist d8", "1 Golem A2 fist=d8", ""},
	{"Skeleton hp5 a1 rusty sword 1d6", "1 Skeleton A1 rusty sword=d6", ""},
	{"Snake 3hp bite d8 poison", "1 Snake A0 bite=d8(poison)", ""},
	{"Ghoul 4hp, claws d6 paralyse on crit", "1 Ghoul A0 claws=d6[Paralyse.]", ""},
	{"Ooze 4hp, lash d6, splits into d4 slime", "1 Ooze A0 lash=d6", "If it is an attack"},
	{"Toad 4hp, spits d6 pebbles", "1 Toad A0", "If it is an attack"},
	{"Ogre STR18 DEX6 WIL5 12HP AR1 club(d10)", "1 Ogre A1 club=d10", ""},
	{"Ogre: 12hp, armoured 2, Agi 6", "1 Ogre A2", "“Agi 6”"},
}

func TestLooseStatLinesAreReadOrDoubted(t *testing.T) {
	for _, c := range looseForms {
		readings, err := ReadBlocks(c.text)
		var read, warnings []string
		for _, r := range readings {
			BuiltIn.Equip(&r)
			read, warnings = append(read, describe(r)), append(warnings, r.Warnings...)
		}
		if got := strings.Join(read, "; "); err != nil || got != c.want {
			t.Errorf("%q:\n got %s, %v\nwant %s", c.text, got, err, c.want)
		}
		if len(warnings) != min(len(c.warning), 1) || !strings.Contains(strings.Join(warnings, ""), c.warning) {
			t.Errorf("%q: got the warnings %q, want %q", c.text, warnings, c.warning)
		}
	}
}

func TestALibrarysEncounterComesArmed(t *testing.T) {
	foes := BuiltIn.Encounter("d6 wreckers (5hp, rifles)").Foes
	if len(foes) != 1 || describe(Reading{Count: foes[0].Count, Monster: foes[0].Monster}) != "d6 Wrecker A0 +Rifle=d8" {
		t.Errorf("got %+v", foes)
	}
}
