// Package weather keeps heat, sky and wind on three tracks, and shifts them from day to day.
package weather

import (
	"errors"
	"strings"

	"oddbot/rules/check"
	"oddbot/rules/dice"
)

// Climate is a part of the world, as far as its weather goes.
type Climate string

// Season is the time of year.
type Season string

// The climates and the seasons, and what each adds to the roll for starting weather.
var (
	Climates = []Climate{"Bastion", "Deep Country", "Golden Lands", "Polar Ocean"}
	Seasons  = []Season{"spring", "summer", "autumn", "winter"}

	climateChill = map[Climate]int{"Golden Lands": -2, "Polar Ocean": +2}
	seasonChill  = map[Season]int{"summer": -1, "winter": +1}
)

// Clime is where and when the weather starts.
type Clime struct {
	Climate Climate `json:"climate,omitempty"`
	Season  Season  `json:"season,omitempty"`
}

// ValidateClime checks the climate and the season.
func (c Clime) ValidateClime() error {
	return errors.Join(check.OneOf("The climate", c.Climate, Climates...), check.OneOf("The season", c.Season, Seasons...))
}

// Weather is a step, from 1, on each of three tracks. The zero value is no weather, as underground.
type Weather struct {
	Heat int `json:"heat"` // from scorching to freezing
	Sky  int `json:"sky"`
	Wind int `json:"wind"`
	// Usual is the Heat that it started at, and keeps within a step of.
	Usual int `json:"usual"`
}

// The steps that the rules name.
const (
	scorching, freezing = 1, 5
	drizzle, downpour   = 3, 5
	still, gale         = 1, 4
)

var (
	heats = []string{"", "Scorching", "Hot", "Mild", "Cold", "Freezing"}
	skies = []string{"", "clear", "cloudy", "drizzle", "rain", "downpour"}
	snows = []string{"", "clear", "cloudy", "flurries", "snow", "blizzard"}
	winds = []string{"", "still air", "a breeze", "strong wind", "a gale"}
)

// String reads "Mild, cloudy, a breeze".
func (w Weather) String() string {
	sky := skies[w.Sky]
	if w.Heat == freezing {
		sky = snows[w.Sky]
	} else if w.Sky == drizzle && w.Wind == still {
		sky = "fog"
	}
	return strings.Trim(heats[w.Heat]+", "+sky+", "+winds[w.Wind], ", ")
}

// Harsh reports whether it slows and hinders.
func (w Weather) Harsh() bool { return w != w.eased() }

func (w Weather) eased() Weather {
	if w.Heat == scorching {
		w.Heat++
	}
	w.Heat = min(w.Heat, freezing-1)
	w.Sky = min(w.Sky, downpour-1)
	w.Wind = min(w.Wind, gale-1)
	return w
}

// Validate checks Weather that came from a file.
func (w Weather) Validate() error {
	if w == (Weather{}) {
		return nil
	}
	return errors.Join(check.Within("heat", w.Heat, 1, freezing), check.Within("usual", w.Usual, 1, freezing),
		check.Within("sky", w.Sky, 1, downpour), check.Within("wind", w.Wind, 1, gale))
}

type tracks struct{ heat, sky, wind int }

var (
	// starts is by d8 and chill, from 0 or less to 10 or more.
	starts = []tracks{{1, 1, 1}, {2, 1, 1}, {2, 2, 2}, {3, 1, 2}, {3, 2, 2}, {3, 3, 1}, {3, 4, 3}, {4, 2, 2}, {4, 4, 3}, {5, 2, 2}, {5, 5, 4}}
	// shifts is by d12.
	shifts = []tracks{
		{heat: -1, sky: -1}, {heat: -1}, {sky: -1, wind: -1}, {sky: -1}, {wind: -1}, {},
		{}, {wind: +1}, {sky: +1}, {sky: +1, wind: +1}, {heat: +1}, {heat: +1, sky: +1},
	}
)

func clamp(n, least, most int) int { return min(max(n, least), most) }

func (w Weather) moved(by tracks, steps int) Weather {
	w.Heat = clamp(w.Heat+by.heat*steps, 1, freezing)
	w.Sky = clamp(w.Sky+by.sky*steps, 1, downpour)
	w.Wind = clamp(w.Wind+by.wind*steps, 1, gale)
	return w
}

// Turn starts the weather if there is none, and otherwise shifts it.
func (w *Weather) Turn(r dice.Roller, c Clime) dice.Result {
	if *w == (Weather{}) {
		roll := dice.D8.Formula().Roll(r)
		at := starts[clamp(roll.Total+climateChill[c.Climate]+seasonChill[c.Season], 0, len(starts)-1)]
		*w = Weather{Heat: at.heat, Sky: at.sky, Wind: at.wind, Usual: at.heat}
		return roll
	}
	roll := dice.D12.Formula().Roll(r)
	*w = w.eased().moved(shifts[roll.Total-1], 1)
	w.Heat = clamp(w.Heat, w.Usual-1, w.Usual+1)
	return roll
}

// Freak takes a shift to its extreme, rolling again where it would change nothing.
func (w *Weather) Freak(r dice.Roller) dice.Result {
	for {
		roll := dice.D12.Formula().Roll(r)
		shift := shifts[roll.Total-1]
		if shift != (tracks{}) {
			*w = w.moved(shift, freezing)
			return roll
		}
	}
}
