package rules

import (
	"oddbot/rules/company"
	"oddbot/rules/odd"
)

// Purse is anywhere that coin is kept: a bag, or a Company's treasury.
type Purse struct {
	Name string
	ID   odd.ID
	// Whose it is. Neither is set for the stash.
	Creature *odd.Creature
	Company  *company.Company

	coin   *odd.Coin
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
func (p Purse) Has() odd.Coin { return *p.coin }

// Earn adds a sum to a purse, or spends a negative one.
func (g *Game) Earn(s *odd.Scene, p Purse, sum odd.Coin) error {
	if err := p.coin.Add(sum); err != nil {
		return odd.In(p.Name, err)
	}
	report(s, p.secret, odd.CoinChanged{Who: p.Name, By: sum, Has: p.Has()})
	return nil
}

// Pay moves a sum from one purse to another.
func (g *Game) Pay(s *odd.Scene, from, to Purse, sum odd.Coin) error {
	if err := g.Earn(s, from, -sum); err != nil {
		return err
	}
	return g.Earn(s, to, sum)
}

// Share splits a sum from outside the party among the characters who are present, to the penny.
func (g *Game) Share(s *odd.Scene, sum odd.Coin) error {
	sharers := g.Characters()
	if len(sharers) == 0 {
		return odd.Refusal("There is nobody to share it among.")
	}
	for i, part := range sum.Split(len(sharers)) {
		if err := g.Earn(s, Holding(sharers[i]).Purse(), part); err != nil {
			return err
		}
	}
	return nil
}

// ShareOut is Share, out of a purse.
func (g *Game) ShareOut(s *odd.Scene, from Purse, sum odd.Coin) error {
	if err := g.Earn(s, from, -sum); err != nil {
		return err
	}
	return g.Share(s, sum)
}
