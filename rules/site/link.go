package site

import (
	"regexp"
	"slices"
	"strings"

	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

var secretWord = regexp.MustCompile(`(?i)^(?:an? )?secret\b[ ,:;.]*`)

// ReadWay reads an exit as people write one: "north", "a rope ladder", "north: an iron door" or "secret, down".
func ReadWay(typed string) (e Exit) {
	typed = words.OneLine(typed)
	mark := secretWord.FindString(typed)
	e.Way, e.Via = cutDirection(typed[len(mark):])
	if e.Way == "" && e.Via != "" && !strings.ContainsAny(mark, ",:;.") { // "secret door"
		e.Via = typed
	}
	e.Secret = mark != "" || secretWord.MatchString(e.Via)
	return e
}

func cutDirection(typed string) (way, via string) {
	at := strings.IndexAny(typed+":", ":,;(")
	way = Direction(typed[:at])
	if way == "" {
		return "", typed
	}
	via = strings.TrimLeft(typed[at:], ":,; ")
	if strings.HasPrefix(via, "(") && strings.HasSuffix(via, ")") {
		via = via[1 : len(via)-1]
	}
	return way, via
}

// Between is the exit that joins two places, as it is from the first.
func (v *Visit) Between(from, to Key) (l Link, found bool) {
	return v.exitFor(Move{From: Spot{Key: from}, To: to})
}

// Passage is a change to the exit between two places. What is nil stays.
type Passage struct {
	From, To Key
	Way, Via *string
	Secret   *bool
}

// Join makes an exit between two places, or changes the one that they have.
func (s *State) Join(scene *odd.Scene, v *Visit, p Passage) error {
	if p.From == p.To {
		return check.Refusal("An exit joins two different places.")
	}
	l, _ := v.Between(p.From, p.To)
	l.From, l.To = p.From, p.To
	if p.Way != nil && *p.Way != l.Way {
		l.Way = *p.Way
		l.Back = ""
	}
	replace(scene, "an exit of "+v.Place(p.From).RefereeTitle(), &l.Via, p.Via)
	if p.Secret != nil {
		l.Secret = *p.Secret
	}
	if l.Secret && slices.Contains(v.Walked, l.Ends()) {
		v.find(l)
	}
	return s.rewrite(scene, v, func(next *Site) error {
		v.join(next, l)
		return nil
	})
}

// join writes an exit in the place of any between the same two places, on whichever side had it.
func (v *Visit) join(next *Site, l Link) {
	places := next.ByKey()
	written := false
	for _, side := range []Link{l, l.Reversed()} {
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

// Beyond is where an exit leads, as the referee knows it.
func (v *Visit) Beyond(l Link) string {
	if l.Site != "" {
		return l.Site
	}
	return v.Place(l.To).RefereeTitle()
}

// Around lists up to most of the other places: those that a place has exits to, then those written nearest to it.
func (v *Visit) Around(key Key, most int) []*Place {
	all := slices.Collect(v.Places())
	here := slices.IndexFunc(all, func(p *Place) bool { return p.Key == key })
	var near []*Place
	take := func(p *Place) {
		if len(near) < most && p.Key != key && !slices.Contains(near, p) {
			near = append(near, p)
		}
	}
	for _, l := range v.Exits(key) {
		if l.Site == "" {
			take(v.Place(l.To))
		}
	}
	for _, p := range all[max(min(here-most/2, len(all)-most-1), 0):] {
		take(p)
	}
	return near
}
