package travel_test

import (
	"fmt"
	"strings"

	"oddbot/rules/dice"
	"oddbot/rules/money"
	. "oddbot/rules/travel"
)

var contains = strings.Contains

// highest is dice that always show their top face.
type highest struct{}

func (highest) Roll(d dice.Die) int { return int(d) }

func encounters() outcomes {
	// The most that come, and the HP of each.
	want := map[Mode][][2]int{
		Overland:    {{6, 3}, {4, 4}, {6, 5}, {4, 8}, {1, 9}, {1, 12}},
		Underground: {{1, 6}, {4, 4}, {6, 3}, {4, 6}, {1, 8}, {1, 14}},
		Voyage:      {{6, 4}, {6, 5}, {6, 3}, {1, 8}, {1, 10}, {1, 15}},
		Flight:      {{1, 6}, {4, 4}, {1, 3}, {4, 5}, {1, 9}, {1, 12}},
	}
	all := outcomes{
		"a bad first reaction": func(tb *table, row int) {
			tb.setOut(row, 6)
			tb.bringOn(2, fail)
			tb.said("Bo is in front, and makes a bad first impression")
		},
		"skipped unseen": func(tb *table, row int) {
			tb.setOut(row, 6)
			tb.do(nil, func() error { return tb.Dismiss(tb.Meetings[0].ID) })
			tb.looksQuiet()
			tb.is("creatures", len(tb.Creatures), 3)
		},
		"at once with no referee, and left behind by the next leg": func(tb *table, row int) {
			tb.Unrefereed = true
			tb.setOut(row, 6, 1, pass)
			tb.is("foes", len(tb.Foes()), 1)
			tb.halted()
			tb.next(Orders{Event: Skipped}, tb.weather()...)
			tb.is("creatures", len(tb.Creatures), 3)
			tb.went(2)
		},
	}
	for face := 1; face <= 6; face++ {
		all[fmt.Sprint("d6 of ", face)] = func(tb *table, row int) {
			tb.dice.Then = highest{}
			tb.setOut(row, face)
			tb.looksQuiet()
			tb.bringOn(1, pass)
			tb.said("makes a fair first impression")
			tb.is("number and HP", [2]int{len(tb.Foes()), tb.Foes()[0].HP.Max}, want[tb.by][face-1])
		}
	}
	return all
}

func travellers() outcomes {
	most := map[Mode][]int{
		Overland: {3, 22, 22, 12, 6, 8, 34}, Underground: {8, 26, 26, 12, 6, 18, 17},
		Voyage: {18, 12, 12, 12, 6, 18, 12}, Flight: {18, 12, 12, 12, 6, 18, 1},
	}
	// By 2d6, from 2: Hostile, Suspicious, Neutral, Cautiously curious, Friendly.
	moods := map[Mode]string{Overland: "HHSSNNNCCFF", Underground: "HHHSNNNCCFF", Voyage: "HHSSSNNCCCF", Flight: "HSSSSNNCCCF"}
	all := outcomes{
		"an 8 is the referee's own, with each reaction": func(tb *table, row int) {
			got := ""
			for total := 2; total <= 12; total++ {
				tb.setOut(row, 8, total/2, total-total/2)
				got += tb.Meetings[0].Reaction[:1]
			}
			tb.is("reactions", got, moods[tb.by])
			tb.is("creatures", len(tb.Creatures), 3)
		},
		"an 8 is rolled again with no referee": func(tb *table, row int) {
			tb.Unrefereed, tb.dice.Then = true, highest{}
			tb.setOut(row, 8, 5)
			tb.is("met", tb.Foes()[0].Stem(), "Rival Explorer")
			tb.halted()
		},
	}
	for face := 1; face <= 7; face++ {
		all[fmt.Sprint("d8 of ", face)] = func(tb *table, row int) {
			tb.dice.Then = highest{}
			tb.setOut(row, face)
			tb.looksQuiet()
			tb.bringOn()
			tb.said("Friendly")
			tb.is("number", len(tb.Foes()), most[tb.by][face-1])
		}
	}
	return all
}

var forces = outcomes{
	"past unseen": func(tb *table, row int) { tb.setOut(row); tb.win(); tb.went(1) },
	"escaped":     func(tb *table, row int) { tb.setOut(row); tb.lose(); tb.win(); tb.went(0) },
	"caught, and pay": func(tb *table, row int) {
		tb.who("Cy").Coin = 0
		tb.setOut(row)
		tb.lose()
		tb.lose()
		tb.expire()
		tb.shillings(5, 5, 0)
		tb.items(1, 1, 0)
		tb.went(0)
	},
	"caught, and stand": func(tb *table, row int) {
		tb.setOut(row)
		tb.lose()
		tb.lose()
		tb.dice.Then = highest{}
		tb.rule("Stand")
		tb.is("far too many", len(tb.Foes()) > 20, true)
		tb.halted()
	},
}

