package site

import (
	"maps"
	"slices"

	"oddbot/rules/odd"
)

// route is a way from one place to another, by any number of exits.
type route struct {
	span    odd.Minutes
	through []*Place // those between its ends
}

// stepTime is how long one exit takes, into a place of this visit.
func (v *Visit) stepTime(from, to *Place) odd.Minutes {
	if v.IsHex(to) && !from.Indoors {
		return odd.Hour
	}
	return odd.Turn
}

// route is the one with the fewest exits between two places. It takes a secret exit only if there is no other way, and
// is the fallback if there is none at all.
func (v *Visit) route(from, to Key, fallback route) route {
	for _, secretToo := range []bool{false, true} {
		cameFrom := v.spread(from, secretToo)
		if _, reached := cameFrom[to]; !reached || to == from {
			continue
		}
		var r route
		for at := v.Place(to); at.Key != from; {
			before := v.Place(cameFrom[at.Key])
			r.span += v.stepTime(before, at)
			r.through = append(r.through, before)
			at = before
		}
		r.through = r.through[:len(r.through)-1]
		return r
	}
	return fallback
}

// spread walks outwards from a place, and gives for each that it reaches the one before it.
func (v *Visit) spread(from Key, secretToo bool) map[Key]Key {
	neighbours := map[Key][]Key{}
	for start, e := range v.Links() {
		l := Link{start, *e}
		if l.Site == "" && (secretToo || !v.Hides(l)) {
			neighbours[l.From] = append(neighbours[l.From], l.To)
			neighbours[l.To] = append(neighbours[l.To], l.From)
		}
	}
	cameFrom := map[Key]Key{from: from}
	for queue := []Key{from}; len(queue) > 0; queue = queue[1:] {
		for _, next := range neighbours[queue[0]] {
			if _, reached := cameFrom[next]; !reached {
				cameFrom[next] = queue[0]
				queue = append(queue, next)
			}
		}
	}
	return cameFrom
}

// leaveTrail remembers where each of those who move has come from.
func (e *Expedition) leaveTrail(w *odd.World, movers odd.Creatures, from, to Spot) {
	e.Before = from
	e.Reached = to
	if e.CameFrom == nil {
		e.CameFrom = map[odd.ID]Spot{}
	}
	for _, c := range movers {
		e.CameFrom[c.ID] = e.SpotOf(c)
	}
	party := w.Party()
	maps.DeleteFunc(e.CameFrom, func(id odd.ID, _ Spot) bool { return party.Find(id) == nil })
}

// Back is the move by which some of the party retrace their last one. With nobody named, it is that of the last to arrive.
func (s *State) Back(w *odd.World, from Spot, who odd.Creatures) (m Move, found bool) {
	e := s.Expedition
	var trails []Spot
	for _, c := range who {
		trails = append(trails, e.CameFrom[c.ID])
	}
	if e.Reached == from {
		trails = append(trails, e.Before)
	}
	for _, c := range e.Standing(w, from) {
		trails = append(trails, e.CameFrom[c.ID])
	}
	i := slices.IndexFunc(trails, func(before Spot) bool { return before != from && s.Place(before) != nil })
	if i < 0 {
		return m, false
	}
	before := trails[i]
	if before.Visit == from.Visit {
		return Move{From: from, Who: who, To: before.Key}, true
	}
	for _, way := range s.Visit(from.Visit).Ways(from.Key) {
		if way.link.Site != "" && s.Remembered(way.link.Site) == s.Visit(before.Visit) {
			return Move{From: from, Who: who, Way: &way}, true
		}
	}
	return m, false
}
