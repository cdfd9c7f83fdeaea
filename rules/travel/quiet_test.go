package travel_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
	. "oddbot/rules/travel"
	"oddbot/rules/weather"
)

// quietFaces runs first legs, and counts for each quiet face the days that showed it and those of them that hid a meeting.
func quietFaces(t *testing.T, by Mode, prepare func(*Guide)) (shown, hid map[Kind]int) {
	shown = map[Kind]int{}
	hid = map[Kind]int{}
	r := dice.Seeded(7)
	for range 6000 {
		g := randomParty(r, 2)
		prepare(g)
		if err := g.Go(Orders{By: by, Miles: 5000}); err != nil {
			t.Fatal(err)
		}
		if g.Invitation != nil {
			shown[g.Invitation.Kind]++
			hid[g.Invitation.Kind] += min(len(g.Meetings), 1)
		}
	}
	return shown, hid
}

func TestNoQuietFaceHidesAnEncounterMoreOftenThanAnother(t *testing.T) {
	const tolerance = 0.05 // about three standard errors
	for _, by := range Modes {
		for name, c := range map[string]struct {
			faces   int
			prepare func(*Guide)
		}{
			"the book's rows": {3, func(*Guide) {}},
			"bonds and camp used up": {2, func(g *Guide) {
				g.Camped = true
				g.Confided = g.Creatures.IDs()
			}},
			"row 8 replaced": {2, func(g *Guide) {
				g.Own = []Row{{Name: "Toll", By: by, Rows: []int{8}, Text: "A toll."}}
				g.Read = func(text string) odd.Encounter { return odd.Encounter{Text: text} }
			}},
		} {
			shown, hid := quietFaces(t, by, c.prepare)
			var days, hidden float64
			for face := range shown {
				days += float64(shown[face])
				hidden += float64(hid[face])
			}
			if len(shown) != c.faces || hidden == 0 {
				t.Errorf("%s, %s: shown %v, hid %v", by, name, shown, hid)
			}
			for face := range shown {
				share := float64(hid[face]) / float64(shown[face])
				if math.Abs(share-hidden/days) > tolerance {
					t.Errorf("%s, %s: %s hides a meeting on %.2f of its days, and quiet days on %.2f", by, name, face, share, hidden/days)
				}
			}
			t.Logf("%s, %s: shown %v, hid %v", by, name, shown, hid)
		}
	}
}

func TestADayThatHidesSomethingIsARealQuietDayOfEachFace(t *testing.T) {
	for _, by := range Modes {
		for i, row := range []int{8, 12, 16} {
			day := func(row int, faces ...int) string {
				tb := newTable(t, by)
				tb.Flavour = dice.Scripted(i + 1)
				tb.dice.Then = dice.Seeded(1)
				tb.setOut(row, faces...)
				// What the story then does to the sheets is the same too.
				tb.dice.Then = lowest{}
				tb.offer("Ann")
				for tb.Question() != "" {
					tb.Expire()
				}
				var sheets []string
				for _, c := range tb.Party() {
					sheets = append(sheets, fmt.Sprint(c.Body, c.WIL, c.Rerolls))
				}
				heard, _, _ := strings.Cut(tb.heard(false), "travel.Chosen")
				return fmt.Sprint(heard, sheets, tb.Time, tb.Journey.Covered, len(tb.Lore), len(tb.Foes()))
			}
			for name, hidden := range map[string]string{"an encounter": day(3), "travellers": day(10), "a betrayal": day(4, bad, 4), "an ambush": day(4, bad, 6)} {
				if quiet := day(row); hidden != quiet {
					t.Errorf("%s, %s:\n%s\nbut row %d:\n%s", by, name, hidden, row, quiet)
				}
			}
		}
	}
}

func TestAPickIsForTheLastLegWhileItsEncounterLurks(t *testing.T) {
	tb := newTable(t, Overland)
	tb.setOut(3, 6)
	tb.is("the pick is for the last leg", tb.AwaitsEvent(9), true)
	tb.do([]int{yes, 1}, func() error { return tb.ChangeEvent(9) })
	tb.rule("Move on")
	tb.went(1)
	tb.is("creatures", len(tb.Creatures), 3)
	tb.is("the pick is for the last leg", tb.AwaitsEvent(9), false)

	short := newTable(t, Overland)
	short.next(Orders{Way: Road, Days: 2}, yes, 1, 1, 6)
	short.refused(short.ChangeEvent(9), "still waiting")
	heard := short.heard(false)
	short.do(nil, func() error { return short.ChangeEvent(Skipped) })
	short.is("what the table heard", short.heard(false), heard)
	short.is("meetings", len(short.Meetings), 0)
}

func TestOrdersThatMakeNoDifferenceAreNamed(t *testing.T) {
	for words, o := range map[string]Orders{
		"no weather underground": {By: Underground, Miles: 500, Clime: weather.Clime{Season: "winter"}},
		"has no weather":         {Miles: 5, Clime: weather.Clime{Season: "winter"}},
		"one day at a time":      {Miles: 5, Interval: "3"},
		"no slower":              {By: Voyage, Miles: 5, Burdened: new(true)},
		"no faster":              {Way: Severe, Miles: 5, Mounted: new(true)},
	} {
		tb := newTable(t, "")
		tb.dice.Then = dice.Seeded(1)
		tb.must(tb.Go(o))
		tb.said(words)
	}
}
