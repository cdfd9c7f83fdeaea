package rules

import (
	"oddbot/rules/odd"
)

// Holder is a creature's bag, or the party's stash.
type Holder struct {
	*odd.Bag
	Creature *odd.Creature // nil for the stash
}

// StashID stands for the stash where creatures go by their IDs.
const StashID odd.ID = "stash"

// Holding is a creature's bag.
func Holding(c *odd.Creature) Holder { return Holder{&c.Bag, c} }

// TheStash is what the party holds in common.
func (g *Game) TheStash() Holder { return Holder{Bag: &g.Stash} }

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

func (h Holder) hidden() bool { return h.Creature != nil && h.Creature.Hidden }

// Source is how a holder reads when something is taken from it.
func (g *Game) Source(h Holder) string {
	if h.Creature == nil || !h.Creature.Dead() {
		return h.Name()
	}
	if !g.inReach(nil, h) && h.Common() {
		return h.Name() + "’s body, left at " + h.Creature.Death.Where
	}
	return h.Name() + "’s body"
}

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

// report tells the table a fact, or the referee alone if it is secret.
func report(s *odd.Scene, secret bool, f odd.Fact) {
	if secret {
		s.Whisper(odd.Aside{Fact: f})
	} else {
		s.Tell(f)
	}
}

// AddItem puts new gear or loot in a bag.
func (g *Game) AddItem(s *odd.Scene, to Holder, item odd.Item) error {
	report(s, to.IsFoe(), Got{Who: to.Name(), Item: odd.Know(item)})
	return to.Add(item)
}

// Drop takes some of an item out of the game.
func (g *Game) Drop(s *odd.Scene, from Holder, id odd.ID, count int) error {
	if err := g.mustReach(s, nil, from); err != nil {
		return err
	}
	item, err := from.Take(id, count)
	if err != nil {
		return err
	}
	report(s, from.IsFoe(), Dropped{Who: from.Name(), What: item.Counted()})
	return nil
}

// Gift is some of an item on its way from one bag to another.
type Gift struct {
	From, To Holder
	Item     odd.ID
	Count    int
	By       *odd.Creature // who fetches it, if it is neither's doing; nil is anyone of the party
}

// Give hands something over. What is taken from a foe comes as it would be looted.
func (g *Game) Give(s *odd.Scene, gift Gift, armoury Armoury) error {
	from, to := gift.From, gift.To
	if err := g.mustMeet(s, gift.By, from, to); err != nil {
		return err
	}
	item, err := from.Take(gift.Item, gift.Count)
	if err != nil {
		return err
	}
	if from.IsFoe() {
		item = asFound(s, item, armoury)
	}
	if err := to.Add(item); err != nil {
		return err
	}
	if item.IsArcanum() { // which never stacks
		item.ID = to.Items[len(to.Items)-1].ID
	}
	handed := Handed{From: g.Source(from), To: to.Name(), Item: odd.Know(item)}
	if to.Creature != nil && to.Ours() {
		handed.Taker = to.Creature.ID
	}
	report(s, from.hidden() || to.hidden() || !from.Ours() && !to.Ours(), handed)
	return nil
}
