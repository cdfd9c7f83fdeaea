package travel

import (
	"slices"

	"oddbot/rules/odd"
)

// Factor is something that changes the party's speed, to Times over Over.
type Factor struct {
	Why   string `json:"why"`
	Times int    `json:"times"`
	Over  int    `json:"over"`
}

func doubled(why string) Factor { return Factor{why, 2, 1} }
func halved(why string) Factor  { return Factor{why, 1, 2} }

const (
	maxFactor = 4
	maxEdge   = 2
)

var paces = map[Pace]struct {
	speed Factor
	edge  int
}{
	Careful:  {Factor{"careful pace", 2, 3}, +2},
	Reckless: {Factor{"reckless pace", 4, 3}, -2},
	Forced:   {doubled("forced march"), -2},
}

func (g *Guide) burdened() bool {
	return !g.Journey.Way.vessel() && (g.Journey.Burdened || len(g.lame()) > 0)
}

// factors lists what bears on a day of the leg, counted from 0.
func (g *Guide) factors(day int) []Factor {
	j, today := g.Journey, g.today()
	harsh := g.legWeather().Harsh()
	found := []Factor{paces[j.Pace].speed}
	if day == 0 {
		harsh = today.Weather.Harsh() && !today.Tempest
		found = append(found, today.Speed)
	}
	add := func(applies bool, f Factor) {
		if applies {
			found = append(found, f)
		}
	}
	add(j.Mounted && j.Way != Severe, doubled("mounted"))
	add(harsh, halved("harsh weather"))
	add(j.Night, halved("by night"))
	add(g.burdened(), halved("burdened"))
	add(j.Damaged, halved("damaged"))
	return slices.DeleteFunc(found, func(f Factor) bool { return f.Times == 0 })
}

// milesOn is how far the party gets on a day of the leg, and why. A lost day is 0 miles.
func (g *Guide) milesOn(day int) (int, []Factor) {
	j, today := g.Journey, g.today()
	switch {
	case day == 0 && (today.Wasted || j.Leg.Astray), day < today.Calm && !j.Oars:
		return 0, nil
	case day < today.Calm:
		return Oars.Speed(), nil
	}
	factors := g.factors(day)
	times := 1
	over := 1
	for _, f := range factors {
		times *= f.Times
		over *= f.Over
	}
	return min(max(j.Way.Speed()*times/over, 1), j.Way.Speed()*maxFactor), factors
}

// edge is what the going adds to each score in a Party Challenge.
func (g *Guide) edge(kind Kind) (edge int) {
	add := func(applies bool, n int) {
		if applies {
			edge += n
		}
	}
	j := g.Journey
	if kind.isChase() {
		add(j.Mounted || j.Way == FlyingMount, +2)
		add(g.burdened(), -2)
	} else {
		edge = paces[j.Pace].edge
		add(g.today().Weather.Harsh(), -2)
		add(j.Night, -2)
	}
	return min(max(edge, -maxEdge), maxEdge)
}

// cannotWalk is the Condition of a follower who has to be carried.
const cannotWalk = "unable to walk"

// lame lists those who are a burden to carry, which a canary or a ferret is not.
func (g *Guide) lame() odd.Creatures {
	return g.followers().Where(func(c *odd.Creature) bool { return c.Has(cannotWalk) && heavy(c) })
}

func heavy(c *odd.Creature) bool { return c.Kind == odd.Hireling || c.Nature.Mount }
