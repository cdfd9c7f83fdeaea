package travel

import (
	"fmt"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/weather"
	"oddbot/rules/words"
)

// TurnWeather shifts the weather outside any leg. It starts afresh if there is none, or if a clime is given.
func (t *State) TurnWeather(s *odd.Scene, c weather.Clime) {
	if c != (weather.Clime{}) {
		t.Weather = weather.Weather{}
	}
	roll := t.Weather.Turn(s, c)
	s.Tell(Forecast{Weather: t.Weather, Roll: roll})
}

func (g *Guide) freakWeather(e Entry) {
	today := g.today()
	roll := today.Weather.Freak(g)
	g.announce(e)
	g.Tell(Consulted{Roll: roll, Text: today.Weather.String() + "."})
	if today.Weather.Harsh() {
		g.ask(FreakWeather, g.able(), e.Dilemma)
	}
}

// The rows of Weather Change.
const (
	perfectWeather = iota + 1
	ordinaryStorm
	fog
	galeForce
	severeStorm
	becalmed
)

func (g *Guide) weatherChange(e Entry) {
	roll := dice.D6.Formula().Roll(g)
	sky := g.country().Skies[roll.Total-1]
	today := g.today()
	way := g.Journey.Way
	g.happen(e.Name, "")
	if sky.Sight != "" {
		sky.Text += fmt.Sprintf(" Sight ends at %d feet.", 100*sky.Sight.Roll(g).Total)
	}
	g.Tell(Consulted{Roll: roll, Text: sky.Name + ". " + sky.Text})
	today.Tempest = true
	if today.Weather.Harsh() {
		g.Narrate("For today, this sets the speed in place of the harsh weather.")
	}
	face := roll.Total
	switch {
	case face == perfectWeather:
		today.Speed = doubled("perfect weather")
	case face == ordinaryStorm:
		g.gamble(heading, nil)
	case face == fog:
	case face == becalmed:
		g.becalm()
	case way == FlyingMount:
		today.Wasted = true
		g.Narrate("No beast will fly in this. The party is grounded for the day.")
	case face == galeForce:
		g.gamble(gale, nil)
	case face == severeStorm && g.fortune().EvenOdds():
		g.gamble(storm, nil)
	case face == severeStorm:
		g.rideOutStorm(true)
	}
}

func (g *Guide) runWithStorm(astern bool) {
	g.today().Speed = halved("storm ahead")
	if astern {
		g.today().Speed = Factor{"storm astern", 3, 2}
	}
}

func (g *Guide) runWithGale(astern bool) {
	if astern {
		g.today().Speed = doubled("gale astern")
	} else {
		g.damageVessel()
	}
}

func (g *Guide) rideOutStorm(spared bool) {
	g.today().Speed = halved("severe storm")
	if spared {
		g.Narrate("The worst of it passes %s by.", g.vessel())
		return
	}
	for _, c := range g.Characters() {
		if !g.fortune().Lucky(c.Name + "’s belongings") {
			g.fortune().LoseItem(c, "Swept overboard")
		}
	}
	g.damageVessel()
}

func (g *Guide) becalm() {
	j, today := g.Journey, g.today()
	if !ways[j.Way].wind {
		g.Narrate("The party needs no wind, and carries on.")
		return
	}
	for today.Calm = 1; today.Calm < MaxInterval && !g.fortune().Lucky("a wind"); {
		today.Calm++
	}
	if j.Oars {
		g.Narrate("Out come the oars, for %s.", words.Count(today.Calm, "day"))
	} else {
		g.Narrate("The wind comes back after %s.", words.Count(today.Calm, "day"))
	}
}
