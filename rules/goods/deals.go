package goods

import (
	"oddbot/rules/check"
	"oddbot/rules/money"
	"oddbot/rules/odd"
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

// PriceOf is what the lot fetches.
func (sale Sale) PriceOf(lot odd.Item) (money.Coin, error) {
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

// Engage brings the followers that were bought into the party.
func (p Purchase) Engage(s *odd.Scene, wage money.Coin) error {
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
