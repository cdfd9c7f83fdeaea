package site

import (
	"slices"

	"oddbot/rules/odd"
)

// Erase removes a place, with its exits and all that was done there.
func (s *State) Erase(scene *odd.Scene, v *Visit, key Key) error {
	title := v.Place(key).RefereeTitle()
	if s.Occupied(Spot{v.ID, key}) {
		return odd.Refuse("The party is at %s. Move it elsewhere first.", title)
	}
	return s.rewrite(scene, v, func(next *Site) error {
		if len(next.Places) == 1 {
			return odd.Refuse("%s is the only place of %s. Edit it, or remove the whole site.", title, next.Name)
		}
		next.Places = without(next.Places, func(p Place) bool { return p.Key == key })
		next.cut(func(l Link) bool { return l.To == key && l.Site == "" })
		return nil
	})
}

// Strike removes one of a place's details, hazards, creatures or treasures.
func (s *State) Strike(scene *odd.Scene, v *Visit, key Key, f Feature) error {
	secret, found := v.Secret(key, f)
	if !found || secret.Exit != nil {
		return odd.Refusal("That place holds no such thing.")
	}
	_, i := f.split()
	spent := spentAfterStrike(v.Spent[key], f)
	err := s.rewrite(scene, v, func(next *Site) error {
		p := next.byKey()[key]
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
	if slices.Contains([]string{"hazard", "foes", "loot", "coin", "exit"}, kind) {
		return kind
	}
	return "detail"
}
