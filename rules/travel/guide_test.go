package travel_test

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"oddbot/content"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	. "oddbot/rules/travel"
	"oddbot/rules/weather"
)

func TestADaysMiles(t *testing.T) {
	on := new(true)
	for _, c := range []struct {
		orders Orders
		miles  int
	}{
		{Orders{Way: Road}, 24}, {Orders{Way: Rough}, 9}, {Orders{Way: Caves}, 6}, {Orders{Way: Oars}, 27},
		{Orders{Way: RiverBoat}, 72}, {Orders{Way: Steamer}, 180}, {Orders{Way: FlyingMount}, 48}, {Orders{Way: Airship}, 144},
		{Orders{Pace: Careful}, 12}, {Orders{Pace: Reckless}, 24}, {Orders{Mounted: on}, 36}, {Orders{Way: Severe, Mounted: on}, 6},
		{Orders{Night: on}, 9}, {Orders{Burdened: on}, 9}, {Orders{Way: Sail, Burdened: on}, 120}, {Orders{Vessel: "Petrel"}, 120},
		{Orders{Interval: "3"}, 54}, {Orders{Clime: weather.Clime{Climate: "Golden Lands", Season: "summer"}}, 9},
		{Orders{Way: Severe, Pace: Careful, Night: on, Burdened: on, Clime: weather.Clime{Climate: "Golden Lands", Season: "summer"}}, 1},
	} {
		tb := newTable(t, "")
		c.orders.Miles, c.orders.Event, tb.dice.Faces = 1000, Skipped, []int{3}
		tb.must(tb.Go(c.orders))
		if tb.Journey.Covered != c.miles {
			t.Errorf("%+v made %d miles, want %d", c.orders, tb.Journey.Covered, c.miles)
		}
	}
}

func TestSpeedIsCappedAndAWearyPartyCannotForce(t *testing.T) {
	tb := newTable(t, Overland)
	tb.route = Orders{Pace: Forced, Mounted: new(true), Interval: "3"}
	tb.setOut(shortCutRow)
	tb.win(pass, fail, fail, 1, 6)
	tb.went(4)
	tb.str(10, 10, 10)
	tb.is("the noise brings a meeting", len(tb.Meetings), 1)
	tb.refused(tb.Go(Orders{Pace: Forced}), "too weary")
	tb.next(Orders{Event: Skipped}, 6)
	tb.is("the pace", tb.Journey.Pace, Normal)
}

func TestAnEventTouchesOneDayAndUnusedDaysAreNotCounted(t *testing.T) {
	tb := newTable(t, Overland)
	tb.next(Orders{To: "Hopesend", Days: 4, Interval: "d6", Event: shortCutRow}, 4, 6, no, 8)
	tb.said(`Clock:"01:00"`)
	tb.win()
	tb.is("the end", []any{tb.Journey == nil, tb.Where, tb.Time}, []any{true, "Hopesend", 3 * odd.Day})
}

func TestTheRouteChangesBetweenLegs(t *testing.T) {
	tb := newTable(t, Overland)
	tb.route.Mounted = new(true)
	tb.setOut(8)
	tb.next(Orders{Way: RiverBoat, Miles: 500, To: "Bastion"}, 6, 2, 8, yes, 1)
	tb.is("progress", tb.Journey.Progress(), Progress{To: "Bastion", Covered: 36 + 72, Miles: 536})
}

func TestAShortTripHasOneSaveAndAWanderingRollEachDay(t *testing.T) {
	tb := newTable(t, Overland)
	tb.next(Orders{Days: 3}, fail, yes, 1, 3)
	tb.went(0)
	tb.next(Orders{}, yes, 1, 2, 6)
	tb.said("mown dead straight")
	tb.next(Orders{}, yes, 1, 1, 6)
	tb.bringOn(1, pass)
	tb.next(Orders{}, yes, 1, 6)
	tb.is("arrived after", tb.Time, 4*odd.Day)

	tb.next(Orders{Way: Road, Miles: 1}, yes, 1, 6)
	tb.next(Orders{Way: Road, Miles: 1, Full: true}, 4, 8, yes, 1)
	tb.said("World Building")
}

func TestBadOrdersAreRefused(t *testing.T) {
	for words, o := range map[string]Orders{
		"How far":          {By: Overland},
		"from 1 to 100000": {Miles: 1_000_000_000},
		"not -5":           {Miles: -5},
		"not both":         {Miles: 5, Days: 5},
		"does not fit":     {By: Voyage, Way: Caves, Miles: 5},
		"walk, ride":       {By: Voyage, Pace: Forced, Miles: 5},
		"only overland":    {By: Flight, Mounted: new(true), Miles: 5},
		"Petrel can't go":  {By: Overland, Vessel: "Petrel", Miles: 5},
		"interval":         {Miles: 5, Interval: "d100"},
		"needs a hireling": {Miles: 5, Event: 17},
	} {
		tb := newTable(t, Overland)
		tb.dice.Then = highest{}
		tb.refused(tb.Go(o), words)
	}
	tb := newTable(t, Overland)
	for _, c := range tb.Creatures {
		c.Critical = &odd.Critical{}
	}
	tb.refused(tb.Go(Orders{Miles: 5}), "able to act")
}

