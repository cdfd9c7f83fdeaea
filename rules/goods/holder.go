// Package goods is where gear and coin are kept, and the ways in which they change hands.
package goods

import "oddbot/rules/odd"

// Holder is a creature's bag, or the party's stash.
type Holder struct {
	*odd.Bag
	Creature *odd.Creature // nil for the stash
}

// StashID stands for the stash where creatures go by their IDs.
const StashID odd.ID = "stash"

// Holding is a creature's bag.
func Holding(c *odd.Creature) Holder { return Holder{&c.Bag, c} }

// Name is what it is called at the start of a sentence.
func (h Holder) Name() string {
	if h.Creature == nil {
		return "The stash"
	}
	return h.Creature.Name
}

// ID is its creature's, or StashID.
func (h Holder) ID() odd.ID {
	if h.Creature == nil {
		return StashID
	}
	return h.Creature.ID
}

// IsFoe reports whether what it holds is secret.
func (h Holder) IsFoe() bool { return h.Creature != nil && h.Creature.IsFoe() }

// Ours reports whether it is the stash, or a living member of the party.
func (h Holder) Ours() bool { return h.Creature == nil || !h.IsFoe() && h.Creature.InPlay() }

// Common reports whether it is the whole party's: the stash, or one of their dead.
func (h Holder) Common() bool { return h.Creature == nil || !h.IsFoe() && h.Creature.Dead() }

// Hidden reports whether it is a foe that has not appeared.
func (h Holder) Hidden() bool { return h.Creature != nil && h.Creature.Hidden }

// Got is an item that has come from outside the game's bags.
type Got struct {
	odd.Public
	Who  string
	Item odd.Known[odd.Item] // as players know it
}

// Dropped is an item that has gone for good.
type Dropped struct {
	odd.Public
	Who, What string
}

// Handed is an item that has passed from one bag to another.
type Handed struct {
	odd.Public
	From, To string
	Item     odd.Known[odd.Item] // as players know it, with its ID in the new bag
	Taker    odd.ID              // the member of the party who has it now, if one has
}

// Gift is some of an item on its way from one bag to another.
type Gift struct {
	From, To Holder
	Item     odd.ID
	Count    int
	By       *odd.Creature // who fetches it, if it is neither's doing; nil is anyone of the party
}
