package travel

import (
	"cmp"
	"errors"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/weather"
	"oddbot/rules/words"
)

// Mode is what a journey goes through, and so which table its events come from.
type Mode string

// The modes.
const (
	Overland    Mode = "overland"
	Underground Mode = "underground"
	Voyage      Mode = "voyage"
	Flight      Mode = "flight"
)

// Modes lists them.
var Modes = []Mode{Overland, Underground, Voyage, Flight}

// Way is the ground underfoot, or what carries the party.
type Way string

// The ways.
const (
	Road        Way = "good road"
	OpenCountry Way = "open country"
	Rough       Way = "rough country"
	Severe      Way = "severe country"
	Tunnels     Way = "tunnels"
	Caves       Way = "caves"
	Oars        Way = "oars"
	RiverBoat   Way = "river boat"
	Sail        Way = "sailing ship"
	Steamer     Way = "steamer"
	FlyingMount Way = "flying mount"
	Balloon     Way = "balloon"
	Airship     Way = "airship"
)

// Ways lists them.
var Ways = []Way{Road, OpenCountry, Rough, Severe, Tunnels, Caves, Oars, RiverBoat, Sail, Steamer, FlyingMount, Balloon, Airship}

var ways = map[Way]struct {
	by                   Mode
	speed                int
	vessel, wind, engine bool
	charted, unmissable  bool
}{
	Road:        {by: Overland, speed: 24, charted: true, unmissable: true},
	OpenCountry: {by: Overland, speed: 18},
	Rough:       {by: Overland, speed: 9},
	Severe:      {by: Overland, speed: 6},
	Tunnels:     {by: Underground, speed: 12},
	Caves:       {by: Underground, speed: 6},
	Oars:        {by: Voyage, speed: 27, vessel: true},
	RiverBoat:   {by: Voyage, speed: 72, vessel: true, wind: true, charted: true, unmissable: true},
	Sail:        {by: Voyage, speed: 120, vessel: true, wind: true},
	Steamer:     {by: Voyage, speed: 180, vessel: true, engine: true, charted: true},
	FlyingMount: {by: Flight, speed: 48},
	Balloon:     {by: Flight, speed: 72, vessel: true, wind: true},
	Airship:     {by: Flight, speed: 144, vessel: true, engine: true, charted: true},
}

var usualWay = map[Mode]Way{Overland: OpenCountry, Underground: Tunnels, Voyage: Sail, Flight: Balloon}

// Mode is the mode that the way belongs to.
func (w Way) Mode() Mode { return ways[w].by }

// Speed is its miles in a standard day.
func (w Way) Speed() int { return ways[w].speed }

func (w Way) vessel() bool   { return ways[w].vessel }
func (w Way) byMuscle() bool { return !ways[w].wind && !ways[w].engine }

// Pace is how hard the party pushes.
type Pace string

// The paces.
const (
	Careful  Pace = "careful"
	Normal   Pace = "normal"
	Reckless Pace = "reckless"
	Forced   Pace = "forced march"
)

// Paces lists them.
var Paces = []Pace{Careful, Normal, Reckless, Forced}

// Limits on a route.
const (
	MaxMiles    = 100_000
	MaxDays     = 500
	MaxInterval = 30
)

// Route is all that the party chooses about a journey. It can change between legs.
type Route struct {
	To       string       `json:"to,omitempty"`
	Miles    int          `json:"miles"`
	Way      Way          `json:"way"`
	Pace     Pace         `json:"pace"`
	Interval dice.Formula `json:"interval,omitempty"` // days to a leg; none is one
	Vessel   string       `json:"vessel,omitempty"`   // its name
	Ship     odd.ID       `json:"ship,omitempty"`     // if it is a Company's
	weather.Clime
	Mounted  bool `json:"mounted,omitempty"`
	Burdened bool `json:"burdened,omitempty"`
	Night    bool `json:"night,omitempty"`
	Oars     bool `json:"oars,omitempty"` // aboard, to row out of a calm
}

// Orders is what is asked of the next leg. Whatever is left out stays as it was.
type Orders struct {
	By          Mode
	To          string
	Miles, Days int // still to go
	Way         Way
	Pace        Pace
	Interval    dice.Formula
	Vessel      string
	Ship        odd.ID
	Rowed       bool // the Vessel has only oars
	weather.Clime
	Mounted, Burdened, Night, Oars *bool

	Full   bool // the whole procedure, however short the trip
	Event  Pick
	Leader odd.ID
}

