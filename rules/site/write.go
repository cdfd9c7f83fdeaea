package site

import (
	"cmp"
	"slices"
	"strings"

	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// wayIn stands in a new site until its first place is written.
const wayIn = "The way in"

// Begin starts a site for the referee to write.
func (s *State) Begin(name string) (*Visit, error) {
	if err := s.mustBeFree(name, nil); err != nil {
		return nil, err
	}
	v := &Visit{Site: &Site{Name: name, Places: []Place{{Key: "1", Title: wayIn}}}, ByHand: Handwork{Any: true}}
	s.takeUp(v)
	return v, nil
}

// takeUp puts a visit on the Desk. One with no ID was only being read ahead, and now becomes the table's own.
func (s *State) takeUp(v *Visit) {
	if v.ID == "" {
		v.ID = odd.NewID()
		s.Visits = append(s.Visits, v)
	}
	s.Desk = v.ID
}

func (s *State) mustBeFree(name string, but *Visit) error {
	other := s.Remembered(name)
	if other != nil && other != but {
		return check.Refuse("This table already has a site called %s. Choose another name.", other.Site.Name)
	}
	return check.Name(name)
}

// AtHand is the site that the referee last wrote in, or else the one that the party is in, or nil.
func (s *State) AtHand() *Visit {
	v := s.Recall(s.Desk)
	if v == nil && s.Expedition != nil {
		return s.Visit(s.Expedition.At.Visit)
	}
	return v
}

// Blank reports whether the site still waits for its first place.
func (v *Visit) Blank() bool {
	return v.ByHand.Any && len(v.ByHand.Changed)+len(v.Seen) == 0 && len(v.Site.Places) == 1 && v.Site.Places[0].Title == wayIn
}

// Heading is a change to what a site says of itself. What is nil stays.
type Heading struct {
	Name, Intro, Referee *string
	Encounters           *[]Encounter
}

// replace keeps the old words for the referee's journal.
func replace(scene *odd.Scene, what string, field, text *string) {
	if text == nil || *text == *field {
		return
	}
	if *field != "" {
		scene.Whisper(odd.Detail{Fact: odd.Sentence("Before it was corrected, %s read: %s", what, *field)})
	}
	*field = *text
}

// Rehead changes a site's name, introduction, notes or encounters.
func (s *State) Rehead(scene *odd.Scene, v *Visit, h Heading) error {
	return s.rewrite(scene, v, func(next *Site) error {
		if h.Name != nil {
			if err := s.mustBeFree(*h.Name, v); err != nil {
				return err
			}
		}
		v.ByHand.Heading = true
		replace(scene, "the name of a site", &next.Name, h.Name)
		replace(scene, "the introduction of "+next.Name, &next.Intro, h.Intro)
		replace(scene, "the notes on "+next.Name, &next.Referee, h.Referee)
		if h.Encounters != nil {
			replace(scene, "the encounters of "+next.Name, new(next.Lines()), new(""))
			next.Wandering = ""
			next.Wanderers = next.become(*h.Encounters)
		}
		return nil
	})
}

// Line is the encounter as it was written.
func (e Encounter) Line() string { return words.OneLine(cmp.Or(e.Text, e.Referee)) }

// Lines is the encounters as they were written, one to a line.
func (w Wanderers) Lines() string { return strings.Join(namesOf(w.Encounters, Encounter.Line), "\n") }

// become is a new list, in which a line that is as it was keeps its creatures and its sign.
// The rows keep their rolls if there are as many as before.
func (w Wanderers) become(list []Encounter) Wanderers {
	now := Wanderers{Encounters: slices.Clone(list), Subtables: w.Subtables}
	if len(list) == len(w.Encounters) {
		now.Dice = w.Dice
	}
	for i := range now.Encounters {
		e := &now.Encounters[i]
		if j := slices.IndexFunc(w.Encounters, func(old Encounter) bool { return old.Line() == e.Line() }); j >= 0 {
			e.Encounter = w.Encounters[j].Encounter
			e.Sign = w.Encounters[j].Sign
		}
		if now.Dice != "" {
			e.From, e.To = w.Encounters[i].From, w.Encounters[i].To
		}
	}
	return now
}

// Draft is a change to a place. Words that are nil stay, and things are added to those that it has.
type Draft struct {
	Title, Seen, Referee *string
	Picture              odd.Picture

	Foes    []odd.Group
	Hazards []odd.Hazard
	Loot    odd.Bag
}

// Empty reports whether it would change nothing.
func (d Draft) Empty() bool {
	return cmp.Or(d.Title, d.Seen, d.Referee) == nil && len(d.Foes)+len(d.Hazards)+len(d.Loot.Items) == 0 && d.Loot.Coin == 0 && d.Picture == ""
}

// Add writes a new place. If the link has a From, an exit leads to it from there.
func (s *State) Add(scene *odd.Scene, v *Visit, d Draft, way Link) (key Key, err error) {
	blank := v.Blank()
	err = s.rewrite(scene, v, func(next *Site) error {
		if blank {
			next.Places = nil
		}
		key = next.FreeKey()
		next.Places = append(next.Places, Place{Key: key})
		p := &next.Places[len(next.Places)-1]
		v.fill(scene, p, d)
		p.Title = cmp.Or(p.Title, "Place "+string(key))
		v.ByHand.add(key)
		if way.From != "" && !blank {
			way.To = key
			from := next.ByKey()[way.From]
			from.Exits = with(from.Exits, way.Exit)
		}
		return nil
	})
	return key, err
}

// Correct changes a place.
func (s *State) Correct(scene *odd.Scene, v *Visit, key Key, d Draft) error {
	return s.rewrite(scene, v, func(next *Site) error {
		v.fill(scene, next.ByKey()[key], d)
		v.ByHand.change(key)
		return nil
	})
}

func (v *Visit) fill(scene *odd.Scene, p *Place, d Draft) {
	name := p.RefereeTitle()
	replace(scene, "the title of "+name, &p.Title, d.Title)
	replace(scene, "the notes on "+name, &p.Referee, d.Referee)
	if d.Seen != nil {
		p.Seen = addLine(p.Seen, v.Described[p.Key])
		delete(v.Described, p.Key)
		replace(scene, "what is seen at "+name, &p.Seen, d.Seen)
	}
	p.Picture = cmp.Or(d.Picture, p.Picture)
	p.Foes = with(p.Foes, d.Foes...)
	p.Hazards = with(p.Hazards, d.Hazards...)
	p.Loot = with(p.Loot, d.Loot.Items...)
	if d.Loot.Coin > 0 && v.unspend(p.Key, featureOf("coin", 0)) {
		p.Coin = 0 // the party has that
	}
	p.Coin += d.Loot.Coin
}

// unspend reports whether the Feature had been spent.
func (v *Visit) unspend(key Key, f Feature) bool {
	if !slices.Contains(v.Spent[key], f) {
		return false
	}
	v.Spent[key] = without(v.Spent[key], func(spent Feature) bool { return spent == f })
	return true
}

// Lurk leaves hidden foes in a place, to wait there for the party.
func (s *State) Lurk(scene *odd.Scene, v *Visit, key Key, foes odd.Creatures) error {
	seen := foes.InSight()
	if len(seen) > 0 {
		return check.Refuse("%s has already appeared. Only a hidden foe can be left in a place.", seen[0].Name)
	}
	s.takeUp(v)
	at := Spot{v.ID, key}
	if s.Occupied(at) {
		s.Expedition.Station(scene.World, foes, at)
		return nil
	}
	for _, c := range foes {
		v.keep(key, c)
		if s.Expedition != nil {
			delete(s.Expedition.Apart, c.ID)
		}
	}
	scene.Remove(foes...)
	return nil
}
