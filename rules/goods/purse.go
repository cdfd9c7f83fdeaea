package goods

import (
	"oddbot/rules/check"
	"oddbot/rules/company"
	"oddbot/rules/money"
	"oddbot/rules/odd"
)

// Purse is anywhere that coin is kept: a bag, or a Company's treasury.
type Purse struct {
	Name string
	ID   odd.ID
	// Whose it is. Neither is set for the stash.
	Creature *odd.Creature
	Company  *company.Company

	coin   *money.Coin
	secret bool
}

// Purse is the bag's coin.
func (h Holder) Purse() Purse {
	return Purse{Name: h.Name(), ID: h.ID(), Creature: h.Creature, coin: &h.Coin, secret: h.IsFoe()}
}

// Treasury is a Company's coin.
func Treasury(c *company.Company) Purse {
	return Purse{Name: c.Name, ID: c.ID, Company: c, coin: &c.Treasury, secret: c.Enemy}
}

// Has is what is in it.
func (p Purse) Has() money.Coin { return *p.coin }

// Holder is for asking where it is. A treasury, like the stash, is everywhere.
func (p Purse) Holder() Holder { return Holder{Creature: p.Creature} }

// Earn adds a sum, or spends a negative one.
func (p Purse) Earn(s *odd.Scene, sum money.Coin) error {
	if err := p.coin.Add(sum); err != nil {
		return check.In(p.Name, err)
	}
	s.Report(p.secret, odd.CoinChanged{Who: p.Name, By: sum, Has: p.Has()})
	return nil
}
