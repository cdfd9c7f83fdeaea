package travel

import (
	"slices"

	"oddbot/rules/words"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// The woes.
const (
	plague = iota + 1
	murrain
	mishap
	betrayal
	theft
	ambush
)

func (g *Guide) vagaries(e Entry) {
	d4 := func(of odd.Creatures) odd.Creatures { return g.some(g.Roll(dice.D4), of) }
	if g.lucky("the vagaries") {
		g.announce(e)
		for _, c := range d4(g.Characters()) {
			g.giveReroll(c)
		}
		return
	}
	woe := g.secretRoll("Woe", "d6").Total
	words := g.Book.Woes[woe-1]
	switch {
	case woe == ambush:
		g.encounter()
		return
	case woe == betrayal:
		g.betray(words)
		return
	case woe == murrain && len(g.followers()) == 0:
		g.confide("A sickness finds no hireling or animal to take hold of.")
		g.quiet()
		return
	}
	g.happen(e.Name, words)
	switch woe {
	case plague:
		for _, c := range d4(g.Characters()) {
			g.expose(c)
		}
	case murrain:
		g.exposeFollowers(d4(g.followers()))
	case mishap:
		for _, c := range d4(g.Characters()) {
			g.spoilItem(c)
		}
	case theft:
		g.rob(dice.Pick(g, g.Characters()))
	}
}

func (g *Guide) betray(words string) {
	suspects := g.followers().Where(func(c *odd.Creature) bool { return c.Kind == odd.Hireling }).Names()
	if len(suspects) == 0 && g.Journey.Way.vessel() {
		suspects = []string{"One of the crew"}
	}
	if len(suspects) == 0 || g.Unrefereed {
		g.confide("A betrayal, but nobody travels with the party who could commit it.")
	} else {
		g.confide("%s %s", dice.Pick(g, suspects), words)
	}
	g.quiet()
}

// Gear lists what a journey can take from a character, or they can use up: never an Arcanum.
func Gear(c *odd.Creature) []odd.Item {
	return slices.DeleteFunc(slices.Clone(c.Items), func(i odd.Item) bool { return i.IsArcanum() || i.Natural })
}

// takeOne removes one of an item that the character is known to hold.
func takeOne(c *odd.Creature, id odd.ID) odd.Item {
	taken, _ := c.Take(id, 1)
	return taken
}

// loseItem takes a random item from a character, if they have any, and returns its name.
func (g *Guide) loseItem(c *odd.Creature, fate string) string {
	gear := Gear(c)
	if len(gear) == 0 {
		g.Narrate("%s has nothing to lose.", c.Name)
		return ""
	}
	name := takeOne(c, dice.Pick(g, gear).ID).Name
	g.Narrate("%s: %s’s %s.", fate, c.Name, name)
	return name
}

func (g *Guide) spoilItem(c *odd.Creature) {
	const broken = "Broken"
	fate := dice.Pick(g, []string{"Nowhere to be found", broken, "Worn out or used up"})
	name := g.loseItem(c, fate)
	if name != "" && fate == broken {
		pieces := odd.Item{Name: words.Clip("Broken "+name, odd.MaxName), Effect: odd.Effect{Text: "Of no use until it is repaired."}}
		g.ifRoom(c, c.Add(pieces))
	}
}

// leastValuable is the lowest price of a Valuable. Anything that is worth as much, and is no weapon or armour, is one.
const leastValuable = 30 * odd.Shilling

func (g *Guide) rob(c *odd.Creature) {
	valuables := slices.DeleteFunc(Gear(c), func(i odd.Item) bool { return i.Worth < leastValuable || i.IsWeapon() || i.Armour > 0 })
	switch {
	case len(valuables) == 0 && c.Coin <= odd.Penny:
		g.Narrate("%s has nothing worth stealing.", c.Name)
	case g.lucky(c.Name + "’s valuables"):
		g.Narrate("%s finds it all in another pocket. Nothing is lost.", c.Name)
	case len(valuables) > 0:
		g.Narrate("%s’s %s is gone.", c.Name, takeOne(c, dice.Pick(g, valuables).ID).Name)
	default:
		g.halveCoin(c)
	}
}

func (g *Guide) halveCoin(c *odd.Creature) {
	half := c.Coin / 2
	c.Coin -= half
	g.Narrate("%s is %s the poorer, with %s left.", c.Name, half, c.Coin)
}

func (g *Guide) payToll() {
	for _, c := range g.Characters() {
		if c.Coin > odd.Penny {
			g.halveCoin(c)
		} else {
			g.loseItem(c, "Taken")
		}
	}
}
