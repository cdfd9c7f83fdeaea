package statline

import (
	"testing"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

func TestLinesThatRealBestiariesPrint(t *testing.T) {
	for text, want := range map[string]string{
		"Porter: 4 HP, 9 STR, 12 DEX, 0 WIL, hook (d6)":          "Porter | 9 12 0 | 4hp A0 | hook=d6",
		"Serpent: 20 HP, 32 STR, 16 DEX, 22 WIL":                 "Serpent | 32 16 22 | 20hp A0 |",
		"Hound\n5hp, DEX 12, Ar-\nmour 1, bite (d6)":             "Hound | - 12 - | 5hp A1 | bite=d6",
		"Hound\n5hp, DEX 12, Ar\u00ad\nmour 1, bite\n(d6)":       "Hound | - 12 - | 5hp A1 | bite=d6",
		"Hound\n5 HP, 1\nArmor, 12 DEX":                          "Hound | - 12 - | 5hp A1 |",
		"Queen: 9 HP, talons (d8) or flock (d4) as *detachment*": "Queen | - - - | 9hp A0 | talons=d8 flock=d4",
	} {
		if got, err := Read(text); err != nil || summarise(got.Monster) != want {
			t.Errorf("%q: got %s, %v", text, summarise(got.Monster), err)
		}
	}
}

func TestARuleThatALineBreaksStillHolds(t *testing.T) {
	for _, text := range []string{"Worm\n8hp, bite (d8, ig-\nnores Armour)", "Worm\n8hp, bite (d8,\nignores Armour)", "Worm\n8hp, d8 bite ignoring\nArmour"} {
		if got, err := Read(text); err != nil || !got.Monster.Attacks[0].IgnoreArmour {
			t.Errorf("%q: got %+v, %v", text, got.Monster, err)
		}
	}
}

func TestACreatureArrivesAsItsLineHasIt(t *testing.T) {
	read, err := Read("Porter: 2/3 HP, 5/12 STR, 0 DEX, 0 WIL")
	if err != nil {
		t.Fatal(err)
	}
	s := &odd.Scene{World: &odd.World{}, Dice: dice.Seeded(1)}
	c := read.Monster.Make(s, odd.Foe)
	s.Lose(c, odd.WIL, 3, "a scream")
	if c.STR.String() != "5/12" || c.HP.String() != "2/3" || c.Plight() != "" || !c.Nature.Fearless || c.Validate() != nil {
		t.Errorf("got %+v, %v", c, c.Validate())
	}
}
