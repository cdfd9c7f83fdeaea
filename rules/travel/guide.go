package travel

import (
	"cmp"
	"fmt"

	"oddbot/rules/fortune"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
	"oddbot/rules/weather"
	"oddbot/rules/words"
)

// Guide runs a journey for one action, with the scene, the state and the tables to roll on.
type Guide struct {
	*odd.Scene
	*State
	Book  *Book
	Terms prompt.Terms // of any question that this action puts

	Own    []Row                              // the referee's rows; of two for one face, the first wins
	Draw   func(table string) (string, error) // from one of the referee's random tables
	Read   func(row string) odd.Encounter     // parts what may be read out from what is the referee's
	Hull   func(ship odd.ID) *odd.Score       // the HP of a Company's ship, or nil
	Arcana []odd.Item                         // those that can be found
}

// ErrNoJourney refuses what needs a journey.
var ErrNoJourney = odd.SetOut.Refuse("No journey is under way.")

var errWaiting = odd.TravelOn.Refuse("The party has a question to settle first.")

// shortTrip is the most days that a trip can take without the full procedure.
const shortTrip = 3

// Go runs a leg: the first of a new journey, or the next.
func (g *Guide) Go(o Orders) error {
	if _, err := g.Plan(o); err != nil {
		return err
	}
	anew := g.Journey == nil || o.SetsOut()
	var before Route
	if g.Journey != nil {
		before = g.Journey.Route
	}
	g.moveOn()
	g.Landfall = nil
	if anew {
		g.setOut(o)
	} else if g.finishLeg() {
		if o != (Orders{Leader: o.Leader}) {
			g.Whisper(odd.Aside{Fact: odd.TravelOn.Advise("That only finished the last leg, so its options were not used.")})
		}
		return nil
	}
	if err := g.steer(o, before, anew); err != nil {
		return err
	}
	g.openLeg()
	if g.Choice != nil {
		g.Choice.Gamble.Then = o.Event
	} else if err := g.playDay(o.Event); err != nil {
		return err
	}
	g.proceed()
	return nil
}

// finishLeg counts the miles of a leg that was halted for a scene, and reports whether that leaves no next one
// for now: the party has arrived, or has a question to settle.
func (g *Guide) finishLeg() (stopped bool) {
	if g.Journey.Leg.Open {
		g.endLeg()
	}
	return g.Journey == nil || g.waits()
}

// Plan is the route that the orders would leave ahead of the party, or why they cannot be followed. It changes nothing.
func (g *Guide) Plan(o Orders) (Route, error) {
	var j Journey
	if g.Journey != nil && !o.SetsOut() {
		j = *g.Journey
		if g.waits() {
			return Route{}, errWaiting
		}
	}
	err := cmp.Or(g.mustBeAble(), j.follow(o, j.Covered))
	return j.ahead(), err
}

// ahead is what is left of the route.
func (j *Journey) ahead() Route {
	left := j.Route
	left.Miles -= j.Covered
	return left
}

func (g *Guide) mustBeAble() error {
	if len(g.Characters()) == 0 {
		return odd.MakeCharacter.Refuse("There is nobody here to travel.")
	} else if len(g.able()) == 0 {
		return g.Forbid(odd.TendAndRest, "Nobody in the party is able to act.")
	}
	return nil
}

func (g *Guide) setOut(o Orders) {
	afoot := g.Characters().Where(func(c *odd.Creature) bool { return !c.Mounted })
	j := &Journey{Leader: o.Leader, Short: true, Route: Route{Mounted: len(afoot) == 0}}
	old := g.Journey
	if old != nil { // a new heading neither rests the party nor mends its vessel
		j.Weary = old.Weary
		j.Damaged = old.Damaged
	}
	g.Journey = j
	g.Weather = weather.Weather{}
}

func (g *Guide) steer(o Orders, before Route, anew bool) error {
	j := g.Journey
	if j.Weary && o.Pace == Forced {
		if err := g.Forbid(odd.NoRemedy, "The party is too weary for another forced march today. Go a leg at another pace first."); err != nil {
			return err
		}
	} else if j.Weary && j.Pace == Forced {
		j.Pace = Normal
	}
	if err := j.follow(o, j.Covered); err != nil {
		return err
	}
	if j.Clime != before.Clime {
		g.Weather = weather.Weather{}
	}
	j.Damaged = j.Damaged && j.sameVessel(before)
	g.inspectHull()
	j.Weary = false
	j.Leg = Leg{}
	daily, _ := g.milesOn(0)
	j.Short = j.Short && !o.Full && o.Event == Rolled && j.Miles-j.Covered <= shortTrip*daily
	if anew || j.Route != before {
		g.Tell(SetOut{Route: j.ahead(), Changed: !anew, Short: j.Short})
	}
	g.noteIdleOrders(o)
	g.Where = "on the way to " + cmp.Or(j.To, "journey’s end")
	return nil
}

// noteIdleOrders says which of the orders make no difference to this leg.
func (g *Guide) noteIdleOrders(o Orders) {
	j := g.Journey
	note := func(applies bool, why string) {
		if applies {
			g.Narrate("%s", why)
		}
	}
	note(o.Clime != weather.Clime{} && g.mode() == Underground, "There is no weather underground, whatever the climate or season.")
	note(o.Clime != weather.Clime{} && g.mode() != Underground && j.Short, "A short trip has no weather, whatever the climate or season.")
	note(o.Interval != "" && (j.Short || j.Pace == Forced), "A short trip or a forced march goes one day at a time, whatever the interval.")
	note(given(o.Burdened, false) && j.Way.vessel(), "A vessel is no slower for the load.")
	note(given(o.Mounted, false) && j.Way == Severe, "Mounts are no faster in severe country.")
}

// moveOn leaves behind all that belonged to the last leg.
func (g *Guide) moveOn() {
	for _, m := range g.Meetings {
		g.Remove(g.foesOf(m)...)
	}
	g.Meetings = nil
	g.Invitation = nil
	g.Challenge = nil
	g.Choice = nil
}

// Stop ends the journey where the party stands.
func (g *Guide) Stop() error {
	if g.Journey == nil {
		return ErrNoJourney
	}
	g.moveOn()
	g.halt("The journey ends")
	return nil
}

func (g *Guide) halt(how string) {
	j := g.Journey
	g.Where = fmt.Sprintf("%s short of %s", words.Count(j.Miles-j.Covered, "mile"), cmp.Or(j.To, "the goal"))
	g.Narrate("%s, %s.", how, g.Where)
	g.Journey = nil
}

func (g *Guide) today() *Today { return &g.Journey.Leg.Today }

// mode is empty for a tale that is told after the journey's end.
func (g *Guide) mode() Mode {
	if g.Journey == nil {
		return ""
	}
	return g.Journey.Way.Mode()
}

func (g *Guide) country() Country      { return g.Book.Countries[g.mode()] }
func (g *Guide) entry(kind Kind) Entry { return g.Book.entry(g.mode(), kind) }
func (g *Guide) able() odd.Creatures   { return g.Characters().Able() }

func (g *Guide) followers() odd.Creatures {
	return g.Party().Where(func(c *odd.Creature) bool { return c.Kind == odd.Hireling || c.Kind == odd.Beast })
}

// confide tells the referee a sentence.
func (g *Guide) confide(format string, args ...any) {
	if !g.Unrefereed {
		g.Whisper(odd.Aside{Fact: odd.Sentence(format, args...)})
	}
}

func (g *Guide) fortune() fortune.Fortune {
	return fortune.Fortune{Scene: g.Scene, Tables: &g.Book.Tables, Arcana: g.Arcana}
}
