package company

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Kind is what sort of Force it is.
type Kind string

// The kinds.
const (
	Unit      Kind = "unit"
	Ship      Kind = "ship"
	Structure Kind = "structure"
	Cannon    Kind = "cannon" // it fires, but is no target
)

// Force is anything of a Company's that takes part in a battle.
type Force struct {
	ID     odd.ID       `json:"id" toml:"-"`
	Name   string       `json:"name" toml:"name"`
	Kind   Kind         `json:"kind" toml:"kind"`
	Size   odd.Score    `json:"size,omitzero" toml:"size"` // of a Unit: those left, of those it had
	HP     odd.Score    `json:"hp" toml:"hp"`
	Armour int          `json:"armour,omitempty" toml:"armour"`
	Damage dice.Formula `json:"damage,omitempty" toml:"damage"`
	WIL    int          `json:"wil,omitempty" toml:"-"` // of its leader or Captain, if not 10
	Crew   int          `json:"crew,omitempty" toml:"crew"`
	Price  money.Coin   `json:"-" toml:"price"`
	Shaken bool         `json:"shaken,omitempty" toml:"-"` // its morale has fallen due
	Routed bool         `json:"routed,omitempty" toml:"-"`
}

// The HP of the two sorts of troops.
const (
	SoldierHP   = 7
	ConscriptHP = 3
)

// Plight is why it cannot fight, or empty.
func (f *Force) Plight() string {
	switch {
	case f.Kind == Unit && f.Size.Now == 0:
		return "wiped out"
	case f.Routed:
		return "routed"
	case (f.Kind == Ship || f.Kind == Structure) && f.HP.Now == 0:
		return "wrecked"
	}
	return ""
}

// Look is how it seems to those who do not know its numbers.
func (f *Force) Look() string {
	switch {
	case f.Plight() != "":
		return f.Plight()
	case f.Size.Lost() > 0:
		return "bloodied"
	case f.HP.Lost() > 0:
		return "battered"
	}
	return "unhurt"
}

// Fighters is how many of a Company's members are soldiers, and how many more would serve as conscripts.
func (c *Company) Fighters() (soldiers, conscripts int) {
	if c.Military {
		return c.Members, 0
	}
	return c.Members / 20, c.Members / 5
}

// Troops is how many are in its Units, and how many of those are soldiers.
func (c *Company) Troops() (all, soldiers int) {
	for _, f := range c.Forces {
		all += f.Size.Now
		if f.HP.Max >= SoldierHP {
			soldiers += f.Size.Now
		}
	}
	return all, soldiers
}

// Raise forms a Unit out of the Company's members.
func (c *Company) Raise(s *odd.Scene, unit Force) error {
	unit.Kind = Unit
	unit.Damage = cmp.Or(unit.Damage, dice.D6.Formula())
	if err := unit.Validate(); err != nil {
		return err
	}
	if err := c.mustHaveFighters(s, unit); err != nil {
		return err
	}
	troops, _ := c.Troops()
	if troops+unit.Size.Max > c.Members {
		s.Whisper(odd.Aside{Fact: odd.Sentence("%s now has %d in Units, and only %s.", c.Name, troops+unit.Size.Max, words.Count(c.Members, "member"))})
	}
	f, err := c.add(unit)
	if err != nil {
		return err
	}
	armour := ""
	if f.Armour > 0 {
		armour = ", Armour " + strconv.Itoa(f.Armour)
	}
	c.report(s, "%s %s: %d strong, HP %s%s, %s.", c.does("raise"), f.Name, f.Size.Now, f.HP, armour, f.Damage)
	return nil
}

func (c *Company) mustHaveFighters(s *odd.Scene, unit Force) error {
	troops, trained := c.Troops()
	soldiers, conscripts := c.Fighters()
	size := unit.Size.Max
	switch {
	case size > c.Members:
		return odd.EditCompany.Refuse("%s has only %s, so it can't raise a Unit of %d.", c.Name, words.Count(c.Members, "member"), size)
	case unit.HP.Max >= SoldierHP && trained+size > soldiers:
		return s.Forbid(odd.EditCompany, "A Unit with %d HP takes soldiers, and %s can spare only %d. Raise a smaller one, or conscripts with %d HP.",
			unit.HP.Max, c.Name, max(soldiers-trained, 0), ConscriptHP)
	case troops+size > soldiers+conscripts:
		return s.Forbid(odd.EditCompany, "Only %s of %s can fight, and its Units already hold %d.", words.Count(soldiers+conscripts, "member"), c.Name, troops)
	}
	return nil
}

