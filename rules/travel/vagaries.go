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

func (t *Trip) vagaries(e Entry) {
	d4 := func(of odd.Creatures) odd.Creatures { return t.some(t.Roll(dice.D4), of) }
	if t.lucky("the vagaries") {
		t.announce(e)
		for _, c := range d4(t.Characters()) {
			t.giveReroll(c)
		}
		return
	}
	woe := t.secretRoll("Woe", "d6").Total
	words := t.Book.Woes[woe-1]
	switch {
	case woe == ambush:
		t.encounter()
		return
	case woe == betrayal:
		t.betray(words)
		return
	case woe == murrain && len(t.followers()) == 0:
		t.confide("A sickness finds no hireling or animal to take hold of.")
		t.quiet()
		return
	}
	switch t.happen(e.Name, words); woe {
	case plague:
		for _, c := range d4(t.Characters()) {
			t.expose(c)
		}
	case murrain:
		t.exposeFollowers(d4(t.followers()))
	case mishap:
		for _, c := range d4(t.Characters()) {
			t.spoilItem(c)
		}
	case theft:
		t.rob(dice.Pick(t, t.Characters()))
	}
}

func (t *Trip) betray(words string) {
	suspects := t.followers().Where(func(c *odd.Creature) bool { return c.Kind == odd.Hireling }).Names()
	if len(suspects) == 0 && t.Journey.Way.vessel() {
		suspects = []string{"One of the crew"}
	}
	if len(suspects) == 0 || t.Unrefereed {
		t.confide("A betrayal, but nobody travels with the party who could commit it.")
	} else {
		t.confide("%s %s", dice.Pick(t, suspects), words)
	}
	t.quiet()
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
func (t *Trip) loseItem(c *odd.Creature, fate string) string {
	gear := Gear(c)
	if len(gear) == 0 {
		t.Narrate("%s has nothing to lose.", c.Name)
		return ""
	}
	name := takeOne(c, dice.Pick(t, gear).ID).Name
	t.Narrate("%s: %s’s %s.", fate, c.Name, name)
	return name
}

func (t *Trip) spoilItem(c *odd.Creature) {
	const broken = "Broken"
	fate := dice.Pick(t, []string{"Nowhere to be found", broken, "Worn out or used up"})
	if name := t.loseItem(c, fate); name != "" && fate == broken {
		pieces := odd.Item{Name: words.Clip("Broken "+name, odd.MaxName), Effect: odd.Effect{Text: "Of no use until it is repaired."}}
		t.ifRoom(c, c.Add(pieces))
	}
}

// leastValuable is the lowest price of a Valuable. Anything that is worth as much, and is no weapon or armour, is one.
const leastValuable = 30 * odd.Shilling

func (t *Trip) rob(c *odd.Creature) {
	valuables := slices.DeleteFunc(Gear(c), func(i odd.Item) bool { return i.Worth < leastValuable || i.IsWeapon() || i.Armour > 0 })
	switch {
	case len(valuables) == 0 && c.Coin <= odd.Penny:
		t.Narrate("%s has nothing worth stealing.", c.Name)
	case t.lucky(c.Name + "’s valuables"):
		t.Narrate("%s finds it all in another pocket. Nothing is lost.", c.Name)
	case len(valuables) > 0:
		t.Narrate("%s’s %s is gone.", c.Name, takeOne(c, dice.Pick(t, valuables).ID).Name)
	default:
		t.halveCoin(c)
	}
}

func (t *Trip) halveCoin(c *odd.Creature) {
	half := c.Coin / 2
	c.Coin -= half
	t.Narrate("%s is %s the poorer, with %s left.", c.Name, half, c.Coin)
}

func (t *Trip) payToll() {
	for _, c := range t.Characters() {
		if c.Coin > odd.Penny {
			t.halveCoin(c)
		} else {
			t.loseItem(c, "Taken")
		}
	}
}
