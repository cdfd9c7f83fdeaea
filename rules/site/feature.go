package site

import (
	"slices"
	"strconv"

	"oddbot/rules/arcana"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Feature is one thing in a place that the referee can bring out, as its kind and its number: "loot 0".
type Feature string

// Secret is a Feature with what it is. Exactly one of its pointers is set, or else Coin.
type Secret struct {
	Feature Feature
	Spent   bool
	Absent  bool // creatures whose chance did not come up
	Detail  *Detail
	Nested  *Detail // with one line of its Secret
	Hazard  *odd.Hazard
	Foes    *odd.Group
	Loot    *odd.Item
	Exit    *Link
	Coin    money.Coin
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
		d := &p.Details[i]
		if d.Text != "" {
			add("detail", i, Secret{Detail: d})
		}
		for j, line := range paragraphsOf(d.Secret) {
			add("secret "+strconv.Itoa(j)+" of detail", i, Secret{Nested: &Detail{Name: d.Name, Secret: line}})
		}
	}
	for i := range p.Hazards {
		add("hazard", i, Secret{Hazard: &p.Hazards[i]})
	}
	for i := range p.Foes {
		add("foes", i, Secret{Foes: &p.Foes[i], Absent: slices.Contains(v.Vacant, key)})
	}
	for i := range p.Loot {
		add("loot", i, Secret{Loot: &p.Loot[i]})
	}
	if p.Coin > 0 {
		add("coin", 0, Secret{Coin: p.Coin})
	}
	for i, l := range v.secretExits(key) {
		add("exit", i, Secret{Exit: &l, Spent: !v.Hides(l)})
	}
	return secrets
}

func (v *Visit) secretExits(key Key) []Link {
	return slices.DeleteFunc(v.Exits(key), func(l Link) bool { return !l.Secret })
}

// AllTreasure is the Feature that stands for all the loot and coin that a place still holds.
const AllTreasure Feature = "all treasure"

// Treasure lists that loot and coin.
func (v *Visit) Treasure(key Key) []Secret {
	return slices.DeleteFunc(v.Secrets(key), func(s Secret) bool { return s.Spent || s.Loot == nil && s.Coin == 0 })
}

// Secret finds one Feature of a place.
func (v *Visit) Secret(key Key, f Feature) (secret Secret, found bool) {
	for _, s := range v.Secrets(key) {
		if s.Feature == f {
			return s, true
		}
	}
	return secret, false
}

// HoldsSecrets reports whether the referee knows more of a place than the players do.
func (v *Visit) HoldsSecrets(key Key) bool {
	p := v.Place(key)
	return p.Referee != "" || p.SecretTitle != "" || v.Notes[key] != "" || len(v.Secrets(key)) > 0 ||
		slices.ContainsFunc(v.Exits(key), func(l Link) bool { return l.Lock != "" || !v.tried(l) })
}

// BringOut tells a detail, opens a secret exit, brings on creatures or puts loot in the party's stash.
// A hazard needs victims, and is the caller's to spring.
func (v *Visit) BringOut(s *odd.Scene, key Key, secret Secret) (foes odd.Creatures, err error) {
	switch {
	case secret.Spent:
		return nil, odd.TakeBack.Refuse("That has already been brought out.")
	case secret.Detail != nil:
		s.Tell(odd.ReadOut{Label: secret.Detail.Name, Text: secret.Detail.Text})
		return nil, nil
	case secret.Nested != nil:
		s.Tell(odd.ReadOut{Label: secret.Nested.Name, Text: secret.Nested.Secret})
		return nil, nil
	case secret.Exit != nil:
		v.find(*secret.Exit)
		s.Narrate("There is a hidden way here (%s).", secret.Exit.Label())
		return nil, nil
	case secret.Foes == nil:
		return nil, v.HandOver(s, key, secret)
	}
	if secret.Absent {
		if err := s.Forbid(odd.NoRemedy, "They are here only %s, and the roll was against it.", v.Place(key).FoesChance); err != nil {
			return nil, err
		}
	}
	v.spend(key, secret)
	foes, err = s.Spawn(*secret.Foes)
	s.Reveal(foes)
	return foes, err
}

// HandOver puts loot and coin in the party's stash.
func (v *Visit) HandOver(s *odd.Scene, key Key, treasure ...Secret) error {
	var found odd.Bag
	var names []string
	for _, secret := range treasure {
		v.spend(key, secret)
		if secret.Loot == nil {
			found.Coin += secret.Coin
			names = append(names, secret.Coin.String())
			continue
		}
		item := *secret.Loot
		if item.IsArcanum() {
			item = arcana.Disguise(s, item, "")
		}
		found.Items = append(found.Items, item)
		names = append(names, item.Counted())
	}
	s.Narrate("Found, and put in the stash: %s.", words.List(names, "and"))
	return s.Stow(found)
}

func (v *Visit) spend(key Key, secret Secret) {
	if v.Spent == nil {
		v.Spent = map[Key][]Feature{}
	}
	v.Spent[key] = append(v.Spent[key], secret.Feature)
}
