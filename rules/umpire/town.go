package umpire

import (
	"cmp"
	"slices"

	"oddbot/rules"
	"oddbot/rules/career"
	"oddbot/rules/goods"
	"oddbot/rules/money"
	"oddbot/rules/odd"
)

// smallParty is the number of characters below which a companion will join for nothing.
const smallParty = 3

func (u *Umpire) townChoices() []Choice {
	if !u.inTown() || u.allPinned() {
		return nil
	}
	choices := u.destinations()
	if len(u.Game.Characters()) < smallParty {
		choices = append(choices, Choice{Kind: Befriend, Label: "Find a companion", take: u.befriend})
	}
	if treasure := treasureIn(u.Game.Stash); len(treasure) > 0 {
		choices = append(choices, Choice{Kind: SellAll, Label: "Sell treasure for " + worthOf(treasure).String(), take: func() error { return u.sellAll(1) }})
	}
	for _, c := range u.party() {
		for _, item := range treasureIn(c.Bag) {
			sale := goods.Sale{From: goods.Holding(c), Item: item.ID}
			choices = append(choices, Choice{
				Kind: Sell, Of: string(item.ID), Label: "Sell " + item.Counted(), Note: c.Name + "’s, for " + worthOf([]odd.Item{item}).String(),
				take: func() error { return u.Game.Sell(u.Scene, sale) },
			})
		}
	}
	return append(choices, u.purchases()...)
}

var reasonsToJoin = []string{"owes money to the wrong people", "has missed the last boat home", "has a sword and no prospects"}

func (u *Umpire) befriend() error {
	recruit := career.Recruit{Name: u.Game.UnusedName(u.Scene, u.Shelf.Names()), Kind: odd.Companion, Player: u.actor().Player}
	c, err := u.Game.Recruit(u.Scene, recruit, nil, u.Shelf.Starter())
	if err != nil {
		return err
	}
	u.Scene.Narrate("%s %s, and joins you as a companion.", c.Name, reasonsToJoin[len(u.party())%len(reasonsToJoin)])
	return nil
}

// treasureIn lists what is good for nothing but selling.
func treasureIn(b odd.Bag) []odd.Item {
	return slices.DeleteFunc(slices.Clone(b.Items), func(i odd.Item) bool { return i.Worth == 0 || isUseful(i) || i.IsArcanum() })
}

func isUseful(i odd.Item) bool { return i.Touches() || i.Armour > 0 || i.Consumable }

func worthOf(items []odd.Item) (sum money.Coin) {
	for _, item := range items {
		sum += min(item.Worth, money.Max/money.Coin(item.Number())) * money.Coin(item.Number())
	}
	return sum
}

// SoldAll is the party's treasure being turned into coin, which stays in the stash.
type SoldAll struct {
	odd.Public
	What       []string
	Price, Has money.Coin
}

// sellAll sells the stash's treasure for one part in so many of its worth.
func (u *Umpire) sellAll(parts money.Coin) error {
	g := u.Game
	told := len(u.Scene.Events)
	var sold SoldAll
	for _, item := range treasureIn(g.Stash) {
		price := worthOf([]odd.Item{item}) / parts
		if err := g.Sell(u.Scene, goods.Sale{From: g.TheStash(), Item: item.ID, Price: &price, Split: new(false)}); err != nil {
			return err
		}
		sold.What = append(sold.What, item.Counted())
		sold.Price += price
	}
	sold.Has = g.Stash.Coin
	u.unsay(told, isFact)
	u.Scene.Tell(sold)
	return nil
}

// payer is the stash if it can pay a sum, or else the richest of the characters here who can.
func (u *Umpire) payer(sum money.Coin) (payer goods.Holder, found bool) {
	if u.Game.Stash.Coin >= sum {
		return u.Game.TheStash(), true
	}
	able := u.hands().Where(func(c *odd.Creature) bool { return c.IsCharacter() && c.Coin >= sum })
	if len(able) == 0 {
		return payer, false
	}
	return goods.Holding(slices.MaxFunc(able, func(a, b *odd.Creature) int { return cmp.Compare(a.Coin, b.Coin) })), true
}

// purchases lists what the party can afford, of the things that are of use in a fight: the cheapest weapon of each die, and the rest.
func (u *Umpire) purchases() (choices []Choice) {
	offered := map[string]bool{}
	for _, w := range u.Game.LocalPrices(u.Shelf.Wares()) {
		payer, affords := u.payer(w.Price)
		c := Choice{Kind: Buy, Of: w.Name, Label: "Buy " + w.Name, Note: w.Price.String(), take: func() error { return u.buy(w, payer) }}
		switch {
		case !affords, w.Follower != nil && (w.Per == "" || len(u.party()) >= fullParty):
			continue
		case w.Follower != nil:
			c.Label = "Hire " + w.Name
			c.Note += " a " + w.Per
		case w.Item.IsWeapon():
			if offered[string(w.Item.Damage)] {
				continue
			}
			offered[string(w.Item.Damage)] = true
			c.Note += ", " + string(w.Item.Damage) + " damage"
		case !isUseful(w.Item):
			continue
		case w.Item.Text != "":
			c.Note += ". " + w.Item.Text
		}
		choices = append(choices, c)
	}
	return choices
}

// buy gives what the stash pays for to the first of the player's characters who would be better armed for it.
func (u *Umpire) buy(w odd.Ware, payer goods.Holder) error {
	actor := u.actor()
	gains := func(c *odd.Creature) bool {
		better := w.Item.Armour > c.Protection() || w.Item.IsWeapon() && w.Item.Damage.Largest() > c.UsualWeapon().Damage.Largest()
		return better && c.IsCharacter() && c.Player == actor.Player
	}
	needy := append(odd.Creatures{actor}, u.hands()...).Where(gains)
	buyer := cmp.Or(payer.Creature, append(needy, actor)[0])
	if w.Item.IsWeapon() {
		buyer.LastWeapon = "" // so that they take up their best
	}
	return u.Game.Buy(u.Scene, goods.Purchase{Buyer: buyer, Ware: w, Count: 1, FromStash: payer.Creature == nil})
}

// settleWages pays hirelings what they are owed. Those who can't be paid leave.
func (u *Umpire) settleWages() {
	for _, c := range u.Game.Party().Where(func(c *odd.Creature) bool { return c.Wage.Owed > 0 }) {
		payer, found := u.payer(c.Wage.Owed)
		if !found || u.Game.Pay(u.Scene, payer.Purse(), goods.Holding(c).Purse(), c.Wage.Owed) != nil {
			u.Scene.Narrate("%s will not go on without wages.", c.Name)
			u.Game.Retire(u.Scene, odd.Creatures{c}, rules.Retired)
		}
	}
}

func (u *Umpire) risers() odd.Creatures {
	return u.party().Where(func(c *odd.Creature) bool { return career.CanAdvance(u.Game.Creatures, c) })
}

func ails(c *odd.Creature) bool {
	lingers := slices.ContainsFunc(c.Conditions, func(k odd.Condition) bool { return !k.Permanent })
	return c.STR.Lost()+c.DEX.Lost()+c.WIL.Lost() > 0 || lingers
}
