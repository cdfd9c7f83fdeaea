package rules

import (
	"slices"

	"oddbot/rules/duration"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// Searched is a turn spent on going over a place.
type Searched struct {
	odd.Public
	Title string
	Until odd.Minutes
}

// Lingered is time spent in a place.
type Lingered struct {
	odd.Public
	Span, Until odd.Minutes
}

// Search spends a turn on going over a place. by is whose characters do it, or empty for the whole group's.
func (g *Game) Search(s *odd.Scene, at site.Spot, by odd.Player) error {
	if err := g.mustHaveLeisure(s, at, by, "search"); err != nil {
		return err
	}
	s.Tell(Searched{Title: g.Explored.Place(at).Title, Until: s.Time + odd.Turn})
	duration.Pass(s, odd.Turn)
	g.Explored.Check(s, at)
	return nil
}

// Loiter spends time in a place.
func (g *Game) Loiter(s *odd.Scene, at site.Spot, by odd.Player, span odd.Minutes) error {
	if err := g.mustHaveLeisure(s, at, by, "choose to linger"); err != nil {
		return err
	}
	s.Tell(Lingered{Span: span, Until: s.Time + span})
	duration.Pass(s, span)
	g.Explored.Check(s, at)
	return nil
}

// MakeNoise draws a wandering check, and takes no time.
func (g *Game) MakeNoise(s *odd.Scene, at site.Spot, by odd.Player) error {
	if err := g.mustBeAwake(s, at, by, "make a racket"); err != nil {
		return err
	}
	s.Narrate("The noise carries.")
	g.Explored.Check(s, at)
	return nil
}

// CheckForWanderers is a wandering check at the referee's word.
func (g *Game) CheckForWanderers(s *odd.Scene, at site.Spot) error {
	if err := g.MustOccupy(at); err != nil {
		return err
	}
	s.Narrate("The referee rolls a die.")
	g.Explored.Check(s, at)
	return nil
}

// Idle is the wandering check that real time brings, unless the party is fighting.
func (g *Game) Idle(s *odd.Scene) {
	e := g.Explored.Expedition
	if e != nil && !g.Fight.On() {
		g.Explored.Check(s, e.At)
	}
}

// mustBeAwake forbids something to be done in a place where nobody who would do it can act. Animals don't count.
func (g *Game) mustBeAwake(s *odd.Scene, at site.Spot, by odd.Player, deed string) error {
	if err := g.MustOccupy(at); err != nil {
		return err
	}
	there := g.Explored.Expedition.Standing(&g.World, at).Where(func(c *odd.Creature) bool { return c.Kind != odd.Beast })
	doers := there.Where(func(c *odd.Creature) bool { return by == "" || c.Player == by })
	switch {
	case len(doers.Able()) > 0, len(there) == 0:
		return nil
	case len(doers) == 0:
		return s.Forbid(odd.FindParty, "You have nobody in that place to %s.", deed)
	}
	return s.Forbid(odd.NoRemedy, "%s can’t act, and so can’t %s.", doers[0].Name, deed)
}

// mustHaveLeisure is mustBeAwake for what takes longer than a fight allows.
func (g *Game) mustHaveLeisure(s *odd.Scene, at site.Spot, by odd.Player, deed string) error {
	if err := g.mustBeAwake(s, at, by, deed); err != nil {
		return err
	}
	beset := slices.ContainsFunc(g.Foes().Able(), func(c *odd.Creature) bool { return g.Explored.Expedition.SpotOf(c) == at })
	if g.Fight.On() && beset {
		return s.Forbid(odd.CarryOnFight, "Nobody can %s in the middle of a fight.", deed)
	}
	return nil
}

// Verdict is what the referee makes of a wandering encounter.
type Verdict string

// The verdicts.
const (
	Appear Verdict = "Appear"
	Omen   Verdict = "Omen" // the encounter stays ready
	Ignore Verdict = "Ignore"
)

// DecideEncounter carries out a verdict on an encounter that is ready.
func (g *Game) DecideEncounter(s *odd.Scene, id odd.ID, v Verdict) error {
	if v == Omen {
		s.Narrate("%s", g.Explored.Omen(id))
		return nil
	}
	meeting, err := g.Explored.Take(id)
	switch {
	case err != nil:
		return err
	case v == Ignore:
		s.Whisper(odd.Aside{Fact: odd.Sentence("The encounter passes the party by.")})
		return nil
	}
	return g.Explored.Expedition.Appear(s, meeting)
}
