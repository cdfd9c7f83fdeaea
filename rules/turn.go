package rules

import (
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
)

// Passed is some of the party giving up their action, by choice or because their players were Absent.
type Passed struct {
	odd.Public
	Names  []string
	Absent bool
}

// Awaited lists those who have yet to act in the party's turn. Those in a place with no foe are not in the fight.
func (g *Game) Awaited() odd.Creatures {
	if !g.Fight.IsPartysTurn() || !g.Fighting() {
		return nil
	}
	foes := g.Foes()
	return g.Party().Where(func(c *odd.Creature) bool {
		inFight := len(foes) == 0 || len(g.Near(c, foes)) > 0
		return inFight && fight.TakesTurns(c) && !g.Fight.Turn.HasActed(c)
	})
}

// InTurnOrder lists those whom a player could act for, the next one first: whoever is awaited, and of those the
// character that they play.
func (g *Game) InTurnOrder(p odd.Player) odd.Creatures {
	awaited := g.Awaited()
	main := g.Character(p)
	rank := func(c *odd.Creature) int {
		return slices.Index([]bool{c == main && slices.Contains(awaited, c), slices.Contains(awaited, c), c == main, true}, true)
	}
	theirs := g.Party().Where(func(c *odd.Creature) bool { return c.Player == p && fight.TakesTurns(c) })
	slices.SortStableFunc(theirs, func(a, b *odd.Creature) int { return rank(a) - rank(b) })
	return theirs
}

// spend uses up a creature's action, while there is a fight to take turns in.
func (g *Game) spend(s *odd.Scene, c *odd.Creature, deed string) {
	if g.Fighting() {
		g.Fight.Spend(s, c, deed)
	}
}

// Pass has some of those who are awaited do nothing this turn.
func (g *Game) Pass(s *odd.Scene, idle odd.Creatures) error {
	awaited := g.Awaited()
	for _, c := range idle {
		if !slices.Contains(awaited, c) {
			return check.Refuse("Nobody is waiting for %s, so there is nothing to pass.", c.Name)
		}
		g.spend(s, c, "pass")
	}
	s.Tell(Passed{Names: idle.Names()})
	return nil
}

// PassForAbsent is the turn's deadline coming.
func (g *Game) PassForAbsent(s *odd.Scene) {
	absent := g.Awaited()
	for _, c := range absent {
		g.spend(s, c, "pass")
	}
	g.Fight.Turn.Terms = prompt.Terms{}
	if len(absent) > 0 {
		s.Tell(Passed{Names: absent.Names(), Absent: true})
	}
}

// TimeTurn sets a deadline for those who are awaited, unless one runs already. With no referee to hold the foes back,
// that takes a player who has finished and is kept waiting, so that no fight is played out in an empty room.
func (g *Game) TimeTurn(s *odd.Scene, terms prompt.Terms) {
	turn := &g.Fight.Turn
	awaited := g.Awaited()
	keptWaiting := slices.ContainsFunc(g.Creatures, func(c *odd.Creature) bool {
		return turn.HasActed(c) && !slices.ContainsFunc(awaited, func(other *odd.Creature) bool { return other.Player == c.Player })
	})
	if len(awaited) > 0 && turn.Terms.Deadline.IsZero() && (keptWaiting || !s.Unrefereed) {
		turn.Terms = terms
	}
}

// foesInReach lists the foes who stand where someone of the party could attack them.
func (g *Game) foesInReach() odd.Creatures {
	attackers := g.Party().Where(fight.TakesTurns)
	if g.Fight.On() {
		attackers = g.Awaited()
	}
	return g.Foes().Where(func(foe *odd.Creature) bool { return foe.Stands() && len(g.Near(foe, attackers)) > 0 })
}
