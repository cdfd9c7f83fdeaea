package travel

import (
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

func (t *Trip) shillings(f dice.Formula, times odd.Coin) odd.Coin {
	return odd.Coin(f.Roll(t).Total) * times * odd.Shilling
}

func (t *Trip) curio() odd.Item {
	return odd.Item{Name: dice.Pick(t, t.Book.Curios), Worth: t.shillings("d6", 5)}
}

func (t *Trip) valuable() odd.Item {
	return odd.Item{Name: dice.Pick(t, t.Book.Valuables), Worth: t.shillings("3d6", 10)}
}

func (t *Trip) find(c *odd.Creature, item odd.Item) {
	t.Narrate("%s finds the %s, worth %s.", c.Name, item.Name, item.Worth)
	t.ifRoom(c, c.Add(item))
}

// haul gives an object to a random character.
func (t *Trip) haul(item odd.Item) {
	for _, c := range t.some(1, t.Characters()) {
		t.find(c, item)
	}
}

func (t *Trip) lootRuins() {
	for _, c := range t.Characters() {
		switch t.Roll(dice.D6) {
		case 4, 5:
			t.find(c, t.curio())
		case 6:
			t.find(c, t.valuable())
		default:
			coin := t.shillings("3d6", 1)
			t.Narrate("%s finds %s in old coin.", c.Name, coin)
			t.ifRoom(c, c.Earn(coin))
		}
	}
}

func (t *Trip) findArcanum() {
	if len(t.Arcana) == 0 {
		return
	}
	found := dice.Pick(t, t.Arcana).Unidentified("")
	for _, c := range t.some(1, t.Characters()) {
		t.Narrate("%s finds an Arcanum, as yet unidentified: %s.", c.Name, found.Name)
		t.ifRoom(c, c.Add(found))
	}
}

func (t *Trip) salvage() {
	party := t.Characters()
	switch {
	case len(party) == 0:
		return
	case !t.lucky("the salvage"):
		t.Narrate("Whatever was worth having, the water got there first.")
	case t.Roll(dice.D6) <= 3:
		t.haul(t.valuable())
	default:
		t.findHoard(party)
	}
	if t.evenOdds() {
		t.Narrate("Only afterwards does anyone notice the plague flag.")
		for _, c := range t.some(t.Roll(dice.Die(len(party))), party) {
			t.expose(c)
		}
	}
}

func (t *Trip) findHoard(party odd.Creatures) {
	coin, heads := t.shillings("d6", 100), odd.Coin(len(party))
	share := coin / odd.Shilling / heads * odd.Shilling
	t.Narrate("A strongbox! It holds %s, which is %s each.", coin, share)
	for _, c := range party {
		t.ifRoom(c, c.Earn(share))
	}
	if rest := coin - share*heads; rest > 0 {
		c := dice.Pick(t, party)
		t.Narrate("%s pockets the odd %s.", c.Name, rest)
		t.ifRoom(c, c.Earn(rest))
	}
	t.haul(t.valuable())
	t.haul(t.curio())
	if t.luck("an Arcanum in the hoard") == int(dice.D6) {
		t.findArcanum()
	}
}
