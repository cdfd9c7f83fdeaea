package rules

import (
	"slices"

	"oddbot/rules/career"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

// Outset is where an expedition goes.
type Outset struct {
	Site      *site.Site // nil for one that the referee makes up on the way
	Fresh     bool       // forget what the party has seen and taken there
	Wanderers site.Wanderers
}

// Began marks where an expedition's story starts. It has no words of its own.
type Began struct {
	odd.Public
	Site string // as players know it
}

// StartExpedition sets out for a site, or takes the expedition that is under way on to it.
func (g *Game) StartExpedition(s *odd.Scene, o Outset) error {
	if g.Explored.Expedition != nil {
		if err := g.leaveFight(s); err != nil {
			return err
		}
	}
	g.Travel.DismissAll(s)
	g.Travel.Landfall = nil
	wasAfield := g.Explored.Afield()
	g.Explored.Start(s, o.Site, o.Fresh, o.Wanderers)
	if g.Explored.Afield() && !wasAfield {
		s.Tell(Began{Site: g.Explored.Visit(g.Explored.Expedition.At.Visit).Site.PublicName()})
	}
	return nil
}

// SetWanderers puts the referee's own list in place of the site's.
func (g *Game) SetWanderers(w site.Wanderers) error {
	if g.Explored.Expedition == nil {
		return site.ErrNoExpedition
	}
	g.Explored.Expedition.Wanderers = w
	return nil
}

// CameHome is the end of an expedition.
type CameHome struct {
	odd.Public
	Dangerous bool
	Back      []Prospect
	Lost      []string
}

// Prospect is how a character stands towards the next level.
type Prospect struct {
	Who   string
	Level odd.Level
	Needs []string
}

// Returning lists the characters who come home, if some others do not.
func (g *Game) Returning(lost odd.Creatures) odd.Creatures {
	return g.Creatures.Where(func(c *odd.Creature) bool {
		return c.IsCharacter() && c.InPlay() && !c.Away && !slices.Contains(lost, c)
	})
}

// EndExpedition brings the party home, and counts the expedition for all who came back.
func (g *Game) EndExpedition(s *odd.Scene, dangerous bool, lost odd.Creatures) error {
	foes := lost.Where((*odd.Creature).IsFoe)
	if len(foes) > 0 {
		return check.Refuse("%s is not one of the party.", foes[0].Name)
	}
	if g.Fight.On() {
		if err := g.EndFight(s); err != nil {
			return err
		}
	}
	back := g.Returning(lost)
	career.CountExpedition(back, dangerous)
	home := CameHome{Dangerous: dangerous}
	for _, c := range back {
		home.Back = append(home.Back, Prospect{Who: c.Name, Level: c.Career.Level, Needs: career.Needs(g.Creatures, c)})
	}
	for _, c := range lost.Where(func(c *odd.Creature) bool { return !c.Dead() }) {
		c.Away = true
		home.Lost = append(home.Lost, c.Name)
	}
	g.Explored.End(s)
	g.Travel.EndAdventure(s)
	g.Remove(g.Creatures.InSight().Where((*odd.Creature).IsFoe)...)
	s.Tell(home)
	return nil
}

// Advance gives characters their next level.
func (g *Game) Advance(s *odd.Scene, characters ...*odd.Creature) error {
	for _, c := range characters {
		if err := g.mustHaveEarned(s, c); err != nil {
			return err
		}
		if err := career.Advance(s, c); err != nil {
			return err
		}
	}
	return nil
}

func (g *Game) mustHaveEarned(s *odd.Scene, c *odd.Creature) error {
	needs := career.Needs(g.Creatures, c)
	switch {
	case !c.IsCharacter():
		return s.Forbid(odd.NoRemedy, "Only characters gain levels, and %s is not one.", c.Name)
	case len(needs) > 0 && !c.Dead():
		return s.Forbid(odd.NoRemedy, "%s can’t advance yet. To become %s: %s.", c.Name, c.Career.Level+1, words.List(needs, "and"))
	}
	return nil
}
