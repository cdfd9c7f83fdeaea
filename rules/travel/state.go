// Package travel runs journeys: weather, legs, and the event of each leg.
package travel

import (
	"time"

	"oddbot/rules/odd"
	"oddbot/rules/prompt"
)

// State is all of travel that a table keeps. The zero value is no journey.
type State struct {
	Waiting *prompt.Terms `json:"waiting,omitempty"`
	Camped  bool          `json:"camped,omitempty"` // this expedition has had its campsite or harbour
}

// Validate checks a State that came from a file.
func (t *State) Validate() error { return nil }

// Deadline is when the open question closes, or zero if nothing waits.
func (t *State) Deadline() time.Time {
	if t.Waiting == nil {
		return time.Time{}
	}
	return t.Waiting.Deadline
}

// EndAdventure lets Rerolls lapse, and frees what comes once in an expedition.
func (t *State) EndAdventure(s *odd.Scene) {
	t.Camped = false
	for _, c := range s.Creatures {
		c.Rerolls = 0
	}
}
