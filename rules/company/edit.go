package company

import (
	"slices"

	"oddbot/rules/dice"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/sheet"
)

// Edit is changes to a Company. What is nil or empty stays as it is.
type Edit struct {
	Name                    *string
	Members                 *int
	Treasury                *money.Coin
	Military, Enemy, Hidden *bool
	Manager                 odd.Player // who is to run it too, or else to stop
}

// ForceEdit is changes to a Unit, a ship or a building.
type ForceEdit struct {
	Name        *string
	Armour, WIL *int
	Damage      *dice.Formula
	HP, Size    *sheet.ScoreEdit
}

// Changed is one of the party's Companies after an edit, or one of its forces if Force is set.
type Changed struct {
	odd.Public
	Company odd.Known[*Company]
	Force   odd.ID
}

// EnemyChanged is Changed for an enemy.
type EnemyChanged struct {
	odd.Private
	Company *Company
	Force   odd.ID
}

func (c *Company) tellChange(s *odd.Scene, force odd.ID) {
	if c.Enemy {
		s.Whisper(EnemyChanged{Company: c, Force: force})
	} else {
		s.Tell(Changed{Company: odd.Know(c), Force: force})
	}
}

// Disbanded is the end of a Company, or of one of its forces.
type Disbanded struct {
	odd.Public
	Company, Force string
}

// Edit changes a Company.
func (c *Company) Edit(s *odd.Scene, e Edit) error {
	sheet.SetIfGiven(&c.Name, e.Name)
	sheet.SetIfGiven(&c.Members, e.Members)
	sheet.SetIfGiven(&c.Treasury, e.Treasury)
	sheet.SetIfGiven(&c.Military, e.Military)
	sheet.SetIfGiven(&c.Enemy, e.Enemy)
	sheet.SetIfGiven(&c.Hidden, e.Hidden)
	c.Enemy = c.Enemy || c.Hidden
	if i := slices.Index(c.Managers, e.Manager); i >= 0 {
		c.Managers = slices.Delete(c.Managers, i, i+1)
	} else if e.Manager != "" {
		c.Managers = append(c.Managers, e.Manager)
	}
	c.tellChange(s, "")
	return c.Validate()
}

// EditForce changes one of its forces. A Unit that is given a size is no longer routed.
func (c *Company) EditForce(s *odd.Scene, f *Force, e ForceEdit) error {
	sheet.SetIfGiven(&f.Name, e.Name)
	sheet.SetIfGiven(&f.Armour, e.Armour)
	sheet.SetIfGiven(&f.WIL, e.WIL)
	sheet.SetIfGiven(&f.Damage, e.Damage)
	if e.HP != nil {
		e.HP.Apply(&f.HP)
	}
	if e.Size != nil && f.Kind == Unit {
		e.Size.Apply(&f.Size)
		f.Routed = false
	}
	c.tellChange(s, f.ID)
	return f.Validate()
}
