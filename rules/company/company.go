// Package company runs Companies: their members and treasuries, their Units, ships and forts, and battles between those.
package company

import (
	"errors"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/duration"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// State is a table's Companies.
type State struct {
	Companies []*Company `json:"companies,omitempty"`
}

// Company is any organisation: a crew, a cult, a town.
type Company struct {
	ID       odd.ID       `json:"id" toml:"-"`
	Name     string       `json:"name" toml:"name"`
	Members  int          `json:"members" toml:"members"`
	Treasury money.Coin   `json:"treasury,omitempty" toml:"-"`
	Managers []odd.Player `json:"managers,omitempty" toml:"-"`
	Enemy    bool         `json:"enemy,omitempty" toml:"-"`    // its numbers are secret
	Hidden   bool         `json:"hidden,omitempty" toml:"-"`   // an enemy that players have not heard of
	Military bool         `json:"military,omitempty" toml:"-"` // every member can fight
	Leader   string       `json:"leader,omitempty" toml:"leader"`
	Drive    string       `json:"drive,omitempty" toml:"drive"`
	Forces   []*Force     `json:"forces,omitempty" toml:"forces"`
	// Worked is the game time up to which its months have been spent.
	Worked odd.Minutes `json:"worked,omitempty" toml:"-"`
}

// Limits on Companies.
const (
	MaxCompanies = 25
	MaxForces    = 50
	MaxMembers   = 10_000_000
)

// Pursuit is what a Company does with a month.
type Pursuit string

// The pursuits.
const (
	Funds  Pursuit = "funds"
	Growth Pursuit = "growth"
)

// Found adds a Company, with copies of the forces that it comes with.
func (s *State) Found(scene *odd.Scene, c Company) (*Company, error) {
	if len(s.Companies) >= MaxCompanies {
		return nil, odd.DisbandCompany.Refuse("A table holds up to %d Companies.", MaxCompanies)
	}
	if slices.ContainsFunc(s.Companies, func(other *Company) bool { return !other.Hidden && words.Fold(other.Name) == words.Fold(c.Name) }) {
		return nil, check.Refuse("There is already a Company called %s.", c.Name)
	}
	patterns := c.Forces
	c.ID = odd.NewID()
	c.Forces = nil
	c.Worked = scene.Time
	for _, pattern := range patterns {
		if _, err := c.add(*pattern); err != nil {
			return nil, err
		}
	}
	s.Companies = append(s.Companies, &c)
	return &c, nil
}

// Disband removes a Company.
func (s *State) Disband(scene *odd.Scene, c *Company) {
	s.Companies = slices.DeleteFunc(s.Companies, func(other *Company) bool { return other == c })
	c.tell(scene, Disbanded{Company: c.Name})
}

// Forget takes a player out of every management.
func (s *State) Forget(p odd.Player) {
	for _, c := range s.Companies {
		c.Managers = slices.DeleteFunc(c.Managers, func(m odd.Player) bool { return m == p })
	}
}

// maxGrowth is the most members that one month brings.
const maxGrowth = 100

// Month spends the Company's next month. The calendar moves to the end of that month, if it is not already past,
// so several Companies can spend the same one.
func (c *Company) Month(s *odd.Scene, p Pursuit) error {
	c.Worked = max(c.Worked, s.Time-odd.Month) + odd.Month
	if c.Worked > s.Time {
		duration.PassElsewhere(s, c.Worked-s.Time)
	}
	if p == Growth {
		gained := min(c.Members/2, maxGrowth, MaxMembers-c.Members)
		c.Members += gained
		c.report(s, "%s a month growing by %d, to %s.", c.does("spend"), gained, words.Count(c.Members, "member"))
		return nil
	}
	raised := money.Coin(c.Members) * money.Shilling
	if err := c.Earn(raised); err != nil {
		return err
	}
	c.report(s, "%s a month raising %s. The treasury holds %s.", c.does("spend"), raised, c.Treasury)
	return nil
}

// Earn adds to the treasury, or with a negative sum spends from it.
func (c *Company) Earn(sum money.Coin) error {
	if err := c.Treasury.Add(sum); err != nil {
		return odd.EditCompany.Refuse("The treasury of %s: %s", c.Name, err)
	}
	return nil
}

// tell reports a fact to the table, or only to the referee if the Company is an enemy.
// Known is the Company without its secrets. Of an enemy that is its name alone: see Sightings.
func (c *Company) Known() *Company {
	switch {
	case c.Hidden:
		return &Company{Enemy: true}
	case c.Enemy:
		return &Company{ID: c.ID, Name: c.Name, Enemy: true}
	}
	return c
}

func (c *Company) tell(s *odd.Scene, f odd.Fact) { s.Report(c.Enemy, f) }

func (c *Company) report(s *odd.Scene, format string, args ...any) {
	c.tell(s, odd.Sentence(format, args...))
}

// Validate checks a State that came from a file.
func (s *State) Validate() error {
	err := check.Within("The number of Companies", len(s.Companies), 0, MaxCompanies)
	for _, c := range s.Companies {
		if c == nil || slices.Contains(c.Forces, nil) {
			return check.Refusal("A Company or one of its forces is empty.")
		}
		err = errors.Join(err, check.In(c.Name, c.Validate()))
	}
	return err
}

// Validate checks a Company.
func (c *Company) Validate() error {
	treasury := odd.Bag{Coin: c.Treasury}
	err := errors.Join(check.Name(c.Name), check.Text(c.Leader, c.Drive), treasury.Validate(),
		check.Within("Members", c.Members, 0, MaxMembers), check.Within("The number of forces", len(c.Forces), 0, MaxForces),
		check.Within("The day", int(c.Worked/odd.Day), 0, odd.MaxCount))
	for _, f := range c.Forces {
		err = errors.Join(err, check.In(f.Name, f.Validate()))
	}
	return err
}

// does is its name, and a regular verb that agrees with that.
func (c *Company) does(verb string) string {
	return c.Name + " " + words.Agree(words.IsPlural(c.Name), verb+"s", verb)
}
