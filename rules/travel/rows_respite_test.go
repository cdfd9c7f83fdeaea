package travel_test

import (
	"oddbot/rules/odd"
	. "oddbot/rules/travel"
)

var worldBuilding = outcomes{
	"no pitch": func(tb *table, row int) {
		tb.setOut(row)
		tb.next(Orders{Event: 13}, tb.weather(yes, 1)...)
		tb.refused(tb.Offer(tb.who("Ann"), "Too late."), "has passed")
	},
	"accepted by silence": func(tb *table, row int) {
		tb.setOut(row)
		tb.offer("Ann")
		tb.expire()
		tb.is("lore", tb.Lore, []Story{{Kind: WorldBuilding, Who: tb.who("Ann").ID, Teller: "Ann", Text: "The moon is hollow.", Day: 2}})
	},
	"passed over": func(tb *table, row int) {
		tb.setOut(row)
		tb.offer("Ann")
		tb.rule("Pass")
		tb.is("lore", len(tb.Lore), 0)
	},
}

var bonds = outcomes{
	"the teller gives a Reroll, once": func(tb *table, row int) {
		tb.setOut(row)
		tb.offer("Ann")
		tb.rule("Accept")
		tb.choose("Ann", "Cy")
		tb.rerolls(0, 0, 1)
		tb.setOut(row)
		tb.refused(tb.Offer(tb.who("Ann"), "Another."), "has already had it")
	},
	"to someone at random": func(tb *table, row int) {
		tb.setOut(row)
		tb.offer("Bo")
		tb.rule("Accept")
		tb.expire(1)
		tb.rerolls(1, 0, 0)
	},
	"a lone teller keeps it, and the row is then a quiet day": func(tb *table, row int) {
		tb.Remove(tb.who("Bo"), tb.who("Cy"))
		tb.setOut(row)
		tb.offer("Ann")
		tb.rule("Accept")
		tb.rerolls(1)
		tb.setOut(row)
		tb.is("the invitation", tb.Invitation.Kind, WorldBuilding)
	},
	"a pass does not use it up": func(tb *table, row int) {
		tb.setOut(row)
		tb.offer("Ann")
		tb.rule("Pass")
		tb.is("tellers", len(tb.Tellers(tb.World, Bonds)), 3)
		tb.rerolls(0, 0, 0)
	},
}

var tale = outcomes{
	"passed over": func(tb *table, row int) {
		tb.setOut(row)
		tb.offer("Ann")
		tb.rule("Pass")
		tb.is("tellers", len(tb.Tellers(tb.World, Tale)), 3)
	},
	"the Save fails, and uses it up": func(tb *table, row int) {
		tb.setOut(row)
		tb.offer("Ann")
		tb.rule("Accept", fail)
		tb.is("tellers", tb.Tellers(tb.World, Tale).Names(), []string{"Bo", "Cy"})
	},
	"the lowest ability rises": func(tb *table, row int) {
		tb.who("Bo").DEX = odd.Score{Now: 5, Max: 7}
		tb.setOut(row)
		tb.offer("Ann")
		tb.rule("Accept", pass, 2)
		tb.expire(8)
		tb.is("DEX", tb.who("Bo").DEX, odd.Score{Now: 6, Max: 8})
	},
	"or else there is a Reroll, even after arriving": func(tb *table, row int) {
		tb.next(Orders{By: tb.by, Miles: 1, Event: Pick(row)}, tb.weather(yes, 1)...)
		tb.offer("Ann")
		tb.rule("Accept", pass, 1)
		tb.choose("Ann", "WIL", 10)
		tb.rerolls(1, 0, 0)
	},
}

var wonder = outcomes{
	"moved on":             func(tb *table, row int) { tb.setOut(row); tb.expire(); tb.went(1) },
	"nobody needs mending": func(tb *table, row int) { tb.setOut(row); tb.rule("Stay a day"); tb.went(0) },
	"the most shaken Saves against full WIL": func(tb *table, row int) {
		tb.who("Ann").WIL.Now, tb.who("Cy").WIL.Now = 9, 3
		tb.setOut(row)
		tb.rule("Stay a day")
		tb.expire(10, 4)
		tb.is("WIL", tb.who("Cy").WIL.Now, 7)
		tb.went(0)
	},
	"and may fail": func(tb *table, row int) {
		tb.who("Cy").WIL.Now = 3
		tb.setOut(row)
		tb.rule("Stay a day", 11)
		tb.is("WIL", tb.who("Cy").WIL.Now, 3)
	},
}

var camp = outcomes{
	"not found, and not used up": func(tb *table, row int) { tb.setOut(row, fail); tb.is("camped", tb.Camped, false); tb.went(1) },
	"points or a Reroll each": func(tb *table, row int) {
		tb.who("Ann").STR.Now, tb.who("Ann").WIL.Now, tb.who("Bo").STR.Now = 5, 9, 9
		tb.setOut(row, pass)
		tb.refused(tb.Choose(tb.option("DEX"), tb.who("Bo")), "no DEX that can come back")
		if tb.choose("Bo", "Reroll"); tb.aboard() {
			tb.expire(3)
			tb.str(8, 9, 10)
		} else {
			tb.expire()
			tb.str(6, 9, 10)
		}
		tb.rerolls(0, 1, 1)
		tb.is("a port for repairs", tb.Journey.Leg.Today.Port, true)
	},
	"once in an expedition": func(tb *table, row int) {
		tb.setOut(row, pass)
		tb.setOut(row)
		tb.rerolls(1, 1, 1)
		tb.EndAdventure(tb.Scene)
		tb.rerolls(0, 0, 0)
		tb.setOut(row, pass)
		tb.rerolls(1, 1, 1)
	},
}
