package fortune

import (
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// leastValuable is the lowest price of a Valuable. Anything that is worth as much, and is no weapon or armour, is one.
const leastValuable = 30 * money.Shilling

// Gear lists what a journey can take from a character, or they can use up: never an Arcanum.
func Gear(c *odd.Creature) []odd.Item {
	return slices.DeleteFunc(slices.Clone(c.Items), func(i odd.Item) bool { return i.IsArcanum() || i.Natural })
}

// TakeOne removes one of an item that the character is known to hold.
func TakeOne(c *odd.Creature, id odd.ID) odd.Item {
	taken, _ := c.Take(id, 1)
	return taken
}

// LoseItem takes a random item from a character, if they have any, and returns its name.
func (f Fortune) LoseItem(c *odd.Creature, fate string) string {
	gear := Gear(c)
	if len(gear) == 0 {
		f.Narrate("%s has nothing to lose.", c.Name)
		return ""
	}
	name := TakeOne(c, dice.Pick(f, gear).ID).Name
	f.Narrate("%s: %s’s %s.", fate, c.Name, name)
	return name
}

// SpoilItem loses, breaks or uses up one of a character's items.
func (f Fortune) SpoilItem(c *odd.Creature) {
	const broken = "Broken"
	fate := dice.Pick(f, []string{"Nowhere to be found", broken, "Worn out or used up"})
	name := f.LoseItem(c, fate)
	if name != "" && fate == broken {
		pieces := odd.Item{Name: words.Clip("Broken "+name, check.MaxName), Effect: odd.Effect{Text: "Of no use until it is repaired."}}
		f.IfRoom(c, c.Add(pieces))
	}
}

func valuables(c *odd.Creature) []odd.Item {
	return slices.DeleteFunc(Gear(c), func(i odd.Item) bool { return i.Worth < leastValuable || i.IsWeapon() || i.Armour > 0 })
}

// WorthRobbing reports whether a character has a Valuable, or coin to halve.
func WorthRobbing(c *odd.Creature) bool { return len(valuables(c)) > 0 || c.Coin > money.Penny }

// Steal takes a Valuable, or half the coin of someone who has none.
func (f Fortune) Steal(c *odd.Creature) {
	held := valuables(c)
	if len(held) == 0 {
		f.halveCoin(c)
		return
	}
	f.Narrate("%s’s %s is gone.", c.Name, TakeOne(c, dice.Pick(f, held).ID).Name)
}

func (f Fortune) halveCoin(c *odd.Creature) {
	half := c.Coin / 2
	c.Coin -= half
	f.Narrate("%s is %s the poorer, with %s left.", c.Name, half, c.Coin)
}

// PayToll takes half of each character's coin, or an item from those with none.
func (f Fortune) PayToll() {
	for _, c := range f.Characters() {
		if c.Coin > money.Penny {
			f.halveCoin(c)
		} else {
			f.LoseItem(c, "Taken")
		}
	}
}
