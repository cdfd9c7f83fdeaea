package travel_test

import (
	"testing"

	"oddbot/rules/odd"
	. "oddbot/rules/travel"
)

const shortCutRow = 13

func TestALoneCharacterSavesThriceAndAPairTwice(t *testing.T) {
	tb := newTable(t, Overland)
	tb.who("Cy").Critical = &odd.Critical{}
	tb.setOut(shortCutRow)
	tb.attempt(pass, fail, fail, pass, good)
	tb.went(2)
	tb.is("Cy is up by morning", tb.who("Cy").CanAct(), true)

	tb.Remove(tb.who("Bo"), tb.who("Cy"))
	tb.setOut(shortCutRow)
	tb.attempt(fail, pass, fail)
	tb.is("miles", tb.Journey.Covered, 18)
}

func TestEdgeIsSummedAndLimited(t *testing.T) {
	for want, o := range map[int]Orders{+2: {Pace: Careful}, 0: {Pace: Careful, Night: new(true)}, -2: {Pace: Reckless, Night: new(true)}} {
		tb := newTable(t, Overland)
		tb.route = o
		tb.setOut(shortCutRow)
		tb.do([]int{10 + want, 11 + want}, func() error {
			tb.must(tb.Attempt(tb.who("Ann"), 0, ""))
			return tb.Attempt(tb.who("Bo"), 0, "")
		})
		passed, made := tb.Challenge.Count()
		tb.is("edge, passed and made", []int{tb.Challenge.Edge, passed, made}, []int{want, 1, 2})
	}
}

func TestAChaseCountsOnlyMountsAndBurdens(t *testing.T) {
	tb := newTable(t, Overland)
	tb.route = Orders{Pace: Reckless, Mounted: new(true)}
	tb.setOut(6)
	tb.lose()
	tb.is("edge", tb.Challenge.Edge, +2)
}

func TestGearPassesOneSaveOnceAndRollsAreFinal(t *testing.T) {
	tb := newTable(t, Overland)
	ann, bo := tb.who("Ann"), tb.who("Bo")
	tb.setOut(shortCutRow)
	tb.do(nil, func() error { return tb.Attempt(ann, 0, ann.Items[0].ID) })
	tb.refused(tb.Attempt(ann, 1, ""), "no roll left")
	tb.refused(tb.Attempt(bo, 0, bo.Items[0].ID), "already used up")
	tb.attempt(fail, pass)
	tb.items(0, 1, 1)
	tb.went(2)
}

func TestTheAbsentRollTheirBestAndSpendNothing(t *testing.T) {
	tb := newTable(t, Overland)
	tb.who("Ann").WIL, tb.who("Bo").Rerolls = odd.Full(fail), 2
	tb.setOut(shortCutRow)
	tb.do([]int{fail, fail, fail}, func() error { tb.Resolve(); return nil })
	tb.said(`Ability:"WIL", Score:odd.Score{Now:15, Max:15}, Face:15, ByHand:false, Passed:true`)
	tb.rerolls(0, 2, 0)
	tb.went(1)
}

func TestAFailingChallengeWaitsForARerollThatCouldSaveIt(t *testing.T) {
	for name, play := range map[string]func(*table){
		"it passes": func(tb *table) {
			tb.do([]int{pass}, func() error { return tb.Reroll(tb.who("Bo"), true) })
			tb.rerolls(0, 1, 0)
			tb.went(2)
		},
		"no roll is redone twice": func(tb *table) {
			tb.do([]int{fail}, func() error { return tb.Reroll(tb.who("Bo"), true) })
			tb.went(1)
		},
		"it is declined":     func(tb *table) { tb.do(nil, func() error { return tb.Reroll(tb.who("Bo"), false) }); tb.went(1) },
		"the deadline comes": func(tb *table) { tb.expire(); tb.rerolls(0, 2, 0); tb.went(1) },
		"it could not help": func(tb *table) {
			tb.expire()
			tb.setOut(shortCutRow)
			tb.attempt(fail, fail, fail)
			tb.is("open", tb.Question(), odd.ID(""))
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, Overland)
			tb.who("Bo").Rerolls = 2
			tb.setOut(shortCutRow)
			tb.lose()
			tb.refused(tb.Reroll(tb.who("Cy"), true), "no failed Save")
			play(tb)
		})
	}
}

func TestAVoteClosesOnAMajorityAndATieTakesTheDefault(t *testing.T) {
	tb := newTable(t, Overland)
	tb.setOut(9)
	tb.choose("Ann", "Stay a day")
	tb.choose("Bo", "Stay a day")
	tb.went(0)

	tb = newTable(t, Overland)
	tb.setOut(9)
	tb.choose("Ann", "Stay a day")
	tb.choose("Bo", "Move on")
	tb.expire()
	tb.went(1)
}
