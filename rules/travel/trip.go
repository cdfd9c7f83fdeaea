package travel

import (
	"cmp"
	"fmt"
	"slices"

	"oddbot/rules/words"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
)

// Trip is one action on a journey: the scene, the state, and the tables to roll on.
type Trip struct {
	*odd.Scene
	*State
	Book  *Book
	Terms prompt.Terms // of any question that this action puts
	// Unrefereed is a table with nobody to keep secrets for: encounters show at once.
	Unrefereed bool

	Own    []Row                              // the referee's rows; of two for one face, the first wins
	Draw   func(table string) (string, error) // from one of the referee's random tables
	Read   func(row string) odd.Encounter     // parts what may be read out from what is the referee's
	Arcana []odd.Item                         // those that can be found
}

// ErrNoJourney refuses what needs a journey.
var ErrNoJourney = odd.SetOut.Refuse("No journey is under way.")

var errWaiting = odd.TravelOn.Refuse("The party has a question to settle first.")

// shortTrip is the most days that a trip can take without the full procedure.
const shortTrip = 3

// Go runs a leg: the first of a new journey, or the next.
func (t *Trip) Go(o Orders) error {
	if _, err := t.Plan(o); err != nil {
		return err
	}
	anew := t.Journey == nil || o.SetsOut()
	t.moveOn()
	if anew {
		t.setOut(o)
	} else if t.Journey.Leg.Open {
		if t.endLeg(); t.Journey == nil {
			return nil
		}
	}
	if err := t.steer(o, anew); err != nil {
		return err
	}
	if t.openLeg(); t.Journey.Short {
		t.shortDay()
	} else if err := t.play(o.Event); err != nil {
		return err
	}
	t.proceed()
	return nil
}

// Plan is the route that the orders would leave ahead of the party, or why they cannot be followed. It changes nothing.
func (t *Trip) Plan(o Orders) (Route, error) {
	var j Journey
	if t.Journey != nil && !o.SetsOut() {
		if j = *t.Journey; t.waits() {
			return Route{}, errWaiting
		}
	}
	err := cmp.Or(t.mustBeAble(), j.follow(o, j.Covered))
	return j.ahead(), err
}

// ahead is what is left of the route.
func (j *Journey) ahead() Route {
	left := j.Route
	left.Miles -= j.Covered
	return left
}

func (t *Trip) mustBeAble() error {
	if len(t.Characters()) == 0 {
		return odd.MakeCharacter.Refuse("There is nobody here to travel.")
	} else if len(t.able()) == 0 {
		return odd.TendAndRest.Refuse("Nobody in the party is able to act.")
	}
	return nil
}

func (t *Trip) setOut(o Orders) {
	afoot := t.Characters().Where(func(c *odd.Creature) bool { return !c.Mounted })
	t.Journey = &Journey{Leader: o.Leader, Short: true, Route: Route{Mounted: len(afoot) == 0}}
	t.Weather = Weather{}
}

func (t *Trip) steer(o Orders, anew bool) error {
	j := t.Journey
	if j.Weary && o.Pace == Forced {
		return odd.Refusal("The party is too weary for another forced march today. Go a leg at another pace first.")
	} else if j.Weary && j.Pace == Forced {
		j.Pace = Normal
	}
	before := j.Route
	if err := j.follow(o, j.Covered); err != nil {
		return err
	}
	if j.Clime != before.Clime {
		t.Weather = Weather{}
	}
	j.Damaged = j.Damaged && j.Way.Mode() == before.Way.Mode() && j.Way.vessel()
	j.Weary, j.Leg = false, Leg{}
	daily, _ := t.milesOn(0)
	j.Short = j.Short && !o.Full && o.Event == Rolled && j.Miles-j.Covered <= shortTrip*daily
	if anew || j.Route != before {
		t.Tell(SetOut{Route: j.ahead(), Changed: !anew, Short: j.Short})
	}
	t.Where = "on the way to " + cmp.Or(j.To, "journey’s end")
	return nil
}

