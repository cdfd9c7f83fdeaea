package odd

import (
	"fmt"

	"oddbot/rules/check"
	"oddbot/rules/dice"
)

// Event is something that happened during one action. It is a Fact or a Secret, by embedding Public or Private.
type Event interface{ event() }

// Fact is an event that the whole table may see. Its fields hold no secret.
type Fact interface {
	Event
	fact()
}

// Secret is an event for the referee alone.
type Secret interface {
	Event
	secret()
}

// Public makes the type that embeds it a Fact.
type Public struct{}

func (Public) event() {}
func (Public) fact()  {}

// Private makes the type that embeds it a Secret.
type Private struct{}

func (Private) event()  {}
func (Private) secret() {}

// Scene is one action in progress: the world it changes, its dice, and what has happened so far.
type Scene struct {
	*World
	Dice dice.Roller
	// Flavour picks names and looks, which settle nothing and so are no roll of the game.
	Flavour dice.Roller
	Events  []Event
	Rolled  bool // a die was rolled, by the bot or by hand
	// Overruled is set when the referee goes on in spite of what the rules Forbid.
	Overruled bool
	// Unrefereed is a table with nobody to keep secrets for: encounters show at once.
	Unrefereed bool

	opened []ID // the OpenRolls of this action
}

// Roll makes the Scene a dice.Roller, so that it knows when chance had a part.
func (s *Scene) Roll(d dice.Die) int {
	s.Rolled = true
	return s.Dice.Roll(d)
}

// Tell reports a fact to the table.
func (s *Scene) Tell(f Fact) { s.Events = append(s.Events, f) }

// Whisper reports a secret to the referee.
func (s *Scene) Whisper(secret Secret) { s.Events = append(s.Events, secret) }

// Sentence makes a fact of a plain sentence.
func Sentence(format string, args ...any) Told { return Told{Text: fmt.Sprintf(format, args...)} }

// Narrate tells the table a plain sentence.
func (s *Scene) Narrate(format string, args ...any) { s.Tell(Sentence(format, args...)) }

// TellOf reports a fact about a creature, which stays with the referee while the creature is hidden.
func (s *Scene) TellOf(c *Creature, f Fact) { s.Report(c.Hidden, f) }

// NarrateOf is Narrate for a sentence about a creature that may be hidden.
func (s *Scene) NarrateOf(c *Creature, format string, args ...any) {
	s.TellOf(c, Sentence(format, args...))
}

// tellNumbers reports a fact that holds a creature's numbers. Of a foe, players get only what is seen.
func (s *Scene) tellNumbers(c *Creature, numbers, seen Fact) {
	if !c.IsFoe() || c.Hidden || s.OpenNumbers {
		s.TellOf(c, numbers)
		return
	}
	s.Tell(seen)
	s.Whisper(Numbers{Fact: numbers})
}

// Hand is dice that were thrown at the table, to be used in place of the bot's. Zero is not thrown.
type Hand struct {
	Roll int `json:"roll,omitempty"`
	Save int `json:"save,omitempty"`
}

// MustServe refuses a d20 thrown by hand for more than one creature's Save.
func (h Hand) MustServe(savers Creatures) error {
	if h.Save != 0 && len(savers) > 1 {
		return check.Refusal("One die can't serve several Saves. Leave out the die that you rolled, or name one creature.")
	}
	return nil
}

// Throw rolls a formula, or takes the total that was thrown by hand if the dice can show it.
func (s *Scene) Throw(f dice.Formula, byHand int) (dice.Result, error) {
	if byHand == 0 {
		return f.Roll(s), nil
	}
	s.Rolled = true
	return dice.Result{Formula: f, Total: byHand, ByHand: true}, checkThrow(f, byHand)
}

func checkThrow(f dice.Formula, byHand int) error {
	if byHand == 0 {
		return nil
	} else if f == "" {
		return check.Refusal("That rolls no damage, so leave out the option “rolled”.")
	}
	least, most := f.Range()
	if byHand < least || byHand > most {
		return check.Refuse("%s rolls from %d to %d, so it can't have rolled %d.", f, least, most, byHand)
	}
	return nil
}

// Report tells the table a fact, or the referee alone if it is secret.
func (s *Scene) Report(secret bool, f Fact) {
	if secret {
		s.Whisper(Aside{Fact: f})
	} else {
		s.Tell(f)
	}
}
