package site

import (
	"slices"
	"strconv"

	"oddbot/rules/odd"
)

// Feature is one thing in a place that the referee can bring out, as its kind and its number: "loot 0".
type Feature string

// Secret is a Feature with what it is. Exactly one of its pointers is set, or else Coin.
type Secret struct {
	Feature Feature
	Spent   bool
	Detail  *Detail
	Hazard  *odd.Hazard
	Foes    *odd.Group
	Loot    *odd.Item
	Exit    *Link
	Coin    odd.Coin
}

// Secrets lists what a place holds beyond what is seen at once.
func (v *Visit) Secrets(key Key) (secrets []Secret) {
	p := v.Place(key)
	add := func(kind string, i int, s Secret) {
		s.Feature = Feature(kind + " " + strconv.Itoa(i))
		s.Spent = s.Spent || slices.Contains(v.Spent[key], s.Feature)
		secrets = append(secrets, s)
	}
	for i := range p.Details {
		add("detail", i, Secret{Detail: &p.Details[i]})
	}
	for i := range p.Hazards {
		add("hazard", i, Secret{Hazard: &p.Hazards[i]})
	}
	for i := range p.Foes {
		add("foes", i, Secret{Foes: &p.Foes[i]})
	}
	for i := range p.Loot {
		add("loot", i, Secret{Loot: &p.Loot[i]})
	}
	if p.Coin > 0 {
		add("coin", 0, Secret{Coin: p.Coin})
	}
	for i, l := range slices.DeleteFunc(v.Exits(key), func(l Link) bool { return !l.Secret }) {
		add("exit", i, Secret{Exit: &l, Spent: !v.Hides(l)})
	}
	return secrets
}

// HoldsSecrets reports whether the referee knows more of a place than the players do.
func (v *Visit) HoldsSecrets(key Key) bool {
	p := v.Place(key)
	return p.Referee != "" || p.SecretTitle != "" || v.Notes[key] != "" || len(v.Secrets(key)) > 0 ||
		slices.ContainsFunc(v.Exits(key), func(l Link) bool { return l.Lock != "" || !v.tried(l) })
}

// BringOut tells a detail, opens a secret exit, brings on creatures or puts loot in the party's stash.
// A hazard needs victims, and is the caller's to spring.
func (v *Visit) BringOut(s *odd.Scene, key Key, secret Secret) error {
	switch {
	case secret.Spent:
		return odd.Refusal("That has already been brought out. /undo takes it back.")
	case secret.Detail != nil:
		s.Narrate("%s: %s", secret.Detail.Name, secret.Detail.Text)
		return nil
	case secret.Exit != nil:
		v.find(*secret.Exit)
		s.Narrate("A hidden way opens, %s.", secret.Exit.Label())
		return nil
	}
	if v.Spent == nil {
		v.Spent = map[Key][]Feature{}
	}
	v.Spent[key] = append(v.Spent[key], secret.Feature)
	switch {
	case secret.Foes != nil:
		foes, err := s.Spawn(*secret.Foes)
		s.Reveal(foes)
		return err
	case secret.Loot != nil:
		item := *secret.Loot
		if item.IsArcanum() {
			item = item.Unidentified("")
		}
		s.Narrate("Found, and put in the stash: %s.", item.Counted())
		return s.Stash.Add(item)
	}
	s.Narrate("Found, and put in the stash: %s.", secret.Coin)
	return s.Stash.Earn(secret.Coin)
}
