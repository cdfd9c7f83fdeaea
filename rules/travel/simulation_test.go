package travel_test

import (
	"encoding/json"
	"math"
	"regexp"
	"testing"

	"oddbot/content"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	. "oddbot/rules/travel"
	"oddbot/rules/weather"
)

// randomParty is a party of some size with scores on 3d6.
func randomParty(r dice.Roller, size int) *Guide {
	t := &Guide{Scene: &odd.Scene{World: &odd.World{}, Dice: r, Flavour: r}, State: &State{}, Book: content.Travel()}
	for range size {
		c := odd.Monster{Name: "Explorer", STR: "3d6", DEX: "3d6", WIL: "3d6", HP: "d6", Shillings: "d20", Gear: []odd.Item{{Name: "Rope"}}}.Make(r, odd.Explorer)
		c.ID = odd.NewID()
		t.Creatures = append(t.Creatures, c)
	}
	return t
}

// step does one of the things that a table might do next.
func step(t *Guide) error {
	switch {
	case t.Challenge != nil && len(t.Challenge.Rerollers(t.World)) > 0:
		return t.Reroll(t.Challenge.Rerollers(t.World)[0], t.Roll(4) > 1)
	case t.Challenge != nil && len(t.Challenge.Waiting(t.World)) > 0 && t.Roll(4) > 1:
		return t.Attempt(t.Challenge.Waiting(t.World)[0], t.Roll(dice.Die(len(t.Challenge.Approaches)))-1, "")
	case t.Choice != nil && t.Choice.Decider() != Each:
		return t.Rule(t.Roll(dice.Die(len(t.Choice.Options))) - 1)
	case t.Question() != "":
		t.Expire()
		return nil
	case len(t.Meetings) > 0 && !t.Meetings[0].Appeared && t.Roll(2) == 1:
		return t.BringOn(t.Meetings[0].ID)
	case t.Invitation != nil && len(t.Tellers(t.World, t.Invitation.Kind)) > 0 && t.Roll(2) == 1:
		return t.Offer(t.Tellers(t.World, t.Invitation.Kind)[0], "Once upon a time.")
	case t.Journey != nil && t.Journey.CanRepair() && t.Roll(2) == 1:
		return t.Repair()
	}
	return t.Go(Orders{})
}

func randomJourney(seed uint64) (*Guide, error) {
	r := dice.Seeded(seed)
	t := randomParty(r, r.Roll(6))
	t.Unrefereed = r.Roll(2) == 1
	if r.Roll(2) == 1 {
		if _, err := t.Enlist(odd.Monster{Name: "Grub"}, odd.Hireling, ""); err != nil {
			return nil, err
		}
	}
	o := Orders{Way: dice.Pick(r, Ways), Days: r.Roll(12), Pace: dice.Pick(r, Paces), Interval: dice.Pick(r, []dice.Formula{"", "d3"})}
	if o.Climate = dice.Pick(r, weather.Climates); o.Pace == Forced && o.Way.Speed() > FlyingMount.Speed() {
		o.Pace = Normal
	}
	return t, t.Go(o)
}

func TestTenThousandJourneysEndWithNoScoreBelowOne(t *testing.T) {
	const journeys, mostSteps = 10_000, 500
	var arrived, steps, longest int
	for seed := range uint64(journeys) {
		guide, err := randomJourney(seed)
		for n := 0; err == nil && (guide.Journey != nil || guide.Question() != ""); n++ {
			if n > mostSteps {
				t.Fatalf("seed %d: no end after %d steps", seed, n)
			}
			guide.Events, steps = nil, steps+1
			if err = step(guide); err == nil && seed%20 == 0 {
				err = guide.Validate()
			}
			for _, c := range guide.Creatures {
				if min(c.STR.Now, c.DEX.Now, c.WIL.Now) < 1 || c.Dead() {
					t.Fatalf("seed %d: %+v", seed, c)
				}
			}
		}
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if longest = max(longest, guide.Time.Day()-1); guide.Where == "" {
			arrived++
		}
	}
	t.Logf("%d arrived and %d were wrecked, in %d steps; the longest took %d days", arrived, journeys-arrived, steps, longest)
}

