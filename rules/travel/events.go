package travel

import (
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/weather"
)

// SetOut is a journey begun, or its route changed.
type SetOut struct {
	odd.Public
	Route
	Changed bool
	Short   bool
}

// Dawned is the opening of a leg.
type Dawned struct {
	odd.Public
	Day     int // of the journey
	Weather weather.Weather
}

// Forecast is the weather outside a leg. With no Roll, it is only being looked at.
type Forecast struct {
	odd.Public
	Weather weather.Weather
	Roll    dice.Result
}

// Happened is an event as the party meets it.
type Happened struct {
	odd.Public
	Name, Text string
	Clock      string // empty where the hour does not matter
}

// Consulted is a roll on one of an event's own tables, with what it gave.
type Consulted struct {
	odd.Public
	Roll dice.Result
	Text string
}

// Tested is a Party Challenge that has closed.
type Tested struct {
	odd.Public
	Challenge Challenge
	Succeeded bool
}

// Chosen is a Choice that has closed. Option is what the party or the referee took; it is empty if each chose alone.
type Chosen struct {
	odd.Public
	Choice Choice
	Option Option
}

// Progress is a place along the route.
type Progress struct {
	To             string
	Covered, Miles int
}

// Travelled is the end of a leg.
type Travelled struct {
	odd.Public
	Progress
	Made, Days int
	Wasted     int      // of the Days
	Factors    []Factor // all that changed the speed on any of them
}

// Arrived is the end of a journey.
type Arrived struct {
	odd.Public
	To   string
	Days int
}

// Drawn is the d20 of a leg. Face is 0 if the event was skipped.
type Drawn struct {
	odd.Private
	Face   int
	Picked bool
	Name   string
	Passed []int // faces that did not apply, and were rolled again
}

// Lurking is a Meeting that waits for the referee to bring it on.
type Lurking struct {
	odd.Private
	Meeting Meeting
	Foes    odd.Creatures
}
