package rules

import (
	"slices"

	"oddbot/rules/career"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/sheet"
)

// Recruit rolls a character for a player. An explorer becomes the one whom they play by default.
// An Apprentice needs a master, and belongs to that one's player.
func (g *Game) Recruit(s *odd.Scene, r career.Recruit, master *odd.Creature, starter *career.Starter) (*odd.Creature, error) {
	if master != nil {
		if !master.IsCharacter() || master.Dead() {
			return nil, check.Refusal("An apprentice's master is a living player character.")
		}
		r.Player = master.Player
	}
	playing := g.Character(r.Player)
	c, err := career.Begin(s, r, starter)
	if err != nil {
		return nil, err
	}
	if master != nil {
		c.Career.Master = master.ID
	}
	if r.Kind == odd.Explorer || playing == nil {
		playing = c
	}
	g.Activate(playing)
	return c, nil
}

// UnusedName picks one of the names, which nobody has if there is such a one.
func (g *Game) UnusedName(s *odd.Scene, names []string) string {
	taken := g.Creatures.InSight().Names()
	if free := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(taken, name) }); len(free) > 0 {
		names = free
	}
	return dice.Pick(s.Flavour, names)
}

// Heirs lists whom a player could play next: their own, and with no character of their own any hireling.
func (g *Game) Heirs(p odd.Player) odd.Creatures {
	bereft := g.bereft(p)
	return g.Creatures.Where(func(c *odd.Creature) bool {
		return c.InPlay() && !c.IsFoe() && (c.Player == p || bereft && c.Kind == odd.Hireling)
	})
}

func (g *Game) bereft(p odd.Player) bool {
	playing := g.Character(p)
	return playing == nil || !playing.IsCharacter()
}

// PlayAs makes one of a player's Heirs their default. Someone who steps into a dead explorer's boots is an explorer,
// which a companion does only if the player says that they succeed.
func (g *Game) PlayAs(p odd.Player, c *odd.Creature, succeeds bool) {
	if c.Kind == odd.Hireling && g.bereft(p) || c.Kind == odd.Companion && succeeds {
		c.Kind = odd.Explorer
		c.Career.Master = ""
	}
	c.Player = p
	g.Activate(c)
}

// PartyChanged is some of the party coming or going.
type PartyChanged struct {
	odd.Public
	Names []string
	Now   Standing
}

// Standing is where some of the party now are.
type Standing uint8

// The standings.
const (
	Joined Standing = iota
	SittingOut
	Back
	Retired
	Erased
	Abroad
)

// SitOut has a character and their followers sit out, or else calls them back from wherever they are.
func (g *Game) SitOut(s *odd.Scene, c *odd.Creature) {
	group := g.Creatures.WithFollowers(c)
	if !c.Present() {
		g.CallBack(s, group)
		return
	}
	for _, member := range group {
		member.Away = true
	}
	s.Tell(PartyChanged{Names: group.Names(), Now: SittingOut})
}

// CallBack returns the retired and the absent to the party.
func (g *Game) CallBack(s *odd.Scene, group odd.Creatures) {
	for _, c := range group {
		c.Away, c.Retired, c.Fled = false, false, false
	}
	s.Tell(PartyChanged{Names: group.Names(), Now: Back})
}

// Retire takes creatures out of play, and keeps their sheets. now is Retired or Abroad.
func (g *Game) Retire(s *odd.Scene, group odd.Creatures, now Standing) {
	for _, c := range group {
		c.Retired = true
	}
	s.Tell(PartyChanged{Names: group.Names(), Now: now})
}

// Erase takes creatures off the table, with their sheets.
func (g *Game) Erase(s *odd.Scene, group odd.Creatures) {
	g.Remove(group...)
	s.Tell(PartyChanged{Names: group.Names(), Now: Erased})
}

// SendAway retires all whom a player plays, and takes their part in any Company.
func (g *Game) SendAway(s *odd.Scene, p odd.Player) {
	if theirs := g.Creatures.Where(func(c *odd.Creature) bool { return c.Player == p && c.InPlay() }); len(theirs) > 0 {
		g.Retire(s, theirs, Retired)
	}
	g.Companies.Forget(p)
}

// Welcome adds a character from elsewhere, and then their followers, as a player's.
func (g *Game) Welcome(s *odd.Scene, p odd.Player, group odd.Creatures) error {
	for i, c := range group {
		c.Player = p
		c.Away, c.Fled, c.Retired = false, false, false
		c.Package = 0
		c.Career.Master = ""
		if i > 0 {
			c.Career.Master = group[0].ID
		}
		if c.Critical != nil {
			c.Critical.Since = g.Time
		}
		g.unseal(c)
		if err := g.Join(c); err != nil {
			return err
		}
	}
	g.Activate(group[0])
	s.Tell(PartyChanged{Names: group.Names(), Now: Joined})
	return nil
}

// unseal gives back their powers to the Arcana that a returning character took from here as looks alone.
func (g *Game) unseal(c *odd.Creature) {
	for _, left := range g.Creatures.Where(func(left *odd.Creature) bool { return left.Player == c.Player && left.Retired }) {
		for i, item := range c.Items {
			if !item.IsSealed() {
				continue
			}
			if original := left.Item(item.Truth.Sealed); original != nil && original.Truth != nil {
				c.Items[i].Truth = original.Truth
			}
		}
	}
}

// Edit changes a sheet by hand.
func (g *Game) Edit(s *odd.Scene, c *odd.Creature, e sheet.Edit) error {
	if err := e.Apply(s, c); err != nil {
		return err
	}
	if e.Hidden != nil && !*e.Hidden && c.Hidden {
		g.appear(s, odd.Creatures{c})
	}
	return nil
}
