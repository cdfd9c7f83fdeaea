package rules

import (
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// Pursuers lists the foes who could give chase, because a move would leave them with nobody to fight.
func (g *Game) Pursuers(m site.Move) odd.Creatures {
	if !g.Fight.On() || g.Explored.Expedition == nil {
		return nil
	}
	return g.Explored.Expedition.Quitted(&g.World, m)
}

// Gather is where a move starts that takes only some of the party.
func (g *Game) Gather(who odd.Creatures) (site.Spot, error) {
	if g.Explored.Expedition == nil {
		return site.Spot{}, site.ErrNoExpedition
	}
	for _, c := range who {
		if c.IsFoe() || !c.Present() && !c.Fled {
			return site.Spot{}, check.Refuse("%s is not with the party.", c.Name)
		}
	}
	return g.Explored.Expedition.SpotOf(who[0]), nil
}

// MustOccupy refuses a place that the party has left, unless one of some who have fled is still there.
func (g *Game) MustOccupy(at site.Spot, fled ...*odd.Creature) error {
	e := g.Explored.Expedition
	switch {
	case e == nil:
		return site.ErrNoExpedition
	case at == e.At, len(e.Standing(&g.World, at)) > 0, len(fled) > 0 && e.SpotOf(fled[0]) == at:
		return nil
	}
	return odd.FindParty.Refuse("The party has moved on from there.")
}

// IsPlainWalk reports whether a player's move leaves the referee nothing to judge: it goes through an exit that is
// not locked, with no foe in the way, and splits off nobody but their own.
func (g *Game) IsPlainWalk(p odd.Player, m site.Move) bool {
	e := g.Explored.Expedition
	if e == nil || m.Way == nil || g.Fight.On() || g.Explored.Visit(m.From.Visit).Bars(*m.Way) {
		return false
	}
	isTheirs := func(c *odd.Creature) bool { return c.Player == p }
	leaders := e.Movers(&g.World, m).Able().Where(isTheirs)
	return len(leaders) > 0 && len(g.Near(leaders[0], g.Foes().Able())) == 0 && len(m.Who.Where(isTheirs)) == len(m.Who)
}

// Move takes some of the party to another place. It ends a fight that leaves nobody in it.
func (g *Game) Move(s *odd.Scene, atlas Atlas, m site.Move) error {
	if err := g.MustOccupy(m.From, m.Who...); err != nil {
		return err
	}
	if err := g.mustWalk(s, m); err != nil {
		return err
	}
	m.Pursued = m.Pursued && len(g.Pursuers(m)) > 0
	if g.Fight.On() && !m.Pursued && g.Explored.Expedition.Disengages(&g.World, m) {
		if m.Who != nil { // those who have already got clear go with the last ones out
			m.Who = append(m.Who, g.Creatures.Where(func(c *odd.Creature) bool { return c.Fled && !c.IsFoe() })...)
		}
		if err := g.EndFight(s); err != nil {
			return err
		}
	}
	g.Travel.Landfall = nil
	return g.Explored.Move(s, m, atlas.Site)
}

// mustWalk forbids a move in which nobody could take the others along. To move a captive is the referee's way to free them.
func (g *Game) mustWalk(s *odd.Scene, m site.Move) error {
	movers := append(g.Explored.Expedition.Movers(&g.World, m), m.Who...)
	characters := movers.Where((*odd.Creature).IsCharacter)
	pinned := characters.Where(func(c *odd.Creature) bool { return c.PinnedBy() != "" })
	foes := g.Foes()
	fallen := movers.Where(func(c *odd.Creature) bool { return c.Plight() != "" && c.HoldBy(foes) == "" })
	bearers := movers.Where(func(c *odd.Creature) bool { return c.Plight() == "" && (c.Kind != odd.Beast || c.Nature.Mount) })
	switch {
	case len(pinned) > 0 && len(pinned) == len(characters):
		return s.Forbid(odd.EndCondition, "%s is %s, and can’t leave unless someone takes them along.", pinned[0].Name, pinned[0].PinnedBy())
	case len(fallen) > 0 && len(bearers) == 0:
		return s.Forbid(odd.NoRemedy, "%s can’t walk, and nobody who could carry them is going.", fallen[0].Name)
	}
	return nil
}
