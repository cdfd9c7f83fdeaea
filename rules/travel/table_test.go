package travel_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"oddbot/content"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
	. "oddbot/rules/travel"
)

// Faces of a d20 against a score of 10, of a Luck roll, and of even odds.
const (
	pass, fail = 5, 15
	good, bad  = 4, 3
	yes, no    = 1, 2
)

// lowest is dice that always show 1, which makes a quiet day one of World Building.
type lowest struct{}

func (lowest) Roll(dice.Die) int { return 1 }

// table is Ann, Bo and Cy, each with scores of 10, 3 HP, a rope and 10s, and dice that show only what a test sets.
type table struct {
	*Guide
	t    *testing.T
	dice *dice.Script
	by   Mode
	// route is what the first leg is ordered to be, beyond 1000 miles by the table's mode.
	route Orders
}

func newTable(t *testing.T, by Mode) *table {
	script := dice.Scripted()
	tb := &table{t: t, dice: script, by: by, Guide: &Guide{
		Scene: &odd.Scene{World: &odd.World{}, Dice: script, Flavour: lowest{}}, State: &State{}, Book: content.Travel(),
		Terms:  prompt.Terms{Deadline: time.Unix(1e9, 0).UTC()},
		Arcana: []odd.Item{{Name: "Heat Ray", Looks: "brass tube", Tier: odd.Starting}},
	}}
	for _, name := range []string{"Ann", "Bo", "Cy"} {
		c := tb.join(name, odd.Explorer)
		c.Coin = 10 * money.Shilling
		tb.must(c.Add(odd.Item{Name: "Rope"}))
	}
	return tb
}

func (tb *table) join(name string, kind odd.Kind) *odd.Creature {
	c := odd.Monster{Name: name}.Make(tb, kind)
	tb.must(tb.Join(c))
	return c
}

func (tb *table) must(err error) {
	tb.t.Helper()
	if err != nil {
		tb.t.Fatal(err)
	}
}

func (tb *table) who(name string) *odd.Creature {
	tb.t.Helper()
	found := tb.Creatures.Where(func(c *odd.Creature) bool { return c.Name == name })
	if len(found) != 1 {
		tb.t.Fatalf("no %s among %v", name, tb.Creatures.Names())
	}
	return found[0]
}

// do takes one action that must roll exactly these faces, and then restarts from what was saved.
func (tb *table) do(faces []int, action func() error) {
	tb.t.Helper()
	tb.dice.Faces = faces
	tb.must(action())
	tb.is("unrolled faces", len(tb.dice.Faces), 0)
	saved, err := json.Marshal(tb.State)
	tb.must(err)
	tb.State = &State{}
	tb.must(json.Unmarshal(saved, tb.State))
	tb.must(tb.Validate())
	tb.must(tb.World.Validate())
}

// setOut runs a first leg in mild weather. The faces are those that follow the hour.
func (tb *table) setOut(face int, faces ...int) {
	tb.t.Helper()
	opening := []int{4, yes, 9}
	if tb.by == Underground {
		opening = opening[1:]
	}
	o := tb.route
	o.By, o.Miles, o.Event = tb.by, 1000, Pick(face)
	tb.do(append(opening, faces...), func() error { return tb.Go(o) })
}

func (tb *table) next(o Orders, faces ...int) {
	tb.t.Helper()
	tb.do(faces, func() error { return tb.Go(o) })
}

// attempt has everyone take the first approach. The faces are their Saves and whatever follows.
func (tb *table) attempt(faces ...int) {
	tb.t.Helper()
	tb.do(faces, func() error {
		for _, c := range tb.Challenge.Waiting(tb.World) {
			tb.must(tb.Attempt(c, 0, ""))
		}
		return nil
	})
}

func (tb *table) win(then ...int) {
	tb.t.Helper()
	tb.attempt(append([]int{pass, pass, fail}, then...)...)
}
func (tb *table) lose(then ...int) {
	tb.t.Helper()
	tb.attempt(append([]int{pass, fail, fail}, then...)...)
}

func (tb *table) option(label string) int {
	tb.t.Helper()
	if tb.Choice == nil {
		tb.t.Fatalf("no choice offers %s", label)
	}
	return slices.IndexFunc(tb.Choice.Options, func(o Option) bool { return o.Label == label })
}

