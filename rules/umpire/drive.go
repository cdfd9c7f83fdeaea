package umpire

import (
	"cmp"
	"slices"
	"strings"

	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// bent is what a drive makes of a good first impression, and of a bad one.
type bent struct {
	stems     string // that a drive's words begin with
	good, bad odd.Manner
	staysPut  bool
}

// bents is in the order in which they are tried.
var bents = []bent{
	{"guard protect defend keep peace alone intruder", odd.Wary, odd.Wary, true},
	{"attack hunt hunger hungry eat feed feast gorge devour kill slay destroy torment prey aveng host conquer", odd.Wary, odd.Hostile, false},
	{"sell trade buy scaveng profit greed collect bargain", odd.Trade, odd.Wary, false},
	{"lonel friend help contact curio talk company find escape", odd.Friendly, odd.Aloof, false},
}

func bentOf(c *odd.Creature) bent {
	drive := strings.Fields(words.Fold(c.Nature.Drive))
	for _, b := range bents {
		for stem := range strings.FieldsSeq(b.stems) {
			if slices.ContainsFunc(drive, func(word string) bool { return strings.HasPrefix(word, stem) }) {
				return b
			}
		}
	}
	switch {
	case !slices.ContainsFunc(c.Items, odd.Item.IsWeapon):
		return bent{good: odd.Friendly, bad: odd.Aloof}
	case reasons(c):
		return bent{good: odd.Friendly, bad: odd.Wary}
	}
	return bent{good: odd.Wary, bad: odd.Hostile}
}

// reasons reports whether a creature has a use for words and money.
func reasons(c *odd.Creature) bool {
	owns := c.Coin > 0 || slices.ContainsFunc(c.Items, func(i odd.Item) bool { return !i.Natural })
	return !c.Nature.Fearless && (owns || c.Nature.Says != "")
}

// rootedDEX is the most that a creature has which cannot follow anyone.
const rootedDEX = 3

func walks(c *odd.Creature) bool { return c.DEX.Max > rootedDEX }

func pursues(c *odd.Creature) bool {
	return walks(c) && !bentOf(c).staysPut && cmp.Or(c.Nature.Manner, odd.Hostile) == odd.Hostile
}

// kinds parts creatures into those of one name.
func kinds(cs odd.Creatures) (groups []odd.Creatures) {
	for _, c := range cs {
		i := slices.IndexFunc(groups, func(g odd.Creatures) bool { return g[0].Stem() == c.Stem() })
		if i < 0 {
			groups = append(groups, odd.Creatures{c})
		} else {
			groups[i] = append(groups[i], c)
		}
	}
	return groups
}

// called names some creatures in a few words: "4 Husks and Looter".
func called(cs odd.Creatures) string {
	var names []string
	for _, kind := range kinds(cs) {
		name := kind[0].Name
		if len(kind) > 1 {
			name = odd.Item{Name: kind[0].Stem(), Count: len(kind)}.Counted()
		}
		names = append(names, name)
	}
	return words.List(names, "and")
}
