package rules

import (
	"oddbot/rules/company"
	"oddbot/rules/odd"
)

// Founded is a new Company of the players'.
type Founded struct {
	odd.Public
	ID   odd.ID
	Name string
}

// FoundCompany adds a Company. One that is hidden is an enemy, and an enemy has no manager.
func (g *Game) FoundCompany(s *odd.Scene, founding company.Company, manager odd.Player) (*company.Company, error) {
	founding.Enemy = founding.Enemy || founding.Hidden
	if !founding.Enemy {
		founding.Managers = []odd.Player{manager}
	}
	c, err := g.Companies.Found(s, founding)
	switch {
	case err != nil, c.Hidden:
	case c.Enemy:
		s.Tell(odd.Appeared{Names: []string{c.Name}})
	default:
		s.Tell(Founded{ID: c.ID, Name: c.Name})
	}
	return c, err
}

// IsModest reports whether a Company is no more than the party could found by itself.
func (g *Game) IsModest(c company.Company) bool {
	return c.Members <= len(g.Party())+1 && !c.Military && len(c.Forces) == 0
}

// MonthSpent is the end of a Company's month. Of an enemy, it goes to the referee alone.
type MonthSpent struct {
	odd.Public
	Company odd.ID
	Time    odd.Minutes
}

// SpendMonth spends a Company's next month.
func (g *Game) SpendMonth(s *odd.Scene, c *company.Company, p company.Pursuit) error {
	if err := c.Month(s, p); err != nil {
		return err
	}
	s.Report(c.Enemy, MonthSpent{Company: c.ID, Time: g.Time})
	return nil
}

// Battle plays one attack by or on a Unit, a ship or a building.
func (g *Game) Battle(s *odd.Scene, a company.Assault) error {
	if a.By.Creature != nil {
		g.spend(s, a.By.Creature, "attack")
	}
	return company.Battle(s, a)
}