func (tb *table) wakeGuardian(row, d3 int) {
	tb.setOut(row)
	tb.rule("Explore")
	tb.lose(d3)
}

var ruins = outcomes{
	"passed by": func(tb *table, row int) { tb.setOut(row); tb.expire(); tb.went(1) },
	"coin, a curio and a Valuable": func(tb *table, row int) {
		tb.setOut(row)
		tb.rule("Explore")
		tb.is("three approaches by sea and air", len(tb.Challenge.Approaches) == 3, tb.aboard())
		tb.win(3, 1, 2, 3, 4, 1, 2, 6, 1, 4, 4, 4)
		tb.shillings(16, 10, 10)
		tb.is("worth", []money.Coin{tb.who("Bo").Items[1].Worth, tb.who("Cy").Items[1].Worth}, []money.Coin{10 * money.Shilling, 120 * money.Shilling})
		tb.went(1)
	},
	"the guardian is fought, at double HP and a die up": func(tb *table, row int) {
		tb.wakeGuardian(row, 1)
		tb.rule("Fight")
		boss := tb.Foes()[0]
		tb.is("the guardian", fmt.Sprint(len(tb.Foes()), boss.HP, boss.Items[0].Damage),
			map[Mode]string{Overland: "1 16/16d8", Underground: "1 12/12d10", Voyage: "1 16/16d10", Flight: "1 10/10d8"}[tb.by])
		tb.halted()
	},
	"the guardian is escaped": func(tb *table, row int) {
		tb.wakeGuardian(row, 2)
		tb.expire()
		tb.win()
		tb.is("foes", len(tb.Foes()), 0)
		tb.went(0)
	},
	"the guardian catches up, with d12 at most": func(tb *table, row int) {
		tb.wakeGuardian(row, 3)
		tb.rule("Flee")
		tb.lose()
		tb.is("damage", tb.Foes()[0].Items[0].Damage, dice.Formula("d12"))
		tb.halted()
	},
}

var salvage = outcomes{
	"sailed past": func(tb *table, row int) { tb.setOut(row); tb.expire(); tb.went(1) },
	"nothing":     func(tb *table, row int) { tb.setOut(row); tb.rule("Search it", bad, no); tb.items(1, 1, 1) },
	"nothing but disease": func(tb *table, row int) {
		tb.setOut(row)
		tb.rule("Search it", bad, yes, 1, 3, fail, 2, 4)
		tb.str(10, 10, 6)
	},
	"a Valuable": func(tb *table, row int) {
		tb.setOut(row)
		tb.rule("Search it", good, 3, 1, 1, 1, 1, 2, no)
		tb.items(1, 2, 1)
	},
	"a hoard": func(tb *table, row int) {
		tb.setOut(row)
		tb.rule("Search it", good, 4, 1, 3, 1, 1, 1, 1, 1, 1, 1, 2, 5, no)
		tb.shillings(43, 43, 44)
		tb.items(2, 2, 1)
	},
	"a hoard with an Arcanum": func(tb *table, row int) {
		tb.setOut(row)
		tb.rule("Search it", good, 6, 3, 1, 1, 1, 1, 1, 1, 1, 2, 6, 3, no)
		tb.shillings(110, 110, 110)
		tb.is("Cy's", tb.who("Cy").Items[1].Name, "brass tube")
		tb.is("it is named", contains(tb.heard(false), "Heat Ray"), false)
	},
}

var alienWonder = outcomes{
	"flown past, and never met again": func(tb *table, row int) {
		tb.setOut(row)
		tb.expire()
		tb.next(Orders{}, 6, row, 8, yes, 1)
		tb.went(2)
	},
	"the referee's scene": func(tb *table, row int) { tb.setOut(row); tb.rule("Explore"); tb.halted() },
	"ruins with an Arcanum, with no referee": func(tb *table, row int) {
		tb.Unrefereed = true
		tb.setOut(row)
		tb.rule("Explore")
		tb.win(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2)
		tb.shillings(13, 13, 13)
		tb.is("Bo has an Arcanum", tb.who("Bo").Items[1].IsArcanum(), true)
	},
	"a guardian, with no referee": func(tb *table, row int) {
		tb.Unrefereed = true
		tb.wakeGuardian(row, 3)
		tb.is("foes", tb.Foes().Names(), []string{"Guardian Star-Man’s Probe"})
	},
}
