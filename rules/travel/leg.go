package travel

import (
	"cmp"
	"slices"

	"oddbot/rules/dice"
	"oddbot/rules/duration"
	"oddbot/rules/odd"
	"oddbot/rules/weather"
	"oddbot/rules/words"
)

// daysLost is how many failed Saves end being Lost.
const daysLost = 3

func (g *Guide) hasWeather() bool { return !g.Journey.Short && g.mode() != Underground }

// legWeather is the weather that holds for the leg, whatever an event makes of its first day.
func (g *Guide) legWeather() weather.Weather {
	if !g.hasWeather() {
		return weather.Weather{}
	}
	return g.Weather
}

func (g *Guide) openLeg() {
	j := g.Journey
	j.Leg = Leg{ID: odd.NewID(), Open: true, Days: 1, Date: g.Time.Day()}
	if g.hasWeather() {
		g.Whisper(odd.Detail{Fact: odd.Rolled{For: "Weather", Roll: g.Weather.Turn(g, j.Clime)}})
	}
	if !j.Short && j.Lost == 0 && j.Pace != Forced {
		j.Leg.Days = cmp.Or(j.Interval, "1").Roll(g).Total
	}
	g.Tell(Dawned{Day: j.Days + 1, Weather: g.legWeather()})
	g.tendTheFallen()
	if j.Lost > 0 {
		g.gambleOnBest(bearings)
	} else if j.Short && j.Days == 0 && !ways[j.Way].charted {
		g.gambleOnBest(turning)
	}
}

func (g *Guide) seekTheWay(found bool) {
	j := g.Journey
	if found {
		j.Lost = 0
		g.Narrate("At last, something that matches the chart. The party is no longer Lost.")
		return
	}
	j.Leg.Astray = true
	j.Lost--
	if j.Lost > 0 {
		g.Narrate("Still Lost. The day goes in circles.")
	} else {
		g.Narrate("A third day goes in circles, but it ends back on the route by sheer accident.")
	}
}

func (g *Guide) keepToTheWay(kept bool) {
	g.Journey.Leg.Astray = !kept
	if kept {
		g.Narrate("The party keeps to its way.")
	} else {
		g.Narrate("A wrong turning wastes the day.")
	}
}

// playDay plays the leg's event. A short trip has a wandering roll in place of the event table.
func (g *Guide) playDay(pick Pick) error {
	if !g.Journey.Short {
		return g.play(pick)
	}
	g.rollHour()
	switch g.fortune().SecretRoll("Wandering check", "d6").Total {
	case 1:
		g.encounter()
	case 2:
		g.Narrate("%s", dice.Pick(g, g.country().Encounters).Signs)
	default:
		g.quiet()
	}
	return nil
}

// proceed ends the leg, unless it waits on a question or a scene.
func (g *Guide) proceed() {
	j := g.Journey
	if j != nil && j.Leg.Open && !g.waits() && !g.today().Halted {
		g.endLeg()
	}
}

func (g *Guide) endLeg() {
	j := g.Journey
	var flagging odd.Creatures
	if j.Pace == Forced && j.Leg.Spent == 0 && !g.today().Wasted {
		flagging = g.endForcedMarch()
	}
	g.countDays()
	if j.Covered < j.Miles {
		g.offerReroll(Gamble{Kind: march}, flagging)
	} else {
		g.Where = j.To
		g.Journey = nil
		g.Landfall = &Landfall{Name: j.To}
		g.Tell(Arrived{To: j.To, Days: j.Days})
	}
}

// countDays adds up the leg's miles and moves the calendar.
func (g *Guide) countDays() {
	j := g.Journey
	var leg Travelled
	for ; leg.Days < max(j.Leg.Days, g.today().Calm) && j.Covered+leg.Made < j.Miles; leg.Days++ {
		miles, factors := g.milesOn(leg.Days)
		leg.Made = min(leg.Made+miles, j.Miles-j.Covered)
		if miles == 0 {
			leg.Wasted++
		}
		for _, f := range factors {
			if !slices.Contains(leg.Factors, f) {
				leg.Factors = append(leg.Factors, f)
			}
		}
	}
	// A leg that was given another event has had some of its days already.
	days := leg.Days - j.Leg.Spent
	if days > 0 {
		g.sleep(days)
		j.Days += days
		j.Leg.Spent = leg.Days
	}
	j.Covered += leg.Made
	j.Leg.Open = false
	j.Leg.Made = leg.Made
	leg.Progress = j.Progress()
	g.Tell(leg)
}

// sleep passes whole days, whose nights are Short Rests.
func (g *Guide) sleep(days int) {
	defer g.KeepRollsOvernight()()
	g.tendTheFallen()
	duration.PassElsewhere(g.Scene, odd.Minutes(days)*odd.Day)
	var rested []string
	for _, c := range g.Party() {
		hp, down := c.HP, c.Critical != nil
		c.ShortRest()
		if down || c.HP != hp {
			rested = append(rested, c.Name+" (HP "+c.HP.String()+")")
		}
	}
	if len(rested) > 0 {
		g.Narrate("A night’s sleep restores %s.", words.List(rested, "and"))
	}
}

// tendTheFallen keeps anyone from dying for want of care while the days go by.
func (g *Guide) tendTheFallen() {
	for _, c := range g.Party() {
		if c.Critical != nil && !c.Critical.Tended {
			c.Critical.Tended = true
			g.Narrate("%s is tended, and will be up again by morning.", c.Name)
		}
	}
}

// endForcedMarch settles whether the pace can be kept up, and whether anything heard it.
// It returns those who failed, if one more pass would have been enough.
func (g *Guide) endForcedMarch() (flagging odd.Creatures) {
	g.Narrate("After sixteen hours on the move, each makes a STR Save to keep up the pace.")
	marchers := g.able()
	failed := marchers.Where(func(c *odd.Creature) bool { return !g.Save(c, odd.STR, 0) })
	passed := len(marchers) - len(failed)
	g.Journey.Weary = 2*passed <= len(marchers)
	if g.Journey.Weary {
		g.Narrate("The party is too weary to force tomorrow’s march.")
	}
	if g.fortune().Luck("the noise of the march") == 1 {
		g.meet(g.wanderers("Drawn by the noise"))
	}
	if g.Journey.Weary && 2*(passed+1) > len(marchers) {
		return failed
	}
	return nil
}

func (g *Guide) keepUpThePace(rallied bool) {
	if rallied && g.Journey != nil {
		g.Journey.Weary = false
		g.Narrate("The party can force tomorrow’s march after all.")
	}
}
