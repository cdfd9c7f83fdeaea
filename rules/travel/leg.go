package travel

import (
	"cmp"
	"slices"

	"oddbot/rules/words"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// daysLost is how many failed Saves end being Lost.
const daysLost = 3

func (t *Trip) hasWeather() bool { return !t.Journey.Short && t.mode() != Underground }

// legWeather is the weather that holds for the leg, whatever an event makes of its first day.
func (t *Trip) legWeather() Weather {
	if !t.hasWeather() {
		return Weather{}
	}
	return t.Weather
}

func (t *Trip) openLeg() {
	j := t.Journey
	j.Leg = Leg{ID: odd.NewID(), Open: true, Days: 1, Date: t.Time.Day()}
	if t.hasWeather() {
		t.Whisper(odd.Detail{Fact: odd.Rolled{For: "Weather", Roll: t.Weather.turn(t, j.Clime)}})
	}
	if !j.Short && j.Lost == 0 && j.Pace != Forced {
		j.Leg.Days = cmp.Or(j.Interval, "1").Roll(t).Total
	}
	t.Tell(Dawned{Day: j.Days + 1, Weather: t.legWeather()})
	t.tendTheFallen()
	if j.Lost > 0 {
		t.seekTheWay()
	}
}

func (t *Trip) seekTheWay() {
	j := t.Journey
	if t.bestSaves(odd.WIL) {
		j.Lost = 0
		t.Narrate("At last, something that matches the chart. The party is no longer Lost.")
		return
	}
	j.Leg.Astray = true
	if j.Lost--; j.Lost > 0 {
		t.Narrate("Still Lost. The day goes in circles.")
	} else {
		t.Narrate("A third day goes in circles, but it ends back on the route by sheer accident.")
	}
}

// shortDay is a day of a short trip, which has a wandering roll in place of the event table.
func (t *Trip) shortDay() {
	j := t.Journey
	if j.Days == 0 && !ways[j.Way].charted {
		if t.bestSaves(odd.WIL) {
			t.Narrate("The party keeps to its way.")
		} else {
			j.Leg.Astray = true
			t.Narrate("A wrong turning wastes the day.")
		}
	}
	t.rollHour()
	switch t.secretRoll("Wandering check", "d6").Total {
	case 1:
		t.encounter()
	case 2:
		t.Narrate("%s", dice.Pick(t, t.country().Encounters).Signs)
	default:
		t.quiet()
	}
}

// proceed ends the leg, unless it waits on a question or a scene.
func (t *Trip) proceed() {
	if j := t.Journey; j != nil && j.Leg.Open && !t.waits() && !t.today().Halted {
		t.endLeg()
	}
}

func (t *Trip) endLeg() {
	j := t.Journey
	if j.Pace == Forced && j.Leg.Spent == 0 && !t.today().Wasted {
		t.payForHaste()
	}
	if t.countDays(); j.Covered == j.Miles {
		t.Where, t.Journey = j.To, nil
		t.Tell(Arrived{To: j.To, Days: j.Days})
	}
}

// countDays adds up the leg's miles and moves the calendar.
func (t *Trip) countDays() {
	j := t.Journey
	var leg Travelled
	for ; leg.Days < max(j.Leg.Days, t.today().Calm) && j.Covered+leg.Made < j.Miles; leg.Days++ {
		miles, factors := t.milesOn(leg.Days)
		if leg.Made = min(leg.Made+miles, j.Miles-j.Covered); miles == 0 {
			leg.Wasted++
		}
		for _, f := range factors {
			if !slices.Contains(leg.Factors, f) {
				leg.Factors = append(leg.Factors, f)
			}
		}
	}
	// A leg that was given another event has had some of its days already.
	if days := leg.Days - j.Leg.Spent; days > 0 {
		t.sleep(days)
		j.Days, j.Leg.Spent = j.Days+days, leg.Days
	}
	j.Covered += leg.Made
	j.Leg.Open, j.Leg.Made = false, leg.Made
	leg.Progress = j.Progress()
	t.Tell(leg)
}

// sleep passes whole days, whose nights are Short Rests.
func (t *Trip) sleep(days int) {
	t.tendTheFallen()
	t.Pass(odd.Minutes(days) * odd.Day)
	var rested []string
	for _, c := range t.Party() {
		hp, down := c.HP, c.Critical != nil
		if c.ShortRest(); down || c.HP != hp {
			rested = append(rested, c.Name+" (HP "+c.HP.String()+")")
		}
	}
	if len(rested) > 0 {
		t.Narrate("A night’s sleep restores %s.", words.List(rested, "and"))
	}
}

// tendTheFallen keeps anyone from dying for want of care while the days go by.
func (t *Trip) tendTheFallen() {
	for _, c := range t.Party() {
		if c.Critical != nil && !c.Critical.Tended {
			c.Critical.Tended = true
			t.Narrate("%s is tended, and will be up again by morning.", c.Name)
		}
	}
}

func (t *Trip) payForHaste() {
	t.Narrate("Sixteen hours on the move take their toll.")
	marchers := len(t.able())
	if t.Journey.Weary = 2*t.endure() <= marchers; t.Journey.Weary {
		t.Narrate("The party is too weary to force tomorrow’s march.")
	}
	if t.luck("the noise of the march") == 1 {
		t.meet(t.wanderers("Drawn by the noise"))
	}
}
