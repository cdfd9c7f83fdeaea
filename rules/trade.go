package rules

import (
	"cmp"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/goods"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Sell turns an item into coin.
func (g *Game) Sell(s *odd.Scene, sale goods.Sale) error {
	from := sale.From
	if err := g.mustReach(s, nil, from); err != nil {
		return err
	}
	item, err := from.Take(sale.Item, sale.Count)
	if err != nil {
		return err
	}
	price, err := sale.PriceOf(item)
	if err != nil {
		return err
	}
	seller := g.Source(from)
	if from.Creature == nil {
		seller = "The party"
	}
	s.Report(from.IsFoe(), goods.Sold{Who: seller, What: item.Counted(), Price: price})
	split := (from.Creature == nil || from.Creature.Dead()) && len(g.Characters()) > 0
	if *cmp.Or(sale.Split, &split) {
		return g.Share(s, price)
	}
	return g.Earn(s, from.Purse(), price)
}

// maxHired keeps one purchase from filling the party.
const maxHired = 10

// LocalPrices is some wares at what they cost where the party is, the cheapest first.
func (g *Game) LocalPrices(wares []odd.Ware) []odd.Ware {
	wares = slices.Clone(wares)
	for i, w := range wares {
		if g.isIn(w.DoubleIn) {
			wares[i].Price *= 2
		}
	}
	slices.SortStableFunc(wares, func(a, b odd.Ware) int { return cmp.Compare(a.Price, b.Price) })
	return wares
}

// isIn reports whether the party is exploring a town, or has ended its journey there.
func (g *Game) isIn(town string) bool {
	here := g.Where
	if e := g.Explored.Expedition; e != nil {
		here = g.Explored.Visit(e.At.Visit).Site.Name
	}
	return town != "" && words.Fold(here) == words.Fold(town)
}

// Buy pays for gear or a service, or takes on followers.
func (g *Game) Buy(s *odd.Scene, p goods.Purchase) error {
	ware := p.Ware
	if ware.Follower != nil && p.Count > maxHired {
		return check.Refuse("Hire up to %d at a time. For more, found a Company.", maxHired)
	}
	listed := ware.Price * money.Coin(p.Count)
	cost := *cmp.Or(p.Price, &listed)
	payer, err := g.payerOf(p, cost)
	if err != nil {
		return err
	}
	item := ware.Item
	item.Count = p.Count
	bought := goods.Bought{Who: p.Buyer.Name, What: item.Counted(), Hired: ware.Follower != nil && ware.Per != ""}
	if p.Price == nil && g.isIn(ware.DoubleIn) {
		bought.DoubleIn = ware.DoubleIn
	}
	s.Tell(bought)
	if err := g.Earn(s, payer.Purse(), -cost); err != nil {
		return err
	}
	switch {
	case ware.Service:
		return nil
	case ware.Follower == nil:
		return p.Buyer.Add(item)
	case bought.Hired:
		return p.Engage(s, cost/money.Coin(p.Count))
	}
	return p.Engage(s, 0)
}

func (g *Game) payerOf(p goods.Purchase, cost money.Coin) (goods.Holder, error) {
	buyer := p.Buyer
	switch {
	case p.FromStash:
		return g.TheStash(), nil
	case buyer.Coin >= cost:
		return goods.Holding(buyer), nil
	case g.Stash.Coin >= cost:
		shortfall := odd.Sentence("That costs %s. %s has %s, and the stash %s.", cost, buyer.Name, buyer.Coin, g.Stash.Coin)
		return goods.Holder{}, goods.StashCouldPay{Refusal: check.Refusal(shortfall.Text)}
	}
	return goods.Holder{}, check.Refuse("That costs %s, and %s has only %s.", cost, buyer.Name, buyer.Coin)
}
