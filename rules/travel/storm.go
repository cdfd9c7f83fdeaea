package travel

import (
	"fmt"

	"oddbot/rules/words"

	"oddbot/rules/dice"
)

func (t *Trip) freakWeather(e Entry) {
	var roll dice.Result
	var shift tracks
	for shift == (tracks{}) {
		roll = dice.D12.Formula().Roll(t)
		shift = shifts[roll.Total-1]
	}
	weather := &t.today().Weather
	*weather = weather.moved(shift, freezing)
	t.announce(e)
	t.Tell(Consulted{Roll: roll, Text: weather.String() + "."})
	if weather.Harsh() {
		t.ask(FreakWeather, t.able(), e.Dilemma)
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

func (t *Trip) weatherChange(e Entry) {
	roll := dice.D6.Formula().Roll(t)
	sky, today, way := t.country().Skies[roll.Total-1], t.today(), t.Journey.Way
	t.happen(e.Name, "")
	if sky.Sight != "" {
		sky.Text += fmt.Sprintf(" Sight ends at %d feet.", 100*sky.Sight.Roll(t).Total)
	}
	t.Tell(Consulted{Roll: roll, Text: sky.Name + ". " + sky.Text})
	if today.Tempest = true; today.Weather.Harsh() {
		t.Narrate("For today, this sets the speed in place of the harsh weather.")
	}
	switch face := roll.Total; {
	case face == perfectWeather:
		today.Speed = doubled("perfect weather")
	case face == ordinaryStorm && t.lucky("the storm’s heading"):
		today.Speed = Factor{"storm astern", 3, 2}
	case face == ordinaryStorm:
		today.Speed = halved("storm ahead")
	case face == fog:
	case face == becalmed:
		t.becalm()
	case way == FlyingMount:
		today.Wasted = true
		t.Narrate("No beast will fly in this. The party is grounded for the day.")
	case face == galeForce && t.lucky("the gale"):
		today.Speed = doubled("gale astern")
	case face == galeForce:
		t.damageVessel()
	case face == severeStorm:
		t.rideOutStorm()
	}
}

func (t *Trip) rideOutStorm() {
	t.today().Speed = halved("severe storm")
	if !t.evenOdds() || t.lucky("the storm") {
		t.Narrate("The worst of it passes %s by.", t.vessel())
		return
	}
	for _, c := range t.Characters() {
		if !t.lucky(c.Name + "’s belongings") {
			t.loseItem(c, "Swept overboard")
		}
	}
	t.damageVessel()
}

func (t *Trip) damageVessel() {
	j := t.Journey
	if !j.Damaged {
		j.Damaged = true
		t.Narrate("Something gives with a crack: %s is damaged, and makes half speed until a day is spent on repairs.", t.vessel())
		return
	}
	t.Narrate("The old damage opens, and %s is wrecked.", t.vessel())
	t.batter("the wreck")
	t.sleep(1)
	t.halt("The party reaches the nearest land")
}

func (t *Trip) becalm() {
	j, today := t.Journey, t.today()
	if !ways[j.Way].wind {
		t.Narrate("The party needs no wind, and carries on.")
		return
	}
	for today.Calm = 1; today.Calm < MaxInterval && !t.lucky("a wind"); {
		today.Calm++
	}
	if j.Oars {
		t.Narrate("Out come the oars, for %s.", words.Count(today.Calm, "day"))
	} else {
		t.Narrate("The wind comes back after %s.", words.Count(today.Calm, "day"))
	}
}
