package site

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Archive keeps the visits that are not in play, of which a table may have any number.
type Archive interface {
	List() []Summary
	// Fetch reads a visit, or returns nil. It stays listed, but the one at hand is what counts.
	Fetch(odd.ID) *Visit
	Drop(odd.ID)
}

// Summary is what a list of sites shows of a visit.
type Summary struct {
	ID         odd.ID `json:"id"`
	Name       string `json:"name"`
	Improvised bool   `json:"improvised,omitempty"`
	Places     int    `json:"places"`
	Seen       int    `json:"seen,omitempty"`
	Added      int    `json:"added,omitempty"` // places that the referee made up
	Dug        int    `json:"dug,omitempty"`   // exits that the referee made up
	Noted      int    `json:"noted,omitempty"` // places with the referee's notes or added description
}

// Summary sums the visit up.
func (v *Visit) Summary() Summary {
	return Summary{
		ID: v.ID, Name: v.Site.Name, Improvised: v.Improvised,
		Places: len(v.Site.Places) + len(v.Added), Seen: len(v.Seen), Added: len(v.Added), Dug: len(v.Dug), Noted: v.placesWrittenOn(),
	}
}

func (v *Visit) placesWrittenOn() int {
	keys := slices.Concat(slices.Collect(maps.Keys(v.Notes)), slices.Collect(maps.Keys(v.Described)))
	slices.Sort(keys)
	return len(slices.Compact(keys))
}

// Written reports whether the referee has written anything of their own there.
func (s Summary) Written() bool { return s.Added+s.Dug+s.Noted > 0 }

// Sites lists every site that the table remembers, by name.
func (s *State) Sites() (all []Summary) {
	if s.Archive != nil {
		all = slices.DeleteFunc(s.Archive.List(), func(filed Summary) bool { return s.Visit(filed.ID) != nil })
	}
	for _, v := range s.Visits {
		all = append(all, v.Summary())
	}
	slices.SortFunc(all, func(a, b Summary) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) })
	return all
}

// Recall brings one of the Sites to hand, or returns nil.
func (s *State) Recall(id odd.ID) *Visit {
	v := s.Visit(id)
	if v != nil || s.Archive == nil || id == "" {
		return v
	}
	v = s.Archive.Fetch(id)
	if v != nil {
		s.Visits = append(s.Visits, v)
	}
	return v
}

// Remembered finds the visit to a site by its name, and brings it to hand, or returns nil.
func (s *State) Remembered(name string) *Visit {
	name = words.Fold(name)
	for _, v := range s.Visits {
		if words.Fold(v.Site.Name) == name {
			return v
		}
	}
	for _, known := range s.Sites() {
		if words.Fold(known.Name) == name {
			return s.Recall(known.ID)
		}
	}
	return nil
}

// remember copies a site into play, in place of any earlier visit to it. One that is made up gets a name of its own.
func (s *State) remember(site *Site, improvised bool) *Visit {
	if improvised {
		site.Name = s.unusedName(site.Name)
	}
	v := &Visit{ID: odd.NewID(), Site: site, Improvised: improvised}
	old := s.Remembered(site.Name)
	if old != nil {
		s.drop(old.ID)
	}
	if old != nil && old.Site == site {
		v.Improvised = old.Improvised
		v.ByHand = old.ByHand
	}
	s.Visits = append(s.Visits, v)
	return v
}

func (s *State) unusedName(base string) string {
	used := map[string]bool{}
	for _, known := range s.Sites() {
		used[words.Fold(known.Name)] = true
	}
	name := base
	for n := 2; used[words.Fold(name)]; n++ {
		name = base + " " + strconv.Itoa(n)
	}
	return name
}

// Remove forgets one of the Sites, with all that was done and written there.
func (s *State) Remove(id odd.ID) error {
	if s.Expedition != nil && slices.ContainsFunc(s.Expedition.Spots(), func(at Spot) bool { return at.Visit == id }) {
		return check.Refuse("The party is in %s. End the expedition, or take it elsewhere, first.", s.Visit(id).Site.Name)
	}
	s.drop(id)
	return nil
}

func (s *State) drop(id odd.ID) {
	s.Visits = slices.DeleteFunc(s.Visits, func(v *Visit) bool { return v.ID == id })
	if s.Archive != nil {
		s.Archive.Drop(id)
	}
}

// TakeIdle takes out of hand, for the Archive, those visits that pass a test and that the expedition makes no mention of.
func (s *State) TakeIdle(wanted func(*Visit) bool) (idle []*Visit) {
	s.Visits = slices.DeleteFunc(s.Visits, func(v *Visit) bool {
		taken := wanted(v) && !s.Expedition.mentions(v.ID)
		if taken {
			idle = append(idle, v)
		}
		return taken
	})
	return idle
}

func (e *Expedition) mentions(visit odd.ID) bool {
	if e == nil {
		return false
	}
	if e.At.Visit == visit {
		return true
	}
	spots := slices.AppendSeq(append(e.Spots(), e.Before, e.Reached), maps.Values(e.CameFrom))
	for _, m := range e.Ready {
		spots = append(spots, m.At)
	}
	return slices.ContainsFunc(spots, func(at Spot) bool { return at.Visit == visit })
}
