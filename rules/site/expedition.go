package site

import (
	"oddbot/rules/duration"
	"oddbot/rules/odd"
)

// Start sets out for a site, or with nil for one that the referee will make up on the way.
// An expedition that is under way goes on there. A site that has been visited is as the party left it,
// unless it is to be fresh.
func (s *State) Start(scene *odd.Scene, site *Site, fresh bool, own Wanderers) {
	began := scene.Time
	if s.Afield() {
		began = s.Expedition.Began
	} else if site == nil || !scene.Unrefereed { // with no referee, a written site's own words do
		scene.Narrate("The expedition begins.")
	}
	if s.Expedition != nil {
		s.leaveFoes(scene, scene.Creatures.Where((*odd.Creature).IsFoe))
	}
	s.End(scene)
	v := s.visitFor(site, fresh)
	s.Expedition = &Expedition{Began: began, At: Spot{v.ID, v.Site.Places[0].Key}, Wanderers: own}
	s.introduce(scene, v)
	s.arrive(scene, s.Expedition.At, nil, false)
}

func (s *State) visitFor(site *Site, fresh bool) *Visit {
	if site == nil {
		return s.remember(&Site{Name: "Parts unknown", Places: []Place{{Key: "0", Title: "The way in"}}}, true)
	}
	v := s.Remembered(site.Name)
	if v == nil || fresh {
		return s.remember(site, false)
	}
	return v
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
		scene.Tell(odd.ReadOut{Text: v.Site.Intro})
	}
	if v.Site.Referee != "" && !scene.Unrefereed {
		scene.Whisper(odd.Aside{Fact: odd.ReadOut{Text: v.Site.Referee}})
	}
}

// End brings the party home. Hidden foes stay with the referee, for whatever comes next.
func (s *State) End(scene *odd.Scene) {
	if s.Expedition != nil {
		s.leaveFoes(scene, foesInSight(scene.World))
	}
	duration.Moved(scene, scene.Party())
	for _, v := range s.Visits {
		v.clearFallen()
	}
	s.Expedition = nil
	scene.Where = ""
}
