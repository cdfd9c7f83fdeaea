package site

import (
	"encoding/json"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"oddbot/rules/odd"
)

const editionMark = "/"

// CopyID names the visit's present copy of its site.
func (v *Visit) CopyID() odd.ID {
	if v.Edition == "" {
		return v.ID
	}
	return v.ID + editionMark + v.Edition
}

// VisitOf is the visit that a CopyID belongs to.
func VisitOf(copyID odd.ID) odd.ID {
	visit, _, _ := strings.Cut(string(copyID), editionMark)
	return odd.ID(visit)
}

// Handwork is what the referee has written in a site at the table, which no file has.
type Handwork struct {
	Any     bool  `json:"any,omitempty"`
	Heading bool  `json:"heading,omitempty"` // its introduction, notes or encounters
	Own     []Key `json:"own,omitempty"`     // places added
	Changed []Key `json:"changed,omitempty"` // places added or corrected
}

// Whole is a copy of the site with the places and exits that were made up in play.
// Its places can be replaced, but the lists within them are shared.
func (v *Visit) Whole() *Site {
	whole := *v.Site
	whole.Places = slices.Concat(v.Site.Places, v.Added)
	places := whole.ByKey()
	for _, l := range v.Dug {
		if len(places[l.From].Exits) >= MaxFeatures {
			l = l.Reversed()
		}
		places[l.From].Exits = with(places[l.From].Exits, l.Exit)
	}
	return &whole
}

// ByKey indexes the places.
func (s *Site) ByKey() map[Key]*Place {
	places := make(map[Key]*Place, len(s.Places))
	for i := range s.Places {
		places[s.Places[i].Key] = &s.Places[i]
	}
	return places
}

// FreeKey is the number after the highest that a place has.
func (s *Site) FreeKey() Key {
	var highest int64
	for _, p := range s.Places {
		n, err := strconv.ParseInt(string(p.Key), 10, 32)
		if err == nil {
			highest = max(highest, n)
		}
	}
	places := s.ByKey()
	for places[Key(strconv.FormatInt(highest+1, 10))] != nil {
		highest++
	}
	return Key(strconv.FormatInt(highest+1, 10))
}

// with and without leave a shared list as it was.
func with[T any](list []T, more ...T) []T { return slices.Concat(list, more) }

func without[T any](list []T, gone func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), gone)
}

// rewrite changes the visit's site by hand, and leaves it on the Desk.
func (s *State) rewrite(scene *odd.Scene, v *Visit, change func(next *Site) error) error {
	next := v.Whole()
	if err := change(next); err != nil {
		return err
	}
	v.ByHand.Any = true
	for _, p := range v.Added {
		v.ByHand.add(p.Key)
	}
	for _, l := range v.Dug {
		v.ByHand.change(l.From)
	}
	same := map[Key]Key{}
	for _, p := range next.Places {
		same[p.Key] = p.Key
	}
	s.takeUp(v)
	return s.Revise(scene, v, next, same)
}

func (h *Handwork) add(key Key) {
	h.Own = append(h.Own, key)
	h.change(key)
}

func (h *Handwork) change(key Key) {
	if !slices.Contains(h.Changed, key) {
		h.Changed = append(h.Changed, key)
	}
}

// Revise gives a visit a new edition of its site, and carries over all that was done there.
func (s *State) Revise(scene *odd.Scene, v *Visit, next *Site, keys Renumbering) error {
	if err := next.Validate(); err != nil {
		return err
	}
	before := v.Whole().ByKey()
	after := next.ByKey()
	for key, spent := range v.Spent {
		if before[key] != nil && after[keys[key]] != nil {
			v.Spent[key] = stillSpent(spent, before[key], after[keys[key]])
		}
	}
	v.Site = next
	v.Edition = odd.NewID()
	v.Added = nil
	v.Dug = nil
	v.renumber(keys)
	e := s.Expedition
	if e == nil {
		return nil
	}
	e.renumber(v.ID, keys)
	for old, key := range keys {
		at := Spot{v.ID, key}
		if (at == e.At || at == e.Reached) && before[old] != nil && scene.Where == before[old].Title {
			scene.Where = after[key].Title
		}
	}
	return nil
}

// Occupied reports whether anyone of the expedition is at a place.
func (s *State) Occupied(at Spot) bool {
	return s.Expedition != nil && slices.Contains(s.Expedition.Spots(), at)
}

// Stamp changes whenever a place is corrected, so that a control can tell that it was made for an older one.
func (v *Visit) Stamp(key Key) string {
	secrets, _ := json.Marshal([]any{v.Place(key), v.secretExits(key)}) // plain data, which cannot fail
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE(secrets)), 36)
}

// AsPack is the site as a file can hold it: whole, and without the triggers for things that have been removed.
func (v *Visit) AsPack() Site {
	whole := v.Whole()
	for i := range whole.Places {
		p := &whole.Places[i]
		if whole.ValidateTriggers(p) != nil {
			whole.mendTriggers(p)
		}
	}
	return *whole
}

func (s *Site) mendTriggers(p *Place) {
	cues := s.cuesAt(p)
	p.Details = slices.Clone(p.Details)
	for i := range p.Details {
		t := &p.Details[i].Trigger
		for _, list := range []*[]Cue{&t.Finds, &t.Warns, &t.Brings, &t.Guards} {
			*list = without(*list, func(cue Cue) bool { return !slices.ContainsFunc(cues, cue.Is) })
		}
	}
	p.Exits = slices.Clone(p.Exits)
	for i, e := range p.Exits {
		if !slices.ContainsFunc(s.Places, func(other Place) bool { return other.DetailCalled(e.Clue) >= 0 }) {
			p.Exits[i].Clue = ""
		}
	}
}

// MadeUp reports whether a place was added at the table.
func (v *Visit) MadeUp(key Key) bool {
	return slices.Contains(v.ByHand.Own, key) || slices.ContainsFunc(v.Added, func(p Place) bool { return p.Key == key })
}