func TestPartyChallengesSucceedAtTheExactRates(t *testing.T) {
	const parties, tolerance = 2500, 3.5 // percentage points: three standard errors, and the rounding of the table
	r := dice.Seeded(1)
	for _, c := range []struct {
		name   string
		orders Orders
		gear   bool
		rates  [8]float64 // by the size of the party
	}{
		{"two approaches", Orders{Event: 18}, false, [8]float64{65, 66, 66, 66, 70, 70, 73, 73}},
		{"three approaches", Orders{Event: shortCutRow}, false, [8]float64{71, 72, 72, 72, 77, 77, 80, 80}},
		{"Edge +2", Orders{Event: 18, Pace: Careful}, false, [8]float64{78, 79, 79, 79, 85, 85, 88, 88}},
		{"Edge −2", Orders{Event: 18, Pace: Reckless}, false, [8]float64{51, 51, 51, 51, 52, 52, 52, 52}},
		{"gear spent", Orders{Event: 18}, true, [8]float64{83, 80, 85, 80, 83, 81, 83, 82}},
	} {
		var seen [8]float64
		c.orders.By, c.orders.Miles = Underground, 100
		for size := range seen {
			for range parties {
				if attemptOnce(t, randomParty(r, size+1), c.orders, c.gear) {
					seen[size] += 100.0 / parties
				}
			}
			if math.Abs(seen[size]-c.rates[size]) > tolerance {
				t.Errorf("%s, party of %d: %.1f%%, want %.0f%%", c.name, size+1, seen[size], c.rates[size])
			}
		}
		t.Logf("%s: %.1f", c.name, seen)
	}
}

func attemptOnce(t *testing.T, guide *Guide, o Orders, gear bool) bool {
	err := guide.Go(o)
	if first := guide.Creatures[0]; gear && err == nil {
		err = guide.Attempt(first, guide.Challenge.Best(first), first.Items[0].ID)
	}
	guide.Expire()
	for _, e := range guide.Events {
		if tested, ok := e.(Tested); ok {
			return tested.Succeeded
		}
	}
	t.Fatalf("no Challenge closed: %v", err)
	return false
}

// An exported file may be edited by hand: any of its values changed, and its creatures removed.
func TestAnEditedStateIsRefusedOrPlaysOn(t *testing.T) {
	value := regexp.MustCompile(`:(-?\d+|true|"[^"]*")`)
	edits := []string{"0", "-1", "1", "7", "99999999999", "false", "null", `""`, `"camp"`, `"gift"`, `"caught"`, `"advance"`, `"ruins"`, `"steamer"`}
	var played int
	for seed := range uint64(4000) {
		guide, err := randomJourney(seed)
		for range guide.Roll(8) - 1 {
			if err == nil && guide.Journey != nil {
				err = step(guide)
			}
		}
		saved, _ := json.Marshal(guide.State)
		values := value.FindAllSubmatchIndex(saved, -1)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		} else if len(values) == 0 {
			continue
		}
		at := dice.Pick(guide, values)
		guide.State = &State{}
		if json.Unmarshal([]byte(string(saved[:at[2]])+dice.Pick(guide, edits)+string(saved[at[3]:])), guide.State) != nil || guide.Validate() != nil {
			continue
		}
		guide.Creatures = guide.Creatures.Where(func(*odd.Creature) bool { return guide.Roll(3) > 1 })
		for n := 0; n < 10 && step(guide) == nil; n++ {
			_ = guide.Weather.String()
		}
		played++
	}
	if played < 500 {
		t.Errorf("only %d edited states were played", played)
	}
}
