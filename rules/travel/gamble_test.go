package travel_test

import (
	"testing"

	"oddbot/rules/odd"
	. "oddbot/rules/travel"
)

const spend, stand = "Spend a Reroll", "Let it stand"

func TestARerollRedoesEachRollThatADayTurnsOn(t *testing.T) {
	for name, c := range map[string]struct {
		by    Mode
		fail  func(*table)
		again []int
		won   func(*table)
	}{
		"a gale":   {Voyage, func(tb *table) { tb.setOut(1, 4, bad) }, []int{good}, func(tb *table) { tb.went(2) }},
		"a storm":  {Voyage, func(tb *table) { tb.setOut(1, 5, 1, yes, bad) }, []int{good}, func(tb *table) { tb.said("passes the vessel by") }},
		"its way":  {Flight, func(tb *table) { tb.setOut(1, 2, bad) }, []int{good}, func(tb *table) { tb.went(1.5) }},
		"supplies": {Overland, func(tb *table) { tb.setOut(14, bad) }, []int{good}, func(tb *table) { tb.said("There is enough") }},
		"a theft":  {Overland, func(tb *table) { tb.setOut(4, bad, 5, 1, bad) }, []int{good}, func(tb *table) { tb.shillings(10, 10, 10) }},
		"a camp":   {Overland, func(tb *table) { tb.setOut(20, fail) }, []int{pass}, func(tb *table) { tb.is("camped", tb.Camped, true) }},
		"salvage": {Voyage, func(tb *table) {
			tb.setOut(6)
			tb.rule("Search it", bad)
		}, []int{good, 1, 1, 1, 1, 1, 1, no}, func(tb *table) { tb.items(2, 1, 1) }},
		"a wonder": {Overland, func(tb *table) {
			tb.who("Ann").WIL.Now = 2
			tb.setOut(9)
			tb.rule("Stay a day", fail)
		}, []int{pass, 3}, func(tb *table) { tb.is("WIL", tb.who("Ann").WIL.Now, 5) }},
		"a tale": {Overland, func(tb *table) {
			tb.setOut(16)
			tb.offer("Ann")
			tb.rule("Accept", fail)
		}, []int{pass, 2}, func(tb *table) { tb.is("the question", tb.Choice.Kind, Advance) }},
		"a short trip": {Overland, func(tb *table) { tb.next(Orders{Days: 3}, fail) }, []int{pass, yes, 1, 6}, func(tb *table) { tb.went(1) }},
		"being Lost": {Underground, func(tb *table) {
			tb.setOut(8)
			tb.Journey.Lost = 3
			tb.next(Orders{Event: 12}, fail)
		}, []int{pass, yes, 1}, func(tb *table) {
			tb.went(2)
			tb.said("Party Bonds")
		}},
		"a forced march": {Overland, func(tb *table) {
			tb.route.Pace = Forced
			tb.setOut(8, fail, fail, pass, good)
		}, []int{pass}, func(tb *table) { tb.is("weary", tb.Journey.Weary, false) }},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, c.by)
			ann := tb.who("Ann")
			ann.Rerolls = 2
			c.fail(tb)
			tb.is("who is asked", tb.Choice.Asked, []odd.ID{ann.ID})
			tb.choose("Ann", spend, c.again...)
			c.won(tb)
			tb.said("Ann spends a Reroll")
		})
	}
}

func TestNoRollIsRedoneTwiceAndAnUnansweredOneStands(t *testing.T) {
	gale := func() *table {
		tb := newTable(t, Voyage)
		tb.who("Ann").Rerolls = 2
		tb.who("Bo").Rerolls = 1
		tb.setOut(1, 4, bad)
		return tb
	}
	tb := gale()
	tb.choose("Ann", spend, bad)
	tb.went(0.5)
	tb.rerolls(1, 1, 0)

	tb = gale()
	tb.choose("Ann", stand)
	tb.expire()
	tb.went(0.5)
	tb.rerolls(2, 1, 0)
}
