package site

import (
	"errors"
	"maps"
	"slices"

	"oddbot/rules/words"

	"oddbot/rules/odd"
)

// State is the sites that a table has been to, and the expedition that it is on.
type State struct {
	Visits     []*Visit    `json:"visits,omitempty"`
	Expedition *Expedition `json:"expedition,omitempty"`
}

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

// maxVisits is how many sites a table remembers.
const maxVisits = 12

// ErrNoExpedition refuses what needs an expedition.
var ErrNoExpedition = odd.StartExpedition.Refuse("No expedition is under way.")

// Visit finds a visit by its id, or returns nil.
func (s *State) Visit(id odd.ID) *Visit {
	if i := slices.IndexFunc(s.Visits, func(v *Visit) bool { return v.ID == id }); i >= 0 {
		return s.Visits[i]
	}
	return nil
}

// Place finds the place at a spot, or returns nil.
func (s *State) Place(at Spot) *Place {
	if v := s.Visit(at.Visit); v != nil {
		return v.Place(at.Key)
	}
	return nil
}

// Remembered finds the visit to a site by its name, or returns nil.
func (s *State) Remembered(name string) *Visit {
	for _, v := range s.Visits {
		if !v.Improvised && words.Fold(v.Site.Name) == words.Fold(name) {
			return v
		}
	}
	return nil
}

// remember copies a site into play, in place of any earlier visit to it. The longest unused makes room.
func (s *State) remember(site *Site, improvised bool) *Visit {
	old := s.Remembered(site.Name)
	s.Visits = slices.DeleteFunc(s.Visits, func(v *Visit) bool { return v == old || v.Improvised && !s.occupied(v) })
	if i := slices.IndexFunc(s.Visits, func(v *Visit) bool { return !s.occupied(v) }); i >= 0 && len(s.Visits) >= maxVisits {
		s.Visits = slices.Delete(s.Visits, i, i+1)
	}
	v := &Visit{ID: odd.NewID(), Site: site, Improvised: improvised}
	s.Visits = append(s.Visits, v)
	return v
}

func (s *State) occupied(v *Visit) bool {
	return s.Expedition != nil && slices.ContainsFunc(s.Expedition.spots(), func(at Spot) bool { return at.Visit == v.ID })
}

func (e *Expedition) spots() []Spot { return append(slices.Collect(maps.Values(e.Apart)), e.At) }

// Validate checks a State that came from a file.
func (s *State) Validate() error {
	faults := []error{odd.Within("The number of sites", len(s.Visits), 0, 2*maxVisits)}
	ids := map[odd.ID]bool{"": true}
	for _, v := range s.Visits {
		if v == nil || v.Site == nil || ids[v.ID] || len(v.ID) > odd.MaxName {
			return odd.Refusal("Each visit needs its site, and an id of its own.")
		}
		ids[v.ID] = true
		faults = append(faults, odd.In(v.Site.Name, v.validate()))
	}
	if e := s.Expedition; e != nil {
		if slices.ContainsFunc(e.spots(), func(at Spot) bool { return s.Place(at) == nil }) {
			faults = append(faults, odd.Refusal("The party stands in a place that no site has."))
		}
		faults = append(faults, e.Wanderers.Validate())
		for _, m := range e.Ready {
			faults = append(faults, m.Validate(), validateFoes(m.Creatures))
		}
	}
	return errors.Join(faults...)
}
