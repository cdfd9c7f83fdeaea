// Package fight keeps sides, rounds and morale. It notes who acts out of turn, and stops nobody.
package fight

import (
	"errors"

	"oddbot/rules/check"
	"oddbot/rules/duration"
	"oddbot/rules/odd"
)

// Side is the party or its foes.
type Side string

// The sides.
const (
	Party Side = "party"
	Foes  Side = "foes"
)

// State is the fight, if there is one, and what morale has been called for, which needs no fight.
type State struct {
	ID     odd.ID   `json:"id,omitempty"`
	Turns  int      `json:"turns,omitempty"` // sides' turns begun so far; 0 is no fight
	First  Side     `json:"first,omitempty"`
	Tested []odd.ID `json:"tested,omitempty"` // bands whose morale has fallen due
	Turn   Turn     `json:"turn"`
}

// TurnBegan is a side starting to act.
type TurnBegan struct {
	odd.Public
	Round int
	Side  Side
}

var errNoFight = odd.StartFight.Refuse("No fight is going on.")

// On reports whether there is a fight.
func (f *State) On() bool { return f.Turns > 0 }

// Round counts from 1.
func (f *State) Round() int { return (f.Turns + 1) / 2 }

// PartyTurns counts the turns that the party has begun.
func (f *State) PartyTurns() int {
	if f.First == Party {
		return f.Round()
	}
	return f.Turns / 2
}

// Acting is the side whose turn it is.
func (f *State) Acting() Side {
	if (f.Turns%2 == 1) == (f.First == Party) {
		return Party
	}
	return Foes
}

// Begin starts a fight with one side's turn.
func (f *State) Begin(s *odd.Scene, first Side) {
	*f = State{ID: odd.NewID(), First: first, Tested: f.Tested}
	f.beginTurn(s)
}

// Next hands the turn to the other side.
func (f *State) Next(s *odd.Scene) error {
	if !f.On() {
		return errNoFight
	}
	f.beginTurn(s)
	return nil
}

func (f *State) beginTurn(s *odd.Scene) {
	f.Turns++
	f.Turn = Turn{}
	s.Tell(TurnBegan{Round: f.Round(), Side: f.Acting()})
	settleFirstTurn(s)
	for _, c := range s.Party() {
		c.MaySwap = false
	}
	side := s.Party()
	if f.Acting() == Foes {
		side = s.Foes()
	}
	for _, c := range side {
		duration.BeginTurn(s, c)
	}
}

// settleFirstTurn makes it too late for a Reroll to change who went first.
func settleFirstTurn(s *odd.Scene) {
	s.CloseRolls(func(open odd.OpenRoll) bool { return open.Stake.Prize == odd.FirstTurn })
}

// End stops the fight, and what lasts only as long. Those of the party who fled come back.
func (f *State) End(s *odd.Scene) error {
	if !f.On() {
		return errNoFight
	}
	s.Narrate("The fight is over.")
	for _, c := range s.Creatures {
		s.Lift(c, func(k odd.Condition) bool { return k.Until == odd.UntilFightEnd || k.Rounds > 0 && !k.Fatal })
		c.Fled = c.Fled && c.IsFoe()
	}
	settleFirstTurn(s)
	*f = State{Tested: f.Tested}
	return nil
}

// Flee is the DEX Save to get clear of pursuers.
func (f *State) Flee(s *odd.Scene, c *odd.Creature, byHand int) {
	if s.SaveTo("get away", c, odd.DEX, byHand) {
		f.GetClear(s, c)
		return
	}
	done := s.Failed(c, odd.DEX, odd.Stake{Prize: odd.Escape})
	defer done()
	s.NarrateOf(c, "%s can't get away.", c.Name)
}

// GetClear takes a creature out of the fight. One of the party is gone only while it lasts.
func (f *State) GetClear(s *odd.Scene, c *odd.Creature) {
	s.NarrateOf(c, "%s gets clear.", c.Name)
	c.Fled = c.IsFoe() || f.On()
}

// Fallen lists the foes who are out of the fight for good.
func Fallen(w *odd.World) odd.Creatures {
	return w.Creatures.Where(func(c *odd.Creature) bool { return c.IsFoe() && !c.Hidden && lost(c) })
}

// ClearFallen takes the fallen out of the world, once nobody of their band is still on its feet.
func ClearFallen(s *odd.Scene) {
	if len(s.Foes().Able()) == 0 {
		s.Remove(Fallen(s.World)...)
	}
}

// Validate checks a State that came from a file.
func (f *State) Validate() error {
	return errors.Join(check.Within("The turn", f.Turns, 0, odd.MaxCount), check.Within("The number who have acted", len(f.Turn.Acted), 0, odd.MaxCount),
		check.OneOf("The first side", f.First, Party, Foes))
}