// SetsOut reports whether the orders are for a new journey, even if one is under way.
func (o Orders) SetsOut() bool { return o.By != "" && (o.Miles != 0 || o.Days != 0) }

// follow changes the route of a party that has come so many miles.
func (r *Route) follow(o Orders, covered int) error {
	if o.Vessel != "" && o.Way == "" {
		o.By = cmp.Or(o.By, Voyage)
		if o.By == Voyage && o.Rowed {
			o.Way = Oars
		} else if o.By == Voyage && r.Way == Oars {
			o.Way = Sail
		}
	}
	by := cmp.Or(o.By, o.Way.Mode(), r.Way.Mode(), Overland)
	if by != r.Way.Mode() {
		r.Way = usualWay[by]
		r.Vessel = ""
		r.Ship = ""
	}
	r.Way = cmp.Or(o.Way, r.Way)
	if r.Way.Mode() != by {
		fitting := slices.DeleteFunc(slices.Clone(Ways), func(w Way) bool { return w.Mode() != by })
		return check.Refuse("The way “%s” does not fit by:%s. Choose %s.", r.Way, by, words.List(fitting, "or"))
	}
	// What no longer fits the way lapses. It is refused only if it is asked for now.
	if r.Pace == Forced && !r.Way.byMuscle() {
		r.Pace = Normal
	}
	r.Mounted = given(o.Mounted, r.Mounted && by == Overland)
	r.Night = given(o.Night, r.Night && by == Overland)
	r.Oars = given(o.Oars, r.Oars && by == Voyage)
	r.Burdened = given(o.Burdened, r.Burdened && !r.Way.vessel())
	r.To = cmp.Or(o.To, r.To)
	r.Vessel = cmp.Or(o.Vessel, r.Vessel)
	r.Ship = cmp.Or(o.Ship, r.Ship)
	r.Pace = cmp.Or(o.Pace, r.Pace, Normal)
	r.Interval = cmp.Or(o.Interval, r.Interval)
	r.Climate = cmp.Or(o.Climate, r.Climate)
	r.Season = cmp.Or(o.Season, r.Season)

	switch {
	case o.Miles != 0 && o.Days != 0:
		return check.Refusal("Give the distance in miles or in days, not both.")
	case o.Miles != 0 || o.Days != 0:
		r.Miles = covered + o.Miles + o.Days*r.Way.Speed()
	case r.Miles == 0:
		return odd.SetOut.Refuse("How far is it? Give miles or days.")
	}
	faults := check.Faults(r.validate(covered))
	if len(faults) > 0 {
		return faults[0]
	}
	return nil
}

func given(flag *bool, otherwise bool) bool {
	if flag == nil {
		return otherwise
	}
	return *flag
}

func (r Route) validate(covered int) error {
	way, known := ways[r.Way]
	var misfit error
	switch {
	case !known:
		misfit = check.Refuse("The way must be %s.", words.List(Ways, "or"))
	case r.Pace == Forced && !r.Way.byMuscle():
		misfit = check.Refuse("A forced march is for those who walk, ride or row. Try pace:reckless for the %s.", r.Way)
	case (r.Mounted || r.Night) && way.by != Overland:
		misfit = check.Refusal("Mounts and night travel count only overland. Leave them out.")
	case r.Oars && way.by != Voyage:
		misfit = check.Refusal("Oars count only on a voyage. Leave them out.")
	case r.Vessel != "" && !way.vessel:
		misfit = check.Refuse("%s can't go by %s. Leave out the ship, or choose a way by water or air.", r.Vessel, r.Way)
	}
	return errors.Join(misfit, r.ValidateClime(), check.OneOf("The pace", r.Pace, Paces...),
		check.Within("The miles so far", covered, 0, MaxMiles), check.Within("The miles to go", r.Miles-covered, 1, MaxMiles-covered),
		check.Dice("The days of an interval", r.Interval, 1, MaxInterval),
		check.Length("A destination", r.To, check.MaxName), check.Length("A vessel's name", r.Vessel, check.MaxName))
}
