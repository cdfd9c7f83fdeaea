package rules

import (
	"oddbot/rules/goods"
	"oddbot/rules/odd"
)

// TheStash is what the party holds in common.
func (g *Game) TheStash() goods.Holder { return goods.Holder{Bag: &g.Stash} }

// Source is how a holder reads when something is taken from it.
func (g *Game) Source(h goods.Holder) string {
	if h.Creature == nil || !h.Creature.Dead() {
		return h.Name()
	}
	if !g.inReach(nil, h) && h.Common() {
		return h.Name() + "’s body, left at " + h.Creature.Death.Where
	}
	return h.Name() + "’s body"
}

// AddItem puts new gear or loot in a bag.
func (g *Game) AddItem(s *odd.Scene, to goods.Holder, item odd.Item) error {
	s.Report(to.IsFoe(), goods.Got{Who: to.Name(), Item: odd.Know(item)})
	return to.Add(item)
}

// Drop takes some of an item out of the game.
func (g *Game) Drop(s *odd.Scene, from goods.Holder, id odd.ID, count int) error {
	if err := g.mustReach(s, nil, from); err != nil {
		return err
	}
	item, err := from.Take(id, count)
	if err != nil {
		return err
	}
	s.Report(from.IsFoe(), goods.Dropped{Who: from.Name(), What: item.Counted()})
	return nil
}

// Give hands something over. What is taken from a foe comes as it would be looted.
func (g *Game) Give(s *odd.Scene, gift goods.Gift, armoury Armoury) error {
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
	handed := goods.Handed{From: g.Source(from), To: to.Name(), Item: odd.Know(item)}
	if to.Creature != nil && to.Ours() {
		handed.Taker = to.Creature.ID
	}
	s.Report(from.Hidden() || to.Hidden() || !from.Ours() && !to.Ours(), handed)
	return nil
}
