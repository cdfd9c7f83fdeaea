package site

import (
	"slices"
	"strings"

	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// ReadWay reads an exit as people write one: "north", "a rope ladder" or "north: an iron door".
func ReadWay(typed string) Exit {
	typed = words.OneLine(typed)
	if Direction(typed) != "" {
		return Exit{Way: Direction(typed)}
	}
	if at := strings.IndexAny(typed, ":,;("); at > 0 && Direction(typed[:at]) != "" {
		via := strings.TrimSpace(typed[at+1:])
		if typed[at] == '(' {
			via = strings.TrimSuffix(via, ")")
		}
		return Exit{Way: Direction(typed[:at]), Via: via}
	}
	return Exit{Via: typed}
}

// Between is the exit that joins two places, as it is from the first.
func (v *Visit) Between(from, to Key) (l Link, found bool) {
	return v.exitFor(Move{From: Spot{Key: from}, To: to})
}

// Passage is a change to the exit between two places. What is nil stays.
type Passage struct {
	From, To Key
	Way      *Exit // its Way and its Via; one that is empty stays
	Secret   *bool
}

// Join makes an exit between two places, or changes the one that they have.
func (s *State) Join(scene *odd.Scene, v *Visit, p Passage) error {
	if p.From == p.To {
		return odd.Refusal("An exit joins two different places.")
	}
	l, _ := v.Between(p.From, p.To)
	l.From, l.To = p.From, p.To
	if p.Way != nil && p.Way.Way != "" && p.Way.Way != l.Way {
		l.Way = p.Way.Way
		l.Back = ""
	}
	if p.Way != nil && p.Way.Via != "" {
		replace(scene, "an exit of "+v.Place(p.From).RefereeTitle(), &l.Via, &p.Way.Via)
	}
	if p.Secret != nil {
		l.Secret = *p.Secret
	}
	if l.Secret && slices.Contains(v.Walked, l.ends()) {
		v.find(l)
	}
	return s.rewrite(scene, v, func(next *Site) error {
		v.join(next, l)
		return nil
	})
}

// join writes an exit in the place of any between the same two places, on whichever side had it.
func (v *Visit) join(next *Site, l Link) {
	places := next.byKey()
	written := false
	for _, side := range []Link{l, l.reversed()} {
		p := places[side.From]
		if i := slices.IndexFunc(p.Exits, func(e Exit) bool { return e.To == side.To && e.Site == "" }); i >= 0 {
			p.Exits = slices.Clone(p.Exits)
			if side.Back == opposite(side.Way) {
				side.Back = ""
			}
			p.Exits[i] = side.Exit
			v.ByHand.change(p.Key)
			written = true
		}
	}
	if !written {
		places[l.From].Exits = with(places[l.From].Exits, l.Exit)
		v.ByHand.change(l.From)
	}
}

// Part removes one exit of a place, from both its ends.
func (s *State) Part(scene *odd.Scene, v *Visit, l Link) error {
	gone := func(pair [2]Key) bool { return pair == l.ends() }
	v.Found = without(v.Found, gone)
	v.Walked = without(v.Walked, gone)
	v.ByHand.change(l.From)
	return s.rewrite(scene, v, func(next *Site) error {
		next.cut(func(other Link) bool { return gone(other.ends()) })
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

// Beyond is where an exit leads, as the referee knows it.
func (v *Visit) Beyond(l Link) string {
	if l.Site != "" {
		return l.Site
	}
	return v.Place(l.To).RefereeTitle()
}
