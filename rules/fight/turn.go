package fight

import (
	"slices"
	"time"

	"oddbot/rules/odd"
	"oddbot/rules/prompt"
)

// Turn is how far the party has got with its turn.
type Turn struct {
	Acted []odd.ID     `json:"acted,omitempty"`
	Done  bool         `json:"done,omitempty"` // AllActed has been told
	Terms prompt.Terms `json:"terms,omitzero"` // set while a deadline runs
}

// OutOfTurn is one of the party acting in the foes' turn, or Again in their own. Whether that stands is the referee's call.
type OutOfTurn struct {
	odd.Public
	Who   string
	Deed  string // such as "attack Rat"
	Again bool
}

// AllActed is the party's turn having nobody left to wait for.
type AllActed struct{ odd.Public }

// IsPartysTurn reports whether there is a fight, in which the party is to act.
func (f *State) IsPartysTurn() bool { return f.On() && f.Acting() == Party }

// HasActed reports whether a creature has used its action in this turn.
func (t *Turn) HasActed(c *odd.Creature) bool { return slices.Contains(t.Acted, c.ID) }

// Spend uses up a creature's action. Foes act as the referee sees fit, and are not counted.
func (f *State) Spend(s *odd.Scene, c *odd.Creature, deed string) {
	switch {
	case !f.On() || c.IsFoe():
	case f.Acting() == Foes || f.Turn.HasActed(c):
		s.Tell(OutOfTurn{Who: c.Name, Deed: deed, Again: f.Acting() == Party})
	default:
		f.Turn.Acted = append(f.Turn.Acted, c.ID)
	}
}

// WatchTurn tells once that the party's turn has nobody left to wait for.
func (f *State) WatchTurn(s *odd.Scene, awaited odd.Creatures) {
	done := f.IsPartysTurn() && len(awaited) == 0
	if done && !f.Turn.Done {
		f.Turn.Terms = prompt.Terms{}
		s.Tell(AllActed{})
	}
	f.Turn.Done = done
}

// Overdue reports whether a deadline runs, and has come.
func (t *Turn) Overdue(now time.Time) bool { return !t.Terms.Deadline.IsZero() && t.Terms.Overdue(now) }

// TakesTurns reports whether one of the party is waited for in a fight. A follower who has no weapon is not.
func TakesTurns(c *odd.Creature) bool {
	return c.CanAct() && c.Player != "" && (c.IsCharacter() || slices.ContainsFunc(c.Items, odd.Item.IsWeapon))
}
