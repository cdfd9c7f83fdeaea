package rules

import (
	"regexp"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/goods"
	"oddbot/rules/money"
	"oddbot/rules/odd"
)

// Earn adds a sum to a purse, or spends a negative one.
func (g *Game) Earn(s *odd.Scene, p goods.Purse, sum money.Coin) error {
	if err := g.mustReach(s, nil, p.Holder()); err != nil {
		return err
	}
	return p.Earn(s, sum)
}

// Pay moves a sum from one purse to another. What a hireling is paid counts towards any wages that are owed.
func (g *Game) Pay(s *odd.Scene, from, to goods.Purse, sum money.Coin) error {
	if err := g.mustMeet(s, nil, from.Holder(), to.Holder()); err != nil {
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
		if err := g.Earn(s, goods.Holding(sharers[i]).Purse(), part); err != nil {
			return err
		}
	}
	return nil
}

// ShareOut is Share, out of a purse.
func (g *Game) ShareOut(s *odd.Scene, from goods.Purse, sum money.Coin) error {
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
	if err := g.Earn(s, goods.Holding(c).Purse(), -sum); err != nil {
		return err
	}
	if sum < owed {
		c.Traits[i] = "Debt (" + (owed - sum).String() + ")"
		s.Report(c.IsFoe(), odd.Sentence("%s still owes %s.", c.Name, owed-sum))
		return nil
	}
	c.Traits = slices.Delete(c.Traits, i, i+1)
	s.Report(c.IsFoe(), odd.Sentence("%s is out of debt.", c.Name))
	return nil
}
