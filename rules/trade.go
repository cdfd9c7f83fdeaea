package rules

import (
	"cmp"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Sale is an item being sold.
type Sale struct {
	From  Holder
	Item  odd.ID
	Count int         // 0 is all of them
	Price *money.Coin // for the lot, if haggling has made it other than its worth
	Split *bool       // whether the money is shared; if nil, it is when the item was the whole party's
}

// Sold is a Sale that has been made.
type Sold struct {
	odd.Public
	Who, What string
	Price     money.Coin
}

// Sell turns an item into coin.
func (g *Game) Sell(s *odd.Scene, sale Sale) error {
	from := sale.From
	if err := g.mustReach(s, nil, from); err != nil {
		return err
	}
	item, err := from.Take(sale.Item, sale.Count)
	if err != nil {
		return err
	}
	price, err := sale.price(item)
	if err != nil {
		return err
	}
	seller := g.Source(from)
	if from.Creature == nil {
		seller = "The party"
	}
	report(s, from.IsFoe(), Sold{Who: seller, What: item.Counted(), Price: price})
	split := (from.Creature == nil || from.Creature.Dead()) && len(g.Characters()) > 0
	if *cmp.Or(sale.Split, &split) {
		return g.Share(s, price)
	}
	return g.Earn(s, from.Purse(), price)
}

func (sale Sale) price(lot odd.Item) (money.Coin, error) {
	count := money.Coin(lot.Number())
	switch {
	case sale.Price != nil:
		return *sale.Price, nil
	case lot.Worth == 0:
		return 0, check.Refuse("“%s” has no set worth. Say what it sells for with the option “price”.", lot.Name)
	case lot.Worth > money.Max/count:
		return 0, check.Refusal("No buyer is that rich. Sell fewer.")
	}
	return lot.Worth * count, nil
}

// Purchase is something being bought from the price list, or hired.
type Purchase struct {
	Buyer     *odd.Creature
	Ware      odd.Ware // at its local price
	Count     int
	Price     *money.Coin // for the lot, if haggling has made it other than the list's
	FromStash bool
}

// Bought is a Purchase that has been made.
type Bought struct {
	odd.Public
	Who, What string
	Hired     bool
	DoubleIn  string // the town that has doubled its price, if one has
}

// Engaged is the followers that a Purchase has brought into the party.
type Engaged struct {
	odd.Public
	Followers []odd.Known[*odd.Creature]
	Wage      money.Coin // a day, for each
}

// StashCouldPay refuses a Purchase that the buyer cannot afford, but the stash can.
type StashCouldPay struct{ check.Refusal }

func (e StashCouldPay) Unwrap() error { return e.Refusal }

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
func (g *Game) Buy(s *odd.Scene, p Purchase) error {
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
	bought := Bought{Who: p.Buyer.Name, What: item.Counted(), Hired: ware.Follower != nil && ware.Per != ""}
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
		return engage(s, p, cost/money.Coin(p.Count))
	}
	return engage(s, p, 0)
}

func (g *Game) payerOf(p Purchase, cost money.Coin) (Holder, error) {
	buyer := p.Buyer
	switch {
	case p.FromStash:
		return g.TheStash(), nil
	case buyer.Coin >= cost:
		return Holding(buyer), nil
	case g.Stash.Coin >= cost:
		shortfall := odd.Sentence("That costs %s. %s has %s, and the stash %s.", cost, buyer.Name, buyer.Coin, g.Stash.Coin)
		return Holder{}, StashCouldPay{check.Refusal(shortfall.Text)}
	}
	return Holder{}, check.Refuse("That costs %s, and %s has only %s.", cost, buyer.Name, buyer.Coin)
}

func engage(s *odd.Scene, p Purchase, wage money.Coin) error {
	engaged := Engaged{Wage: wage}
	for range p.Count {
		follower, err := s.Enlist(*p.Ware.Follower, p.Ware.Follower.FollowerKind(), p.Buyer.Player)
		if err != nil {
			return err
		}
		follower.Career.Master = p.Buyer.ID
		follower.Wage = odd.Wage{Daily: wage}
		engaged.Followers = append(engaged.Followers, odd.Know(follower))
	}
	s.Tell(engaged)
	return nil
}
