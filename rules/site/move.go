package site

import (
	"cmp"
	"maps"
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
	if e := s.Expedition; e != nil {
		s.leaveFoes(scene, e.At)
	}
	s.Expedition, scene.Where = nil, ""
}

// leaveFoes keeps the foes in sight at the place that the party is leaving, for its return.
func (s *State) leaveFoes(scene *odd.Scene, at Spot) {
	foes, v := scene.Foes(), s.Visit(at.Visit)
	if len(foes) == 0 {
		return
	} else if v.Left == nil {
		v.Left = map[Key]odd.Creatures{}
	}
	scene.Remove(foes...)
	v.Left[at.Key] = append(v.Left[at.Key], foes...)
	scene.Narrate("Left behind: %s.", odd.List(foes.Names(), "and"))
}

// Rally makes the main party be where somebody still is.
func (s *State) Rally(w *odd.World) {
	if e := s.Expedition; e != nil && len(e.Apart) > 0 && len(w.Party()) > 0 && len(e.Standing(w, e.At)) == 0 {
		first := w.Party()[:1]
		e.relocate(w, first, e.At, e.SpotOf(first[0]))
	}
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
	Pursued   bool // the foes in sight come too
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
		s.introduce(scene, beyond)
	} else if to == m.From && m.Who == nil {
		return to, odd.Refuse("They are already at %s.", v.Place(to.Key).Title)
	}
	if v.find(link); linked && !slices.Contains(v.Walked, link.ends()) {
		v.Walked = append(v.Walked, link.ends())
	}

	movers := e.Standing(scene.World, m.From)
	if m.Who != nil { // followers keep to whoever brought them
		movers = scene.Party().Where(func(c *odd.Creature) bool {
			return slices.Contains(m.Who, c) || !c.IsCharacter() && m.Who.Find(c.Career.Master) != nil && e.SpotOf(c) == m.From
		})
	}
	var names []string
	if len(movers) < len(scene.Party()) {
		names = movers.Names()
	}
	e.relocate(scene.World, movers, m.From, to)
	e.Before = m.From
	if !m.Pursued && len(e.Apart) == 0 && to != m.From && names == nil {
		s.leaveFoes(scene, m.From)
	}

	span := odd.Turn
	if there := s.Visit(to.Visit); there.isHex(there.Place(to.Key)) && !v.Place(m.From.Key).Indoors {
		span = odd.Hour
	}
	scene.Pass(span)
	s.arrive(scene, to, names, true)
	return to, nil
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
	if linked = m.To != m.From.Key && len(v.Dug) < maxDug && (madeUp && !v.HasSeen(m.To) || m.Direction != ""); linked {
		v.Dug = append(v.Dug, link)
	}
	return link, linked
}

func (s *State) cross(name string, open func(string) (*Site, bool)) (*Visit, error) {
	if v := s.Remembered(name); v != nil {
		return v, nil
	}
	site, found := open(name)
	if !found {
		return nil, odd.Refusal("That way leads to a site that this table does not have. The referee can upload it with /pack add.")
	}
	return s.remember(site, false), nil
}

// relocate moves creatures. Groups that meet become one, and the main party is wherever its last members went.
func (e *Expedition) relocate(w *odd.World, movers odd.Creatures, from, to Spot) {
	if e.Apart == nil {
		e.Apart = map[odd.ID]Spot{}
	}
	for _, c := range movers {
		e.Apart[c.ID] = to
	}
	if len(e.Standing(w, e.At)) == 0 && (from == e.At || len(movers) > 0) {
		e.At = to
	}
	maps.DeleteFunc(e.Apart, func(id odd.ID, at Spot) bool { return at == e.At || w.Party().Find(id) == nil })
}

func (s *State) arrive(scene *odd.Scene, at Spot, who []string, moved bool) {
	v, p := s.Visit(at.Visit), s.Place(at)
	arrived, isNew := Arrived{Who: who, Title: p.Title, Time: scene.Time}, !v.HasSeen(at.Key)
	if isNew {
		v.Seen, arrived.Seen = append(v.Seen, at.Key), p.Seen
	}
	arrived.Exits = v.Ways(at.Key)
	scene.Tell(arrived)
	scene.Where = p.Title
	if left := v.Left[at.Key]; len(left) > 0 && scene.Hide(left) == nil {
		delete(v.Left, at.Key)
		scene.Reveal(left)
	}

	switch {
	case isNew && (v.isHex(p) || p.Encounters > 0):
		s.Expedition.Checks++
		for range max(p.Encounters, 1) {
			s.wander(scene, v, 0)
		}
	case moved && v.isHex(p), isNew && p != &v.Site.Places[0]:
		s.Check(scene, at)
	}
}