func TestTheRefereeChangesAnEventThatHasLeftNoMark(t *testing.T) {
	tb := newTable(t, Overland)
	tb.setOut(18)
	tb.refused(tb.Go(Orders{}), "question to settle")
	tb.do([]int{3, yes, 1, 6}, func() error { return tb.ChangeEvent(Rolled) })
	tb.went(1)
	tb.do([]int{yes, 1}, func() error { return tb.ChangeEvent(shortCutRow) })
	tb.win()
	tb.went(2)
	tb.is("days and creatures", []int{tb.Journey.Days, len(tb.Creatures)}, []int{1, 3})
	tb.refused(tb.ChangeEvent(Skipped), "already over")
}

func TestARefereesOwnRows(t *testing.T) {
	tb := newTable(t, Overland)
	tb.Own = []Row{
		{Name: "Nettles", By: Overland, Rows: []int{2}, Text: "Waist high.", Effect: &odd.Effect{Damage: "2", To: odd.STR}},
		{Name: "Moor", By: Overland, Rows: []int{3}, Table: "moor"},
		{Name: "Squall", By: Voyage, Rows: []int{2}, Text: "Wet."},
	}
	tb.Draw = func(name string) (string, error) { return "From the " + name, nil }
	tb.Read = func(row string) odd.Encounter {
		return odd.Encounter{Text: row, Foes: []odd.Group{{Monster: odd.Monster{Name: "Hound"}}}}
	}
	tb.setOut(3)
	tb.looksQuiet()
	tb.bringOn(1, pass)
	tb.said("From the moor")
	tb.setOut(2)
	tb.str(8, 8, 8)
	for _, row := range tb.Own {
		tb.must(row.Validate())
	}
	tb.is("faults", len(check.Faults(Row{Name: "Bad", By: "sideways", Rows: []int{21}}.Validate())), 3)
}

func TestWeatherStartsAndShifts(t *testing.T) {
	tb := newTable(t, Overland)
	for _, step := range []struct {
		clime weather.Clime
		face  int
		want  string
	}{
		{weather.Clime{}, 5, "Mild, fog, still air"},
		{weather.Clime{}, 11, "Cold, fog, still air"},
		{weather.Clime{}, 12, "Cold, rain, still air"},
		{weather.Clime{Climate: "Polar Ocean", Season: "winter"}, 8, "Freezing, blizzard, a gale"},
		{weather.Clime{}, 6, "Cold, rain, strong wind"},
		{weather.Clime{Climate: "Golden Lands"}, 1, "Scorching, clear, still air"},
		{weather.Clime{}, 3, "Hot, clear, still air"},
	} {
		tb.do([]int{step.face}, func() error { tb.TurnWeather(tb.Scene, step.clime); return nil })
		tb.is("weather", tb.Weather.String(), step.want)
	}
}

func TestEveryCreatureInTheBookIsValidAndHasOneSetOfNumbers(t *testing.T) {
	book := content.Travel()
	met := map[string]odd.Monster{}
	for _, e := range content.BuiltIn().Monsters.Entries {
		met[e.Name] = e.Thing
	}
	for _, g := range book.Groups() {
		if err := g.Validate(); err != nil {
			t.Errorf("%s: %v", g.Name, err)
		}
		if other, ok := met[g.Name]; ok {
			other.Looks = g.Looks
			if diff := cmp.Diff(other, g.Monster); diff != "" {
				t.Errorf("%s has two sets of numbers:\n%s", g.Name, diff)
			}
		}
		met[g.Name] = g.Monster
	}
	if ape := met["Ape-Man"]; ape.DEX != "12" || ape.WIL != "6" {
		t.Errorf("the Ape-Man is %+v", ape)
	}
	if len(book.Diseases) != int(dice.D12) || len(book.Curios) != int(dice.D6) || len(book.Valuables) != int(dice.D6) {
		t.Error("a table of diseases or loot does not fit its die")
	}
}

func TestAForgottenPlayersStoriesGo(t *testing.T) {
	tb := newTable(t, Overland)
	for _, name := range []string{"Ann", "Bo"} {
		tb.setOut(8)
		tb.offer(name)
		tb.rule("Accept")
	}
	tb.setOut(8)
	tb.offer("Ann")
	tb.Forget(odd.Creatures{tb.who("Ann")})
	tb.is("what is left", []any{len(tb.Lore), tb.Lore[0].Teller, tb.Question()}, []any{1, "Bo", odd.ID("")})
}

func TestPostponeMovesOnlyADeadlineThatHasCome(t *testing.T) {
	now := time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	until := now.Add(time.Hour)
	for was, want := range map[time.Time]time.Time{now.Add(-time.Minute): until, now: until, now.Add(time.Minute): now.Add(time.Minute)} {
		challenge, choice := &Challenge{}, &Choice{}
		challenge.Deadline, choice.Deadline = was, was
		for _, s := range []State{{Challenge: challenge}, {Choice: choice}} {
			if s.Postpone(now, until); !s.Deadline().Equal(want) {
				t.Errorf("a deadline at %v became %v, want %v", was, s.Deadline(), want)
			}
		}
	}
	var idle State
	if idle.Postpone(now, until); !idle.Deadline().IsZero() {
		t.Error("a deadline was set with no question open")
	}
}
