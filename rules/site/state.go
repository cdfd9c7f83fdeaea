package site

import (
	"errors"
	"maps"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/odd"
)

// State is the sites that a table has been to, and the expedition that it is on.
type State struct {
	Visits     []*Visit    `json:"visits,omitempty"` // those at hand, which includes all that are in play
	Expedition *Expedition `json:"expedition,omitempty"`
	// Desk is the visit that the referee is writing in, until the party next arrives somewhere.
	Desk odd.ID `json:"desk,omitempty"`
	// Archive has the rest. Without one, all stay at hand.
	Archive Archive `json:"-"`
	// Dealt names the material of the table's generated sites, oldest first, so that the next is unlike them.
	Dealt []string `json:"dealt,omitempty"`
}

// MaxDealt is more than there is material to deal.
const MaxDealt = 500

// Expedition is one trip, from setting out until the referee ends it.
type Expedition struct {
	Began odd.Minutes `json:"began,omitempty"`
	At    Spot        `json:"at"`
	// Before and Reached are where the last move began and ended.
	Before  Spot `json:"before,omitzero"`
	Reached Spot `json:"reached,omitzero"`
	// CameFrom is where each of the party was before their own last move.
	CameFrom map[odd.ID]Spot `json:"came_from,omitempty"`
	// Apart has those who are not with the main party, friend or foe.
	Apart map[odd.ID]Spot `json:"apart,omitempty"`
	// Wanderers is the referee's own list, which takes the place of the site's.
	Wanderers Wanderers `json:"wanderers"`
	Ready     []Meeting `json:"ready,omitempty"`
	// Checks counts wandering checks, so that one which finds nothing changes the Game as one which finds something does.
	Checks int `json:"checks,omitempty"`
}

// Spot is a place of a visited site.
type Spot struct {
	Visit odd.ID `json:"visit"`
	Key   Key    `json:"key"`
}

// ErrNoExpedition refuses what needs an expedition.
var ErrNoExpedition = odd.StartExpedition.Refuse("No expedition is under way.")

// Visit finds a visit by its id, or returns nil.
func (s *State) Visit(id odd.ID) *Visit {
	i := slices.IndexFunc(s.Visits, func(v *Visit) bool { return v.ID == id })
	if i >= 0 {
		return s.Visits[i]
	}
	return nil
}

// Place finds the place at a spot, or returns nil.
func (s *State) Place(at Spot) *Place {
	v := s.Visit(at.Visit)
	if v != nil {
		return v.Place(at.Key)
	}
	return nil
}

// Spots lists wherever anyone stands, some places perhaps twice.
func (e *Expedition) Spots() []Spot { return append(slices.Collect(maps.Values(e.Apart)), e.At) }

// Validate checks a State that came from a file.
func (s *State) Validate() error {
	faults := []error{check.Within("The number of things dealt", len(s.Dealt), 0, MaxDealt), check.Text(s.Dealt...)}
	ids := map[odd.ID]bool{"": true}
	for _, v := range s.Visits {
		if v == nil || v.Site == nil || ids[v.ID] || len(v.ID) > check.MaxName || VisitOf(v.ID) != v.ID {
			return check.Refusal("Each visit needs its site, and an id of its own.")
		}
		ids[v.ID] = true
		faults = append(faults, check.In(v.Site.Name, v.validate()))
	}
	e := s.Expedition
	if e != nil {
		if slices.ContainsFunc(e.Spots(), func(at Spot) bool { return s.Place(at) == nil }) {
			faults = append(faults, check.Refusal("The party stands in a place that no site has."))
		}
		faults = append(faults, e.Wanderers.Validate())
		for _, m := range e.Ready {
			faults = append(faults, m.Validate(), validateFoes(m.Creatures))
		}
	}
	return errors.Join(faults...)
}
