package travel_test

import (
	. "oddbot/rules/travel"
	"oddbot/rules/weather"
)

var freakWeather = outcomes{
	"mild extremes are colour, and 6 and 7 are rolled again": func(tb *table, row int) {
		tb.setOut(row, 6, 7, 3)
		tb.said("Mild, clear, still air")
		tb.went(1)
	},
	"shelter": func(tb *table, row int) {
		tb.setOut(row, 12)
		tb.said("Freezing, blizzard")
		tb.expire()
		tb.went(0)
		tb.is("tomorrow's", tb.Weather.String(), "Mild, cloudy, a breeze")
	},
	"press on": func(tb *table, row int) {
		tb.setOut(row, 8)
		tb.rule("Press on", pass, fail, fail)
		tb.str(10, 9, 9)
		tb.went(0.5)
	},
}

var weatherChange = outcomes{
	"perfect":                 func(tb *table, row int) { tb.setOut(row, 1); tb.went(2) },
	"storm astern":            func(tb *table, row int) { tb.setOut(row, 2, good); tb.went(1.5) },
	"storm ahead":             func(tb *table, row int) { tb.setOut(row, 2, bad); tb.went(0.5) },
	"fog":                     func(tb *table, row int) { tb.setOut(row, 3, 2); tb.said("200 feet"); tb.went(1) },
	"gale astern":             func(tb *table, row int) { tb.setOut(row, 4, good); tb.went(2) },
	"severe storm misses":     func(tb *table, row int) { tb.setOut(row, 5, 1, no); tb.went(0.5) },
	"severe storm is averted": func(tb *table, row int) { tb.setOut(row, 5, 1, yes, good); tb.went(0.5) },
	"it replaces harsh weather": func(tb *table, row int) {
		tb.next(Orders{By: tb.by, Miles: 1000, Event: Pick(row), Clime: weather.Clime{Climate: "Polar Ocean"}}, 8, yes, 1, 1)
		tb.said("in place of the harsh weather")
		tb.went(2)
	},
	"severe storm damages, and washes things overboard": func(tb *table, row int) {
		tb.setOut(row, 5, 1, yes, bad, good, bad, good)
		tb.items(1, 0, 1)
		tb.went(0.25)
	},
	"gale damages, until a day of repairs": func(tb *table, row int) {
		tb.setOut(row, 4, bad)
		tb.is("it can be mended where it is", tb.Journey.CanRepair(), tb.by == Flight)
		tb.next(Orders{Event: Skipped}, 6)
		if tb.by == Voyage {
			tb.refused(tb.Repair(), "need a port")
			tb.Overruled = true
		}
		tb.do(nil, tb.Repair)
		tb.went(1)
		tb.next(Orders{Event: Skipped}, 6)
		tb.went(2)
		tb.is("days", tb.Journey.Days, 4)
	},
	"damaged twice is wrecked": func(tb *table, row int) {
		tb.setOut(row, 4, bad)
		tb.next(Orders{Event: Pick(row)}, 6, yes, 1, 4, bad, 1, 4, pass, 2)
		tb.said("wrecked")
		tb.str(10, 9, 10)
		tb.is("the journey", tb.Journey, (*Journey)(nil))
	},
	"becalmed until the luck turns": func(tb *table, row int) {
		tb.setOut(row, 6, bad, bad, good)
		tb.went(0)
		tb.is("days", tb.Journey.Days, 3)
	},
	"engines need no wind": func(tb *table, row int) {
		tb.route.Way = map[Mode]Way{Voyage: Steamer, Flight: Airship}[tb.by]
		tb.setOut(row, 6)
		tb.went(1)
	},
	"oars row out of a calm, and mounts sit out gales and storms": func(tb *table, row int) {
		if tb.by == Voyage {
			tb.route.Oars = new(true)
			tb.setOut(row, 6, bad, good)
			tb.is("miles", tb.Journey.Covered, 2*27)
			return
		}
		tb.route.Way = FlyingMount
		tb.setOut(row, 4)
		tb.next(Orders{Event: Pick(row)}, 6, yes, 1, 5, 1)
		tb.went(0)
	},
}
