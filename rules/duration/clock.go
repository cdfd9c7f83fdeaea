package duration

import (
	"slices"

	"oddbot/rules/odd"
)

// Rang is a Clock whose time has come.
type Rang struct {
	odd.Private
	Clock odd.Clock
	Late  odd.Minutes // how far time ran on past it
}

// ringClocks tells the referee of those that are due, the earliest first.
func ringClocks(s *odd.Scene) {
	s.Clocks = slices.DeleteFunc(s.Clocks, func(c odd.Clock) bool {
		if c.Due <= s.Time {
			s.Whisper(Rang{Clock: c, Late: s.Time - c.Due})
		}
		return c.Due <= s.Time
	})
}

// Torchlight is the Condition of one who has lit a torch.
var Torchlight = odd.Condition{Name: "carrying a lit torch", Minutes: odd.Hour}
