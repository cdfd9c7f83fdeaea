package travel

import (
	"oddbot/rules/arcana"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

func (g *Guide) shillings(f dice.Formula, times odd.Coin) odd.Coin {
	return odd.Coin(f.Roll(g).Total) * times * odd.Shilling
}

func (g *Guide) curio() odd.Item {
	return odd.Item{Name: dice.Pick(g, g.Book.Curios), Worth: g.shillings("d6", 5)}
}

func (g *Guide) valuable() odd.Item {
	return odd.Item{Name: dice.Pick(g, g.Book.Valuables), Worth: g.shillings("3d6", 10)}
}

func (g *Guide) find(c *odd.Creature, item odd.Item) {
	g.Narrate("%s finds the %s, worth %s.", c.Name, item.Name, item.Worth)
	g.ifRoom(c, c.Add(item))
}

// haul gives an object to a random character.
func (g *Guide) haul(item odd.Item) {
	for _, c := range g.some(1, g.Characters()) {
		g.find(c, item)
	}
}

func (g *Guide) lootRuins() {
	for _, c := range g.Characters() {
		switch g.Roll(dice.D6) {
		case 4, 5:
			g.find(c, g.curio())
		case 6:
			g.find(c, g.valuable())
		default:
			coin := g.shillings("3d6", 1)
			g.Narrate("%s finds %s in old coin.", c.Name, coin)
			g.ifRoom(c, c.Earn(coin))
		}
	}
}

func (g *Guide) findArcanum() {
	if len(g.Arcana) == 0 {
		return
	}
	found := arcana.Disguise(g.Scene, dice.Pick(g, g.Arcana), "")
	for _, c := range g.some(1, g.Characters()) {
		g.Narrate("%s finds an Arcanum, as yet unidentified: %s.", c.Name, found.Name)
		g.ifRoom(c, c.Add(found))
	}
}

func (g *Guide) salvage() {
	party := g.Characters()
	switch {
	case len(party) == 0:
		return
	case !g.lucky("the salvage"):
		g.Narrate("Whatever was worth having, the water got there first.")
	case g.Roll(dice.D6) <= 3:
		g.haul(g.valuable())
	default:
		g.findHoard(party)
	}
	if g.evenOdds() {
		g.Narrate("Only afterwards does anyone notice the plague flag.")
		for _, c := range g.some(g.Roll(dice.Die(len(party))), party) {
			g.expose(c)
		}
	}
}

func (g *Guide) findHoard(party odd.Creatures) {
	coin := g.shillings("d6", 100)
	heads := odd.Coin(len(party))
	share := coin / odd.Shilling / heads * odd.Shilling
	g.Narrate("A strongbox! It holds %s, which is %s each.", coin, share)
	for _, c := range party {
		g.ifRoom(c, c.Earn(share))
	}
	rest := coin - share*heads
	if rest > 0 {
		c := dice.Pick(g, party)
		g.Narrate("%s pockets the odd %s.", c.Name, rest)
		g.ifRoom(c, c.Earn(rest))
	}
	g.haul(g.valuable())
	g.haul(g.curio())
	if g.luck("an Arcanum in the hoard") == int(dice.D6) {
		g.findArcanum()
	}
}