func (tb *table) rule(label string, faces ...int) {
	tb.t.Helper()
	tb.do(faces, func() error { return tb.Rule(tb.option(label)) })
}

func (tb *table) choose(name, label string, faces ...int) {
	tb.t.Helper()
	tb.do(faces, func() error { return tb.Choose(tb.option(label), tb.who(name)) })
}

func (tb *table) expire(faces ...int) {
	tb.t.Helper()
	tb.is("a deadline", tb.Deadline(), tb.Terms.Deadline)
	tb.do(faces, func() error { tb.Expire(); return nil })
}

func (tb *table) offer(name string) {
	tb.t.Helper()
	tb.do(nil, func() error { return tb.Offer(tb.who(name), "The moon is hollow.") })
}

func (tb *table) bringOn(faces ...int) {
	tb.t.Helper()
	tb.is("foes in sight before they are brought on", len(tb.Foes()), 0)
	tb.do(faces, func() error { return tb.BringOn(tb.Meetings[0].ID) })
}

func (tb *table) is(what string, got, want any) {
	tb.t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		tb.t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// went checks that the journey has ended a leg, and has covered so many standard days' miles.
func (tb *table) went(days float64) {
	tb.t.Helper()
	tb.is("the leg is open", tb.Journey.Leg.Open, false)
	tb.is("miles", tb.Journey.Covered, int(days*float64(tb.Journey.Way.Speed())))
	tb.is("the calendar", tb.Time, odd.Minutes(tb.Journey.Days)*odd.Day)
}

func (tb *table) halted() {
	tb.t.Helper()
	tb.is("halted, with no question", tb.Journey.Leg.Open && tb.Journey.Leg.Today.Halted && tb.Question() == "", true)
}

// each checks one number on the sheets of Ann, Bo and Cy.
func (tb *table) each(what string, of func(*odd.Creature) int, want ...int) {
	tb.t.Helper()
	var got []int
	for _, c := range tb.Creatures.Where((*odd.Creature).IsCharacter) {
		got = append(got, of(c))
	}
	tb.is(what, got, want)
}

func (tb *table) str(want ...int) {
	tb.t.Helper()
	tb.each("STR", func(c *odd.Creature) int { return c.STR.Now }, want...)
}

func (tb *table) items(want ...int) {
	tb.t.Helper()
	tb.each("items", func(c *odd.Creature) int { return len(c.Items) }, want...)
}

func (tb *table) shillings(want ...int) {
	tb.t.Helper()
	tb.each("shillings", func(c *odd.Creature) int { return int(c.Coin / money.Shilling) }, want...)
}

func (tb *table) rerolls(want ...int) {
	tb.t.Helper()
	tb.each("Rerolls", func(c *odd.Creature) int { return c.Rerolls }, want...)
}

// heard is all that the players have been told, or with secret all that they have not.
func (tb *table) heard(secret bool) (told string) {
	for _, e := range tb.Events {
		if _, isSecret := e.(odd.Secret); isSecret == secret {
			told += fmt.Sprintf("%#v\n", e)
		}
	}
	return told
}

func (tb *table) said(words string) {
	tb.t.Helper()
	if !strings.Contains(tb.heard(false), words) {
		tb.t.Errorf("the table was not told %q in:\n%s", words, tb.heard(false))
	}
}

// looksQuiet checks that the players were told just what a real day of World Building tells them.
func (tb *table) looksQuiet() {
	tb.t.Helper()
	quiet := newTable(tb.t, tb.by)
	quiet.route = tb.route
	quiet.setOut(8)
	tb.is("what the players heard", tb.heard(false), quiet.heard(false))
	tb.is("the invitation", tb.Invitation.Kind, WorldBuilding)
	tb.is("foes in sight", len(tb.Foes()), 0)
	tb.went(1)
}

func (tb *table) refused(err error, words string) {
	tb.t.Helper()
	if refusal, _ := errors.AsType[check.Refusal](err); !strings.Contains(string(refusal), words) {
		tb.t.Errorf("got %v, want a refusal with %q", err, words)
	}
}
