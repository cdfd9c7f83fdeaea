package site

import (
	"cmp"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/duration"
	"oddbot/rules/odd"
)

// Move is some of the party going from one place to another.
type Move struct {
	From Spot
	Who  odd.Creatures // nil for everyone there
	// The destination is a Way, or a place of the same site, or with neither a new place that has this Title.
	Way   *Way
	To    Key
	Title string
	// Direction is that of the exit that the move makes, where there was none.
	Direction string
	Seen      string // what the referee adds to the look of the place
	Pursued   bool   // the foes who are there come too
}

const maxDug = 4 * MaxPlaces

// Move takes the time that the route takes, shows the place and makes its wandering check.
// open copies a site that an exit leads to.
func (s *State) Move(scene *odd.Scene, m Move, open func(name string) (*Site, bool)) error {
	e, v := s.Expedition, s.Visit(m.From.Visit)
	link, linked, err := v.linkFor(m)
	if err != nil {
		return err
	}
	to := Spot{v.ID, link.To}
	if link.Site != "" {
		beyond, err := s.cross(link.Site, open)
		if err != nil {
			return err
		}
		to = Spot{beyond.ID, cmp.Or(beyond.Place(link.To), &beyond.Site.Places[0]).Key}
	} else if to == m.From && len(e.those(m.Who, to)) == len(m.Who) {
		return check.Refuse("They are already at %s.", v.Place(to.Key).Title)
	}
	there := s.Visit(to.Visit)
	if err := there.describe(to.Key, m.Seen); err != nil {
		return err
	}
	route := route{span: there.stepTime(v.Place(m.From.Key), there.Place(to.Key))}
	if linked {
		v.walk(link)
	} else {
		route = v.route(m.From.Key, to.Key, route)
	}

	waiting := e.those(scene.Foes().Where((*odd.Creature).Stands), to)
	names := s.depart(scene, m, to)
	s.introduce(scene, there)
	duration.Pass(scene, route.span)
	s.arrive(scene, to, names, true)
	for _, passed := range route.through {
		if v.IsHex(passed) && v.HasSeen(passed.Key) {
			s.Check(scene, to)
		}
	}
	if len(waiting) > 0 {
		scene.Tell(StillHere{Names: waiting.Names()})
	}
	return nil
}

// depart puts those who go in their new place, and returns their names unless they are the whole party.
func (s *State) depart(scene *odd.Scene, m Move, to Spot) (names []string) {
	e := s.Expedition
	movers := e.setOff(scene, m)
	if len(movers) < len(scene.Party()) {
		names = movers.Names()
	}
	if m.Pursued {
		pursuers := e.those(scene.Foes().Able(), m.From)
		captives := scene.Party().Where(func(c *odd.Creature) bool { return c.HoldBy(pursuers) != "" })
		movers = slices.Concat(movers, pursuers, captives)
	}
	duration.Moved(scene, movers)
	e.leaveTrail(scene.World, movers, m.From, to)
	e.relocate(scene.World, movers, m.From, to)
	s.leaveFoes(scene, scene.Creatures.Where(func(c *odd.Creature) bool {
		at := e.SpotOf(c)
		return c.IsFoe() && at != e.At && len(e.Standing(scene.World, at)) == 0
	}))
	return names
}

// linkFor is the exit that a move takes. linked is false if the move goes further than one exit does.
func (v *Visit) linkFor(m Move) (link Link, linked bool, err error) {
	if m.Way == nil && m.To == "" {
		m.To, err = v.Name(m.Title)
		if err != nil {
			return link, false, err
		}
	}
	link, linked = v.exitFor(m)
	if linked && m.Direction != "" && bearing(link.Way) != bearing(m.Direction) {
		return link, false, check.Refuse("There is already a way there (%s), so it can’t be given a direction. Leave that out.", link.Label())
	} else if linked {
		return link, true, nil
	}
	link = Link{m.From.Key, Exit{To: m.To, Way: m.Direction}}
	// A move follows the ways that there are, unless the site's are only partly written or the referee gives a new one.
	madeUp := slices.ContainsFunc(v.Added, func(p Place) bool { return p.Key == m.To })
	if m.To == m.From.Key || m.Direction == "" && (v.HasSeen(m.To) || !madeUp && v.Site.isJoined()) {
		return link, false, nil
	} else if len(v.Dug) >= maxDug {
		return link, false, check.Refuse("A site holds up to %d exits made in play.", maxDug)
	}
	v.Dug = append(v.Dug, link)
	return link, true, nil
}

// isJoined reports whether its written exits, secret or not, lead from the first place to every other.
func (s *Site) isJoined() bool {
	beside := map[Key][]Key{}
	for _, p := range s.Places {
		for _, e := range p.Exits {
			if e.Site == "" {
				beside[p.Key] = append(beside[p.Key], e.To)
				beside[e.To] = append(beside[e.To], p.Key)
			}
		}
	}
	reached := map[Key]bool{}
	for next := []Key{s.Places[0].Key}; len(next) > 0; next = next[1:] {
		if !reached[next[0]] {
			reached[next[0]] = true
			next = append(next, beside[next[0]]...)
		}
	}
	return len(reached) == len(s.Places)
}

func (v *Visit) exitFor(m Move) (link Link, found bool) {
	if m.Way != nil {
		return m.Way.link, true
	}
	for _, l := range v.Exits(m.From.Key) {
		if l.To == m.To && l.Site == "" {
			return l, true
		}
	}
	return link, false
}

func (v *Visit) walk(l Link) {
	v.find(l)
	if !slices.Contains(v.Walked, l.Ends()) {
		v.Walked = append(v.Walked, l.Ends())
	}
}

func (s *State) cross(name string, open func(string) (*Site, bool)) (*Visit, error) {
	v := s.Remembered(name)
	if v != nil {
		return v, nil
	}
	site, found := open(name)
	if !found {
		return nil, odd.AddPack.Refuse("That way leads to a site that this table does not have.")
	}
	return s.remember(site, false), nil
}
