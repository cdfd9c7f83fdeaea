package site

import (
	"cmp"
	"slices"

	"oddbot/rules/odd"
)

// Arrived is what players see on coming to a place.
type Arrived struct {
	odd.Public
	Who   []string // empty for the whole party
	Title string
	Seen  string // empty on a return
	Exits []Way
	Time  odd.Minutes
}

// Start sets out for a site, or with nil for one that the referee will make up on the way.
// An expedition that is under way goes on there. A site that has been visited is as the party left it,
// unless it is to be fresh.
func (s *State) Start(scene *odd.Scene, site *Site, fresh bool, own Wanderers) {
	began := scene.Time
	if s.Afield() {
		began = s.Expedition.Began
	} else {
		scene.Narrate("The expedition begins.")
	}
	s.End(scene)
	var v *Visit
	if site == nil {
		v = s.remember(&Site{Name: "Parts unknown", Places: []Place{{Key: "0", Title: "The way in"}}}, true)
	} else if v = s.Remembered(site.Name); v == nil || fresh {
		v = s.remember(site, false)
	}
	s.Expedition = &Expedition{Began: began, At: Spot{v.ID, v.Site.Places[0].Key}, Wanderers: own}
	s.introduce(scene, v)
	s.arrive(scene, s.Expedition.At, nil, false)
}

// Afield reports whether an expedition is waiting to be ended. A stay in town needs no ending.
func (s *State) Afield() bool {
	return s.Expedition != nil && s.Visit(s.Expedition.At.Visit).Site.Layout != Town
}

func (s *State) introduce(scene *odd.Scene, v *Visit) {
	if len(v.Seen) > 0 {
		return
	}
	if v.Site.Intro != "" {
		scene.Narrate("%s", v.Site.Intro)
	}
	if v.Site.Referee != "" {
		scene.Whisper(odd.Aside{Fact: odd.Told{Text: v.Site.Referee}})
	}
}

// End brings the party home.
func (s *State) End(scene *odd.Scene) {
	if s.Expedition != nil {
		s.leaveFoes(scene, func(Spot) bool { return true })
	}
	for _, v := range s.Visits {
		v.clearFallen()
	}
	s.Expedition = nil
	scene.Where = ""
}

// Move is some of the party going from one place to another.
type Move struct {
	From Spot
	Who  odd.Creatures // nil for everyone there
	// The destination is a Way, or else a place of the same site.
	Way *Way
	To  Key
	// Direction is that of the exit that the move makes, where there was none and one of the places was made up.
	Direction string
	Pursued   bool // the foes who are there come too
}

const maxDug = 4 * MaxPlaces

// Move takes the time that the way takes, shows the place and makes its wandering check. It returns where it ended.
// open copies a site that an exit leads to.
func (s *State) Move(scene *odd.Scene, m Move, open func(name string) (*Site, bool)) (Spot, error) {
	e, v := s.Expedition, s.Visit(m.From.Visit)
	link, linked := v.linkFor(m)
	to := Spot{v.ID, link.To}
	if link.Site != "" {
		beyond, err := s.cross(link.Site, open)
		if err != nil {
			return to, err
		}
		to = Spot{beyond.ID, cmp.Or(beyond.Place(link.To), &beyond.Site.Places[0]).Key}
	} else if to == m.From && len(e.those(m.Who, to)) == len(m.Who) {
		return to, odd.Refuse("They are already at %s.", v.Place(to.Key).Title)
	}
	v.find(link)
	if linked && !slices.Contains(v.Walked, link.ends()) {
		v.Walked = append(v.Walked, link.ends())
	}

	movers := e.setOff(scene, m)
	waiting := e.those(scene.Foes().Where((*odd.Creature).Stands), to)
	var names []string
	if len(movers) < len(scene.Party()) {
		names = movers.Names()
	}
	if m.Pursued {
		pursuers := e.those(scene.Foes().Able(), m.From)
		movers = slices.Concat(movers, pursuers, scene.Party().Where(func(c *odd.Creature) bool { return c.HoldBy(pursuers) != "" }))
	}
	e.relocate(scene.World, movers, m.From, to)
	e.Before = m.From
	e.Reached = to
	s.leaveFoes(scene, func(at Spot) bool { return at != e.At && len(e.Standing(scene.World, at)) == 0 })
	s.introduce(scene, s.Visit(to.Visit))

	span := odd.Turn
	there := s.Visit(to.Visit)
	if there.isHex(there.Place(to.Key)) && !v.Place(m.From.Key).Indoors {
		span = odd.Hour
	}
	scene.Pass(span)
	s.arrive(scene, to, names, true)
	if len(waiting) > 0 {
		scene.Tell(StillHere{Names: waiting.Names()})
	}
	return to, nil
}

// Back is the move that retraces the last one, if that ended at a spot.
func (s *State) Back(from Spot) (m Move, found bool) {
	e := s.Expedition
	if e.Reached != from || e.Before == from || s.Place(e.Before) == nil {
		return m, false
	} else if e.Before.Visit == from.Visit {
		return Move{From: from, To: e.Before.Key}, true
	}
	for _, way := range s.Visit(from.Visit).Ways(from.Key) {
		if way.link.Site != "" && s.Remembered(way.link.Site) == s.Visit(e.Before.Visit) {
			return Move{From: from, Way: &way}, true
		}
	}
	return m, false
}

// linkFor is the exit that a move takes. linked is false if the referee has simply put the party somewhere.
func (v *Visit) linkFor(m Move) (link Link, linked bool) {
	if m.Way != nil {
		return m.Way.link, true
	}
	for _, l := range v.Exits(m.From.Key) {
		if l.To == m.To && l.Site == "" {
			return l, true
		}
	}
	link = Link{m.From.Key, Exit{To: m.To, Way: m.Direction}}
	// Going back to a known place follows known ways, unless the referee gives a direction for a new one.
	madeUp := slices.ContainsFunc(v.Added, func(p Place) bool { return p.Key == m.To })
	linked = m.To != m.From.Key && len(v.Dug) < maxDug && (madeUp && !v.HasSeen(m.To) || m.Direction != "")
	if linked {
		v.Dug = append(v.Dug, link)
	}
	return link, linked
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

func (s *State) arrive(scene *odd.Scene, at Spot, who []string, moved bool) {
	v, p := s.Visit(at.Visit), s.Place(at)
	arrived := Arrived{Who: who, Title: p.Title, Time: scene.Time}
	isNew := !v.HasSeen(at.Key)
	if isNew {
		v.Seen = append(v.Seen, at.Key)
		arrived.Seen = p.Seen
	}
	arrived.Exits = v.Ways(at.Key)
	scene.Tell(arrived)
	scene.Where = p.Title
	left := v.Left[at.Key]
	if len(left) > 0 && scene.Hide(left) == nil {
		delete(v.Left, at.Key)
		scene.Reveal(left)
		s.Expedition.Station(scene.World, left, at)
	}

	switch {
	case isNew && (v.isHex(p) || p.Encounters > 0):
		s.Expedition.Checks++
		for range max(p.Encounters, 1) {
			s.wander(scene, at, 0)
		}
	case moved && v.isHex(p), isNew && p != &v.Site.Places[0]:
		s.Check(scene, at)
	}
}
