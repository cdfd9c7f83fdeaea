package fortune

import (
	"oddbot/rules/arcana"
	"oddbot/rules/dice"
	"oddbot/rules/money"
	"oddbot/rules/odd"
)

func (f Fortune) shillings(formula dice.Formula, times money.Coin) money.Coin {
	return money.Coin(formula.Roll(f).Total) * times * money.Shilling
}

func (f Fortune) curio() odd.Item {
	return odd.Item{Name: dice.Pick(f, f.Curios), Worth: f.shillings("d6", 5)}
}

func (f Fortune) valuable() odd.Item {
	return odd.Item{Name: dice.Pick(f, f.Valuables), Worth: f.shillings("3d6", 10)}
}

func (f Fortune) find(c *odd.Creature, item odd.Item) {
	f.Narrate("%s finds something worth %s: %s.", c.Name, item.Worth, item.Name)
	f.IfRoom(c, c.Add(item))
}

// haul gives an object to a random character.
func (f Fortune) haul(item odd.Item) {
	for _, c := range f.Some(1, f.Characters()) {
		f.find(c, item)
	}
}

// LootRuins gives each character one find.
func (f Fortune) LootRuins() {
	for _, c := range f.Characters() {
		switch f.Roll(dice.D6) {
		case 4, 5:
			f.find(c, f.curio())
		case 6:
			f.find(c, f.valuable())
		default:
			coin := f.shillings("3d6", 1)
			f.Narrate("%s finds %s in old coin.", c.Name, coin)
			f.IfRoom(c, c.Earn(coin))
		}
	}
}

// FindArcanum gives one, unidentified, to a random character.
func (f Fortune) FindArcanum() {
	if len(f.Arcana) == 0 {
		return
	}
	found := arcana.Disguise(f.Scene, dice.Pick(f, f.Arcana), "")
	for _, c := range f.Some(1, f.Characters()) {
		f.Narrate("%s finds an Arcanum, as yet unidentified: %s.", c.Name, found.Name)
		f.IfRoom(c, c.Add(found))
	}
}

// Salvage searches a wreck, which holds treasure if the party was lucky, and perhaps disease.
func (f Fortune) Salvage(lucky bool) {
	party := f.Characters()
	switch {
	case len(party) == 0:
		return
	case !lucky:
		f.Narrate("Whatever was worth having, the water got there first.")
	case f.Roll(dice.D6) <= 3:
		f.haul(f.valuable())
	default:
		f.findHoard(party)
	}
	if f.EvenOdds() {
		f.Narrate("Only afterwards does anyone notice the plague flag.")
		for _, c := range f.Some(f.Roll(dice.Die(len(party))), party) {
			f.Expose(c)
		}
	}
}

func (f Fortune) findHoard(party odd.Creatures) {
	coin := f.shillings("d6", 100)
	heads := money.Coin(len(party))
	share := coin / money.Shilling / heads * money.Shilling
	f.Narrate("A strongbox! It holds %s, which is %s each.", coin, share)
	for _, c := range party {
		f.IfRoom(c, c.Earn(share))
	}
	rest := coin - share*heads
	if rest > 0 {
		c := dice.Pick(f, party)
		f.Narrate("%s pockets the odd %s.", c.Name, rest)
		f.IfRoom(c, c.Earn(rest))
	}
	f.haul(f.valuable())
	f.haul(f.curio())
	if f.Luck("an Arcanum in the hoard") == int(dice.D6) {
		f.FindArcanum()
	}
}
