package site

import (
	"slices"
	"strings"

	"oddbot/rules/check"
	"oddbot/rules/odd"
)

// Arrived is what players see on coming to a place.
type Arrived struct {
	odd.Public
	Who   []string // empty for the whole party
	Title string
	First bool   // nobody has been here before
	Seen  string // on a return, only what the referee has added
	Exits []Way
	Time  odd.Minutes
}

func (s *State) arrive(scene *odd.Scene, at Spot, who []string, moved bool) {
	v, p := s.Visit(at.Visit), s.Place(at)
	s.Desk = ""
	isNew := !v.HasSeen(at.Key)
	seen := v.Described[at.Key]
	if isNew {
		v.Seen = append(v.Seen, at.Key)
		seen = v.Look(at.Key)
	}
	scene.Tell(Arrived{Who: who, Title: p.Title, First: isNew, Seen: seen, Exits: v.Ways(at.Key), Time: scene.Time})
	scene.Where = p.Title
	s.meetAgain(scene, at)
	if isNew {
		p.ShowPicture(scene)
	}
	if isNew && !p.FoesChance.comesUp(scene, "The creatures of "+p.RefereeTitle()) {
		v.Vacant = append(v.Vacant, at.Key)
	}

	switch {
	case isNew && (v.IsHex(p) || p.Encounters > 0):
		s.Expedition.Checks++
		for range max(p.Encounters, 1) {
			s.wander(scene, at, 0)
		}
	case moved && v.IsHex(p), isNew && p != &v.Site.Places[0]:
		s.Check(scene, at)
	}
}

// Look is all that the party sees at a place.
func (v *Visit) Look(key Key) string { return addLine(v.Place(key).Seen, v.Described[key]) }

// describe adds to what is seen at a place. For one that was made up, the first words are its own.
func (v *Visit) describe(key Key, seen string) error {
	if seen == "" {
		return nil
	}
	if !v.HasSeen(key) && slices.ContainsFunc(v.Added, func(p Place) bool { return p.Key == key }) {
		p := v.Place(key)
		p.Seen = addLine(p.Seen, seen)
		return check.Text(p.Seen)
	}
	if v.Described == nil {
		v.Described = map[Key]string{}
	}
	v.Described[key] = addLine(v.Described[key], seen)
	return check.Length("All that is added to a place’s description", v.Described[key], check.MaxText)
}

func addLine(text, line string) string { return strings.TrimSpace(text + "\n" + line) }
