package odd

import (
	"cmp"
	"slices"
)

// Look is how hurt a foe seems.
type Look string

// The looks.
const (
	Unhurt  Look = "unhurt"
	Winded  Look = "winded"
	Wounded Look = "wounded"
	Down    Look = "down"
	Gone    Look = "fled"
	Slain   Look = "dead"
)

// Sighting is all that players know of a foe.
type Sighting struct {
	ID         ID
	Name       string
	Look       Look
	Stance     Manner // once the party has met it, at a table with no referee
	Conditions []string
	Measure    *Measure // only at a table that shows foes' numbers
}

// Sighting is the creature as players see it.
func (c *Creature) Sighting() Sighting {
	seen := Sighting{ID: c.ID, Name: c.Name, Look: Unhurt, Stance: c.Stance.Manner}
	plight := c.Plight()
	switch {
	case plight == Dead || c.STR.Drained():
		seen.Look = Slain
	case c.Fled:
		seen.Look = Gone
	case plight != "" && plight != Helpless:
		seen.Look = Down
	case c.STR.Lost()+c.DEX.Lost()+c.WIL.Lost() > 0:
		seen.Look = Wounded
	case c.HP.Lost() > 0:
		seen.Look = Winded
	}
	for _, k := range c.Conditions {
		seen.Conditions = append(seen.Conditions, k.Name)
	}
	return seen
}

// Stands reports whether it is present, and not seen to be down.
func (c *Creature) Stands() bool { return c.Present() && c.Sighting().Look != Down }

// Known is a copy of the bag without what its unidentified Arcana really are.
func (b *Bag) Known() *Bag {
	known := &Bag{Coin: b.Coin, Items: slices.Clone(b.Items)}
	known.seal()
	return known
}

func (b *Bag) seal() {
	for i := range b.Items {
		if b.Items[i].Truth != nil {
			b.Items[i] = b.Items[i].Known()
		}
	}
}

// Known is a copy that holds no secret. Of a foe that is its name alone: see Sighting.
func (c *Creature) Known() *Creature {
	switch {
	case c.Hidden:
		return &Creature{Kind: Foe}
	case c.IsFoe():
		return &Creature{ID: c.ID, Name: c.Name, Kind: Foe}
	}
	known := c.Clone()
	known.seal()
	return known
}

// Known is a copy of each that holds no secret.
func (cs Creatures) Known() (known Creatures) {
	for _, c := range cs {
		known = append(known, c.Known())
	}
	return known
}

// State lists what ails a creature, or keeps it out of play.
func (c *Creature) State() (state []string) {
	note := func(so bool, word string) {
		if so {
			state = append(state, word)
		}
	}
	note(c.Plight() != "" && c.Critical == nil, string(c.Plight()))
	note(c.Critical != nil && c.Critical.Tended, "Critical Damage (tended)")
	note(c.Critical != nil && !c.Critical.Tended, "Critical Damage (untended)")
	note(c.Away, "away")
	note(c.Retired, "retired")
	note(c.Fled, "fled")
	note(c.Hidden, "hidden")
	note(c.Mounted, "mounted")
	return state
}

// Harms reports whether the Effect is one that its target would not welcome.
func (e Effect) Harms() bool {
	k := cmp.Or(e.Condition, &Condition{})
	return e.Save != "" || e.Damage != "" || e.Kill || e.Power == SwapBodies || k.Pins || k.Impairs || k.Helpless || k.Bursts || k.Fatal || k.Damage != ""
}
