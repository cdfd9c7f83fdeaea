package site

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"oddbot/rules/odd"
)

// Renumbering gives the key that each place has in a new edition. A place that is not in it is gone.
type Renumbering map[Key]Key

func (v *Visit) renumber(keys Renumbering) {
	v.Left = renumbered(v.Left, keys)
	v.Notes = renumbered(v.Notes, keys)
	v.Described = renumbered(v.Described, keys)
	v.Spent = renumbered(v.Spent, keys)
	v.Vacant = keys.list(v.Vacant)
	v.Seen = keys.list(v.Seen)
	v.ByHand.Own = keys.list(v.ByHand.Own)
	v.ByHand.Changed = keys.list(v.ByHand.Changed)
	v.Found = keys.links(v.Found)
	v.Walked = keys.links(v.Walked)
}

func renumbered[T any](old map[Key]T, keys Renumbering) map[Key]T {
	now := map[Key]T{}
	for key, value := range old {
		if keys[key] != "" {
			now[keys[key]] = value
		}
	}
	return now
}

func (keys Renumbering) list(old []Key) (now []Key) {
	for _, key := range old {
		if keys[key] != "" {
			now = append(now, keys[key])
		}
	}
	return now
}

func (keys Renumbering) links(old [][2]Key) (now [][2]Key) {
	for _, link := range old {
		from, to := keys[link[0]], keys[link[1]]
		switch {
		case from != "" && strings.HasPrefix(string(link[1]), "\n"): // to another site
			now = append(now, [2]Key{from, link[1]})
		case from != "" && to != "":
			now = append(now, ends(from, to))
		}
	}
	return now
}

// renumber takes the main party's place for any that is gone.
func (e *Expedition) renumber(visit odd.ID, keys Renumbering) {
	if e.At.Visit == visit {
		e.At.Key = keys[e.At.Key]
	}
	moved := func(at Spot) Spot {
		if at.Visit != visit {
			return at
		} else if keys[at.Key] == "" {
			return e.At
		}
		return Spot{visit, keys[at.Key]}
	}
	e.Before = moved(e.Before)
	e.Reached = moved(e.Reached)
	for _, spots := range []map[odd.ID]Spot{e.CameFrom, e.Apart} {
		for id, at := range maps.Clone(spots) {
			spots[id] = moved(at)
		}
	}
	for i := range e.Ready {
		e.Ready[i].At = moved(e.Ready[i].At)
	}
}

// stillSpent finds again, in a corrected place, what had been brought out: by its name, or else where it stood.
func stillSpent(spent []Feature, before, after *Place) (still []Feature) {
	for _, f := range spent {
		kind, i := f.split()
		was, now := before.names(kind), after.names(kind)
		if i >= len(was) {
			still = append(still, f)
		} else if j := sameThing(was, now, i); j >= 0 {
			still = append(still, featureOf(kind, j))
		}
	}
	return still
}

// sameThing is where the ith of one list of names is in another, or -1.
func sameThing(was, now []string, i int) int {
	twins := 0
	for _, earlier := range was[:i] {
		if earlier == was[i] {
			twins++
		}
	}
	for j, name := range now {
		if name == was[i] && twins == 0 {
			return j
		} else if name == was[i] {
			twins--
		}
	}
	if i < len(now) && !slices.Contains(was, now[i]) { // its name was corrected
		return i
	}
	return -1
}

func featureOf(kind string, i int) Feature { return Feature(kind + " " + strconv.Itoa(i)) }

func (f Feature) split() (kind string, i int) {
	kind, number, _ := strings.Cut(string(f), " ")
	i, _ = strconv.Atoi(number)
	return kind, max(i, 0)
}

// names lists a place's things of one kind of Feature.
func (p *Place) names(kind string) []string {
	switch kind {
	case "hazard":
		return namesOf(p.Hazards, func(h odd.Hazard) string { return h.Name })
	case "foes":
		return namesOf(p.Foes, func(g odd.Group) string { return g.Name })
	case "loot":
		return namesOf(p.Loot, func(i odd.Item) string { return i.Name })
	case "coin", "exit", wholePlace:
		return nil
	}
	return namesOf(p.Details, func(d Detail) string { return d.Name })
}

func namesOf[T any](things []T, name func(T) string) (names []string) {
	for _, thing := range things {
		names = append(names, name(thing))
	}
	return names
}