// moveOn leaves behind all that belonged to the last leg.
func (t *Trip) moveOn() {
	for _, m := range t.Meetings {
		t.Remove(t.foesOf(m)...)
	}
	t.Meetings, t.Invitation, t.Challenge, t.Choice = nil, nil, nil, nil
}

// Stop ends the journey where the party stands.
func (t *Trip) Stop() error {
	if t.Journey == nil {
		return ErrNoJourney
	}
	t.moveOn()
	t.halt("The journey ends")
	return nil
}

func (t *Trip) halt(how string) {
	j := t.Journey
	t.Where = fmt.Sprintf("%s short of %s", words.Count(j.Miles-j.Covered, "mile"), cmp.Or(j.To, "the goal"))
	t.Narrate("%s, %s.", how, t.Where)
	t.Journey = nil
}

// Repair spends a day on mending the vessel. Whether there is a port to do it in is the referee's to say.
func (t *Trip) Repair() error {
	switch j := t.Journey; {
	case j == nil:
		return ErrNoJourney
	case t.waits():
		return errWaiting
	case !j.Damaged:
		return odd.TravelOn.Refuse("Nothing needs repair.")
	}
	if t.moveOn(); t.Journey.Leg.Open {
		if t.endLeg(); t.Journey == nil {
			return nil
		}
	}
	j := t.Journey
	j.Damaged, j.Leg = false, Leg{ID: odd.NewID(), Days: 1, Date: t.Time.Day(), Astray: true}
	t.Tell(Dawned{Day: j.Days + 1})
	t.Narrate("A day of hammers, tar and bad language, and %s is sound again.", t.vessel())
	t.countDays()
	return nil
}

func (t *Trip) vessel() string { return cmp.Or(t.Journey.Vessel, "the vessel") }
func (t *Trip) today() *Today  { return &t.Journey.Leg.Today }

// mode is empty for a tale that is told after the journey's end.
func (t *Trip) mode() Mode {
	if t.Journey == nil {
		return ""
	}
	return t.Journey.Way.Mode()
}

func (t *Trip) country() Country      { return t.Book.Countries[t.mode()] }
func (t *Trip) entry(kind Kind) Entry { return t.Book.entry(t.mode(), kind) }
func (t *Trip) able() odd.Creatures   { return t.Characters().Able() }

func (t *Trip) followers() odd.Creatures {
	return t.Party().Where(func(c *odd.Creature) bool { return c.Kind == odd.Hireling || c.Kind == odd.Beast })
}

// some picks up to n different creatures at random.
func (t *Trip) some(n int, from odd.Creatures) (picked odd.Creatures) {
	if n >= len(from) {
		return from
	}
	for range n {
		picked = append(picked, dice.Pick(t, from.Where(func(c *odd.Creature) bool { return !slices.Contains(picked, c) })))
	}
	return picked
}

// bestSaves has the party's best make a single check.
func (t *Trip) bestSaves(a odd.Ability) bool {
	best := t.able().Best(a)
	return best != nil && t.Save(best, a, 0)
}

// saveAgainst is a Save on a score other than the one that the creature has now.
func (t *Trip) saveAgainst(c *odd.Creature, a odd.Ability, score int) bool {
	standIn := &odd.Creature{Name: c.Name}
	*standIn.Score(a) = odd.Full(score)
	return t.Save(standIn, a, 0)
}

// secretRoll rolls dice that go to the referee's journal alone.
func (t *Trip) secretRoll(what string, f dice.Formula) dice.Result {
	roll := f.Roll(t)
	t.Whisper(odd.Detail{Fact: odd.Rolled{For: what, Roll: roll}})
	return roll
}

// goodLuck is the lowest Luck roll that passes.
const goodLuck = 4

func (t *Trip) luck(of string) int   { return t.secretRoll("Luck, "+of, "d6").Total }
func (t *Trip) lucky(of string) bool { return t.luck(of) >= goodLuck }
func (t *Trip) evenOdds() bool       { return t.Roll(2) == 1 }

// confide tells the referee a sentence.
func (t *Trip) confide(format string, args ...any) {
	if !t.Unrefereed {
		t.Whisper(odd.Aside{Fact: odd.Sentence(format, args...)})
	}
}
