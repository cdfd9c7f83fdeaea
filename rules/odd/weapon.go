package odd

import (
	"slices"
	"strings"

	"oddbot/rules/dice"
)

// Weapons is everything that it can attack with. The last is its bare hands, or a monster's unlisted attack.
func (c *Creature) Weapons() []Item {
	var weapons []Item
	for _, k := range c.Conditions {
		if k.Claws != "" {
			weapons = append(weapons, Item{ID: "claws", Name: "claws", Effect: Effect{Damage: k.Claws}})
		}
	}
	for _, item := range c.Items {
		if item.IsWeapon() {
			weapons = append(weapons, item)
		}
	}
	if c.IsCharacter() {
		return append(weapons, Item{ID: "unarmed", Name: "unarmed", Effect: Effect{Damage: dice.D4.Formula()}})
	}
	if len(weapons) == 0 {
		return []Item{{ID: "unlisted", Effect: Effect{Damage: dice.D6.Formula()}}}
	}
	return weapons
}

// UsualWeapon is the one that it last used, or else its best.
func (c *Creature) UsualWeapon() Item {
	weapons := c.Weapons()
	if i := slices.IndexFunc(weapons, func(w Item) bool { return w.ID == c.LastWeapon }); i >= 0 {
		return weapons[i]
	}
	return slices.MaxFunc(weapons, func(a, b Item) int {
		_, mostA := a.Dice().Range()
		_, mostB := b.Dice().Range()
		return mostA - mostB
	})
}

// KeepsHigher reports whether only one of its dice counts, as of twin knives (d6+d6). 2d6 is a sum.
func (i Item) KeepsHigher() bool { return i.KeepHigher || strings.Count(string(i.Damage), "d") > 1 }

// Dice is what is rolled for its damage, when nothing Impairs or Enhances it.
func (i Item) Dice() dice.Formula {
	i.KeepHigher = i.KeepsHigher()
	return i.Effect.Dice()
}

// RollsAsPrinted is true of an Arcanum that is no weapon: neither its user's state nor its victim's changes its die.
func (i Item) RollsAsPrinted() bool { return i.IsArcanum() && !i.IsWeapon() }
