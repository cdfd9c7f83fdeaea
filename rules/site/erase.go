package site

import (
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/odd"
)

// Removable is one thing that can be taken out of a place. With none of its pointers set, it is one of the two below.
type Removable struct {
	ID     string // tells it from the others of its place
	Secret *Secret
	Exit   *Link
	Foe    *odd.Creature // that was left there
}

// The Removables that stand for a place's picture, and for the place itself.
var (
	ItsPicture = Removable{ID: "picture"}
	WholePlace = Removable{ID: "place"}
)

// Removables lists what a place holds, and last the place itself.
func (v *Visit) Removables(key Key) (things []Removable) {
	for _, secret := range v.Secrets(key) {
		told := secret.Nested != nil && secret.Nested.Text != "" // and so listed already
		if secret.Exit == nil && !told {
			things = append(things, Removable{ID: string(secret.Feature), Secret: &secret})
		}
	}
	for _, c := range v.Left[key] {
		things = append(things, Removable{ID: string(c.ID), Foe: c})
	}
	for i, l := range v.Exits(key) {
		things = append(things, Removable{ID: string(featureOf("way", i)), Exit: &l})
	}
	if v.Place(key).Picture != "" {
		things = append(things, ItsPicture)
	}
	return append(things, WholePlace)
}

// Strike removes one of a place's Removables.
func (s *State) Strike(scene *odd.Scene, v *Visit, key Key, thing Removable) error {
	switch {
	case thing.Secret != nil:
		return s.strike(scene, v, key, *thing.Secret)
	case thing.Exit != nil:
		return s.part(scene, v, *thing.Exit)
	case thing == ItsPicture:
		return s.rewrite(scene, v, func(next *Site) error {
			next.ByKey()[key].Picture = ""
			return nil
		})
	case thing.Foe != nil:
		v.Left[key] = v.Left[key].Where(func(c *odd.Creature) bool { return c != thing.Foe })
		return nil
	}
	return s.erase(scene, v, key)
}

// part removes one exit of a place, from both its ends.
func (s *State) part(scene *odd.Scene, v *Visit, l Link) error {
	gone := func(pair [2]Key) bool { return pair == l.Ends() }
	v.Found = without(v.Found, gone)
	v.Walked = without(v.Walked, gone)
	v.ByHand.change(l.From)
	return s.rewrite(scene, v, func(next *Site) error {
		next.cut(func(other Link) bool { return gone(other.Ends()) })
		return nil
	})
}

// cut takes out the exits that pass a test.
func (s *Site) cut(gone func(Link) bool) {
	for i := range s.Places {
		p := &s.Places[i]
		p.Exits = without(p.Exits, func(e Exit) bool { return gone(Link{p.Key, e}) })
	}
}

// erase removes a place, with its exits and all that was done there.
func (s *State) erase(scene *odd.Scene, v *Visit, key Key) error {
	title := v.Place(key).RefereeTitle()
	if s.Occupied(Spot{v.ID, key}) {
		return check.Refuse("The party is at %s. Move it elsewhere first.", title)
	}
	return s.rewrite(scene, v, func(next *Site) error {
		if len(next.Places) == 1 {
			return check.Refuse("%s is the only place of %s. Edit it, or remove the whole site.", title, next.Name)
		}
		next.Places = without(next.Places, func(p Place) bool { return p.Key == key })
		next.cut(func(l Link) bool { return l.To == key && l.Site == "" })
		return nil
	})
}

func (s *State) strike(scene *odd.Scene, v *Visit, key Key, secret Secret) error {
	f := secret.Feature
	_, i := f.split()
	spent := spentAfterStrike(v.Spent[key], f)
	err := s.rewrite(scene, v, func(next *Site) error {
		p := next.ByKey()[key]
		switch {
		case secret.Hazard != nil:
			p.Hazards = slices.Concat(p.Hazards[:i], p.Hazards[i+1:])
		case secret.Foes != nil:
			p.Foes = slices.Concat(p.Foes[:i], p.Foes[i+1:])
		case secret.Loot != nil:
			p.Loot = slices.Concat(p.Loot[:i], p.Loot[i+1:])
		case secret.Coin > 0:
			p.Coin = 0
		default:
			p.Details = slices.Concat(p.Details[:i], p.Details[i+1:])
		}
		v.ByHand.change(key)
		return nil
	})
	if err == nil && len(v.Spent[key]) > 0 {
		v.Spent[key] = spent
	}
	return err
}

// spentAfterStrike counts by position, since two things of one name can't be told apart by it.
func spentAfterStrike(spent []Feature, struck Feature) (still []Feature) {
	struckKind, gap := struck.split()
	for _, f := range spent {
		kind, i := f.split()
		switch {
		case listOf(kind) != listOf(struckKind) || i < gap:
			still = append(still, f)
		case i > gap:
			still = append(still, featureOf(kind, i-1))
		}
	}
	return still
}

// listOf is the list of a place that a kind of Feature counts in.
func listOf(kind string) string {
	if slices.Contains([]string{"hazard", "foes", "loot", "coin", "exit", wholePlace}, kind) {
		return kind
	}
	return "detail"
}
