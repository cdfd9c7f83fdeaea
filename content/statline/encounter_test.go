package statline

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"oddbot/content/source"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

func smallBestiary() Known {
	monsters := map[string]odd.Monster{}
	for _, name := range []string{"Looter", "Ghost", "Wolf", "Rat", "Fly", "Watchman", "Hound of Ash", "The Miller", "Horse", "Leech"} {
		monsters[words.Fold(name)] = odd.Monster{Name: name, HP: "9"}
	}
	return Known{
		Monster: func(name string) (odd.Monster, bool) {
			m, found := monsters[words.Fold(name)]
			return m, found
		},
		Item: func(string) (odd.Item, bool) { return odd.Item{}, false },
	}
}

func TestEncounterRows(t *testing.T) {
	for text, want := range map[string]string{
		"d4 rats 2hp":                             "d4 Rat 2hp",
		"d4 rats (2hp each, bite d4)":             "d4 Rat 2hp",
		"3 Cave Harpies, 5hp, claws (d6)":         "3 Cave Harpy 5hp",
		"d6+1 zombies shuffling about (4hp)":      "d6+1 Zombie 4hp",
		"A scrawny man (10hp, axe d6)":            "1 Scrawny man 10hp",
		"A man in rags, 3hp and a knife (d6)":     "1 Man 3hp",
		"An octopus (6hp)":                        "1 Octopus 6hp",
		"2d6 Looters":                             "2d6 Looter 9hp",
		"a ghost":                                 "1 Ghost 9hp",
		"**Ghost**, weeping.":                     "1 Ghost 9hp",
		"Three hungry wolves":                     "3 Wolf 9hp",
		"A pair of watchmen arguing over a map":   "2 Watchman 9hp",
		"2-5 flies":                               "d4+1 Fly 9hp",
		"2x horses":                               "2 Horse 9hp",
		"Leeches (d6)":                            "d6 Leech 9hp",
		"A pack of d6 wolves":                     "d6 Wolf 9hp",
		"d4 Hounds of Ash":                        "d4 Hound of Ash 9hp",
		"The Miller, drunk":                       "1 The Miller 9hp",
		"d6 rats scurry past":                     "d6 Rat 9hp",
		"A ghost drifts by":                       "1 Ghost 9hp",
		"d4 looters and a wolf":                   "d4 Looter 9hp, 1 Wolf 9hp",
		"A hag (7hp, nails d6) and 2 toads (1hp)": "1 Hag 7hp, 2 Toad 1hp",
		"d100 rats":                               "",
		"Fog":                                     "",
		"Rat droppings":                           "",
		"Tracks of a wolf":                        "",
		"A dead horse":                            "",
		"Owls, 3-6hp":                             "",
		"A fall: lose d6 HP":                      "",
		"":                                        "",
	} {
		e := smallBestiary().Encounter(text)
		var got []string
		for _, g := range e.Foes {
			got = append(got, fmt.Sprintf("%s %s %shp", cmp.Or(g.Count, "1"), g.Name, g.HP))
		}
		if e.Text+e.Referee != text || strings.Join(got, ", ") != want {
			t.Errorf("%q: got %q with %q, want %q", text, e.Text, got, want)
		}
	}
}

func TestRowsWithNumbersAreTheReferees(t *testing.T) {
	for _, text := range []string{
		"d4 rats 2hp", "Troll (STR 16, Armour 1, claws d8)", "Ogre (STR 22, 9hp)", "d100 rats 1hp", "2d6 Looters", "7 Looters", "2-5 flies",
		"3 bandits, STR 14, 7hp, Armour 2, axe (d8)", "Owls, 3-6hp", "A knight, armour: 2", "Imp, **Strength** (4)", "Orc, HD 2", "Wasps, 1 damage",
		"A pit: DEX Save or fall", "A pit: dex save or fall", "Ogre AR1", "d% pennies", strings.Repeat("x", source.MaxLine) + " 3hp",
	} {
		if e := smallBestiary().Encounter(text); e.Text != "" || e.Referee != text {
			t.Errorf("%.60q would be read out", text)
		}
	}
	for _, text := range []string{"a ghost", "Three hungry wolves", "A knight in armour", "Nobody will save the spirit", "A milestone: Bastion 12 miles"} {
		if e := smallBestiary().Encounter(text); e.Text != text || e.Referee != "" {
			t.Errorf("%q is kept from the players", text)
		}
	}
}

func TestCommasPartMonstersButNotOneMonstersNumbers(t *testing.T) {
	for text, want := range map[string]string{
		"2 Looters, Ogre 9hp":                          "2 Looter 9; Ogre 9",
		"Ogre 7hp, 2 Looters":                          "Ogre 7; 2 Looter 9",
		"Imp 2hp, Ogre 7hp, Armour 1, club d8, a wolf": "Imp 2; Ogre 7; Wolf 9",
		"2 Looters, 4hp, Armour 1":                     "2 Looter 4",
		"Ogre, STR 18, 7hp, 2 claws d6, 3 torches":     "Ogre 7",
		"Ogre 7hp, Club d8, Iron Key":                  "Ogre 7",
	} {
		var rows []string
		for _, e := range smallBestiary().Encounters(text) {
			for _, g := range e.Foes {
				rows = append(rows, strings.TrimSpace(fmt.Sprint(g.Count, " ", g.Name, " ", g.HP)))
			}
		}
		if got := strings.Join(rows, "; "); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
