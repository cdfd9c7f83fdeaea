package rules

import (
	"cmp"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/odd"
)

// ClockSet is a Clock that has begun to run.
type ClockSet struct {
	odd.Private
	Clock odd.Clock
	Span  odd.Minutes
}

// SetClock reminds the referee of something once a span of game time has passed, however it passes.
func (g *Game) SetClock(s *odd.Scene, name string, span odd.Minutes) error {
	if len(g.Clocks) >= odd.MaxClocks {
		return check.Refuse("A table runs up to %d clocks at once. Remove one first.", odd.MaxClocks)
	}
	c := odd.Clock{ID: odd.NewID(), Name: name, Due: g.Time + span}
	g.Clocks = append(g.Clocks, c)
	slices.SortStableFunc(g.Clocks, func(a, b odd.Clock) int { return cmp.Compare(a.Due, b.Due) })
	s.Whisper(ClockSet{Clock: c, Span: span})
	return g.ValidateClocks()
}

// StopClock removes a clock before it rings.
func (g *Game) StopClock(s *odd.Scene, c odd.Clock) {
	g.Clocks = slices.DeleteFunc(g.Clocks, func(other odd.Clock) bool { return other.ID == c.ID })
	s.Whisper(odd.Aside{Fact: odd.Sentence("Removed the clock “%s”.", c.Name)})
}