// Buy pays for ships, buildings or cannon out of the treasury.
func (c *Company) Buy(s *odd.Scene, pattern Force, count int) error {
	if pattern.Price == 0 {
		if err := s.Forbid(odd.NoRemedy, "The book puts no price on a %s, so only the referee can grant one.", pattern.Name); err != nil {
			return err
		}
	}
	cost := pattern.Price * money.Coin(count)
	if err := c.Earn(-cost); err != nil {
		return err
	}
	var names []string
	for range count {
		f, err := c.add(pattern)
		if err != nil {
			return err
		}
		names = append(names, f.Name)
	}
	c.report(s, "%s %s for %s. The treasury holds %s.", c.does("buy"), words.List(names, "and"), cost, c.Treasury)
	return nil
}

func (c *Company) add(f Force) (*Force, error) {
	if len(c.Forces) >= MaxForces {
		return nil, check.Refuse("A Company holds up to %d Units, ships and buildings.", MaxForces)
	}
	stem := words.Clip(f.Name, check.MaxName-3)
	for n := 2; slices.ContainsFunc(c.Forces, func(other *Force) bool { return words.Fold(other.Name) == words.Fold(f.Name) }); n++ {
		f.Name = stem + " " + strconv.Itoa(n)
	}
	f.ID = odd.NewID()
	f.Size, f.HP = odd.Full(f.Size.Max), odd.Full(f.HP.Max)
	f.Price = 0
	c.Forces = append(c.Forces, &f)
	return &f, nil
}

// Dismiss removes a force. A Unit's people stay members.
func (c *Company) Dismiss(s *odd.Scene, f *Force) {
	c.tell(s, Disbanded{Company: c.Name, Force: f.Name})
	c.Forces = slices.DeleteFunc(c.Forces, func(other *Force) bool { return other == f })
}

// Regroup is the rest after a battle: Units get their HP and their nerve back, and count their losses as past.
func (c *Company) Regroup(s *odd.Scene) {
	c.Forces = slices.DeleteFunc(c.Forces, func(f *Force) bool { return f.Kind == Unit && f.Size.Now == 0 })
	for _, f := range c.Forces {
		if f.Kind == Unit {
			f.HP, f.Size = odd.Full(f.HP.Max), odd.Full(f.Size.Now)
			f.Shaken, f.Routed = false, false
		}
	}
	c.report(s, "%s. Every Unit that is left has all its HP.", c.does("regroup"))
	if slices.ContainsFunc(c.Forces, func(f *Force) bool { return f.HP.Lost() > 0 }) {
		c.report(s, "Repairs to ships and buildings are the referee’s call.")
	}
}

// Validate checks a Force.
func (f *Force) Validate() error {
	return errors.Join(check.Name(f.Name), check.OneOf("kind", cmp.Or(f.Kind, "none"), Unit, Ship, Structure, Cannon),
		check.Within("Its full size", f.Size.Max, 0, MaxMembers), check.Within("Size", f.Size.Now, 0, f.Size.Max),
		check.Within("Full HP", f.HP.Max, 0, odd.MaxHP), check.Within("HP", f.HP.Now, 0, f.HP.Max),
		check.Within("Armour", f.Armour, 0, odd.MaxArmour), check.Within("WIL", f.WIL, 0, odd.MaxScore),
		check.Within("Crew", f.Crew, 0, MaxMembers), check.Dice("Damage", f.Damage, 0, odd.MaxHP))
}

// Sightings is all that players know of an enemy's forces.
func (c *Company) Sightings() (seen []odd.Sighting) {
	for _, f := range c.Forces {
		seen = append(seen, odd.Sighting{ID: f.ID, Name: f.Name, Look: odd.Look(f.Look())})
	}
	return seen
}
