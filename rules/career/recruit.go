// Package career makes characters, and takes them through the experience levels.
package career

import (
	"cmp"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// Package is one cell of the table of starting gear.
type Package struct {
	Items     []odd.Item
	Traits    []string
	Followers []odd.Monster
	Arcanum   bool
}

// Starter is what new characters draw on.
type Starter struct {
	// Packages go by highest score, from 9 or less to 18, and then by HP.
	Packages [10][6]Package
	Arcana   []odd.Item
	Sword    odd.Item // a companion's
}

// Recruit is a request for a character. Numbers left at 0 are rolled.
type Recruit struct {
	Name          string
	Kind          odd.Kind
	Player        odd.Player
	STR, DEX, WIL int
	HP            int
}

// Begin rolls a character into the party, with the followers of their package.
func Begin(s *odd.Scene, r Recruit, starter *Starter) (*odd.Creature, error) {
	roll := func(given int, f dice.Formula) odd.Score {
		if given == 0 {
			given = f.Roll(s).Total
		}
		return odd.Full(given)
	}
	c := &odd.Creature{Name: r.Name, Kind: r.Kind, Player: r.Player}
	c.STR, c.DEX, c.WIL = roll(r.STR, "3d6"), roll(r.DEX, "3d6"), roll(r.WIL, "3d6")
	if err := s.Join(c); err != nil {
		return nil, err
	}
	if r.Kind == odd.Companion {
		c.HP = odd.Full(cmp.Or(r.HP, 1))
		return c, c.Add(starter.Sword)
	}
	c.HP = roll(r.HP, "d6")
	c.MaySwap = true
	return c, equip(s, c, starter)
}

func equip(s *odd.Scene, c *odd.Creature, starter *Starter) error {
	const lowestRow = 9
	rows, columns := len(starter.Packages), len(starter.Packages[0])
	row := min(max(c.STR.Max, c.DEX.Max, c.WIL.Max, lowestRow)-lowestRow, rows-1)
	rolled := min(c.HP.Max, columns) - 1

	// A package that someone has gives way to the nearest free one in its row, left before right.
	column := rolled
	for _, step := range []int{0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5} {
		at := rolled + step
		holds := func(other *odd.Creature) bool {
			return other.Package == row*columns+at+1 && other.InPlay()
		}
		if at >= 0 && at < columns && !slices.ContainsFunc(s.Creatures, holds) {
			column = at
			break
		}
	}
	p := starter.Packages[row][column]
	c.Package = row*columns + column + 1
	c.Traits = slices.Clone(p.Traits)

	items := slices.Clone(p.Items)
	if p.Arcanum {
		items = append(items, dice.Pick(s, starter.Arcana))
	}
	for _, item := range items {
		if err := c.Add(item); err != nil {
			return err
		}
	}
	for _, m := range p.Followers {
		follower, err := s.Enlist(m, m.FollowerKind(), c.Player)
		if err != nil {
			return err
		}
		follower.Career.Master = c.ID
	}
	return nil
}

// Swap exchanges two of a new character's scores. It is done once, before they have fought or come to harm.
func Swap(s *odd.Scene, c *odd.Creature, a, b odd.Ability) error {
	if c.Dead() {
		return check.Refuse("%s is dead.", c.Name)
	}
	if !CanSwap(c) {
		if err := s.Forbid(odd.NoRemedy, "It is too late for %s. A new character can swap scores once, before any fight or harm.", c.Name); err != nil {
			return err
		}
	}
	c.MaySwap = false
	*c.Score(a), *c.Score(b) = *c.Score(b), *c.Score(a)
	return nil
}

// CanSwap reports whether a character is new enough to swap two scores.
func CanSwap(c *odd.Creature) bool {
	harmed := c.STR.Lost()+c.DEX.Lost()+c.WIL.Lost()+c.HP.Lost() > 0
	return c.MaySwap && !harmed && c.Career.Level == 0 && !c.Dead()
}
