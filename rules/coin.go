package rules

import (
	"regexp"
	"slices"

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

// holder is for asking where it is. A treasury, like the stash, is everywhere.
func (p Purse) holder() Holder { return Holder{Creature: p.Creature} }

// Earn adds a sum to a purse, or spends a negative one.
func (g *Game) Earn(s *odd.Scene, p Purse, sum money.Coin) error {
	if err := g.mustReach(s, nil, p.holder()); err != nil {
		return err
	}
	if err := p.coin.Add(sum); err != nil {
		return check.In(p.Name, err)
	}
	report(s, p.secret, odd.CoinChanged{Who: p.Name, By: sum, Has: p.Has()})
	return nil
}

// Pay moves a sum from one purse to another. What a hireling is paid counts towards any wages that are owed.
func (g *Game) Pay(s *odd.Scene, from, to Purse, sum money.Coin) error {
	if err := g.mustMeet(s, nil, from.holder(), to.holder()); err != nil {
		return err
	}
	if err := g.Earn(s, from, -sum); err != nil {
		return err
	}
	if hireling := to.Creature; hireling != nil && hireling.Wage.Owed > 0 {
		hireling.Wage.Owed = max(hireling.Wage.Owed-sum, 0)
		defer s.Narrate("%s is now owed %s in wages.", hireling.Name, hireling.Wage.Owed)
	}
	return g.Earn(s, to, sum)
}

// Share splits a sum from outside the party among the characters who are present, to the penny.
func (g *Game) Share(s *odd.Scene, sum money.Coin) error {
	sharers := g.Characters()
	if len(sharers) == 0 {
		return check.Refusal("There is nobody to share it among.")
	}
	for i, part := range sum.Split(len(sharers)) {
		if err := g.Earn(s, Holding(sharers[i]).Purse(), part); err != nil {
			return err
		}
	}
	return nil
}

// ShareOut is Share, out of a purse.
func (g *Game) ShareOut(s *odd.Scene, from Purse, sum money.Coin) error {
	if err := g.Earn(s, from, -sum); err != nil {
		return err
	}
	return g.Share(s, sum)
}

// debtTrait is how a starter package writes what a character owes: "Debt (3g)".
var debtTrait = regexp.MustCompile(`(?i)^debt \((.+)\)$`)

// Repay pays off some or all of the Debt among a creature's traits.
func (g *Game) Repay(s *odd.Scene, c *odd.Creature, sum money.Coin) error {
	i := slices.IndexFunc(c.Traits, debtTrait.MatchString)
	if i < 0 {
		return check.Refuse("%s has no Debt.", c.Name)
	}
	owed, err := money.Parse(debtTrait.FindStringSubmatch(c.Traits[i])[1])
	if err != nil {
		return err
	}
	sum = min(sum, max(owed, 0))
	if err := g.Earn(s, Holding(c).Purse(), -sum); err != nil {
		return err
	}
	if sum < owed {
		c.Traits[i] = "Debt (" + (owed - sum).String() + ")"
		report(s, c.IsFoe(), odd.Sentence("%s still owes %s.", c.Name, owed-sum))
		return nil
	}
	c.Traits = slices.Delete(c.Traits, i, i+1)
	report(s, c.IsFoe(), odd.Sentence("%s is out of debt.", c.Name))
	return nil
}
