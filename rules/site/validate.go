package site

import (
	"errors"
	"strings"

	"oddbot/rules/words"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// Limits on a site.
const (
	MaxPlaces     = 1000
	MaxEncounters = dice.MaxRows
	// MaxFeatures is of each kind in one place, and keeps a place within reach of Discord's menus.
	MaxFeatures = 20
	maxCell     = 200
)

// Validate checks a whole site.
func (s *Site) Validate() error {
	faults := []error{s.ValidateHeading(), s.Wanderers.Validate(), odd.Within("The number of places", len(s.Places), 1, MaxPlaces)}
	for i, err := range s.ValidateLinks() {
		faults = append(faults, odd.In(s.Places[i].RefereeTitle(), errors.Join(s.Places[i].Validate(), err)))
	}
	return errors.Join(faults...)
}

// ValidateHeading checks what a site says of itself, leaving its places and encounters aside.
func (s *Site) ValidateHeading() error {
	return errors.Join(odd.CheckName(s.Name), odd.CheckLength("title", s.Title, odd.MaxName), odd.CheckText(s.Intro, s.Referee, s.Rumour, s.Wandering),
		odd.OneOf("layout", s.Layout, Rooms, Hexes, Town))
}

// ValidateLinks gives, for each place, what is wrong with its key and with where its exits lead.
func (s *Site) ValidateLinks() []error {
	faults := make([]error, len(s.Places))
	keys := map[Key]bool{}
	for i, p := range s.Places {
		if keys[p.Key] {
			faults[i] = odd.Refuse("Another place already has the key “%s”.", p.Key)
		}
		keys[p.Key] = true
	}
	for i, p := range s.Places {
		for _, e := range p.Exits {
			if e.Site == "" && (!keys[e.To] || e.To == p.Key) {
				faults[i] = errors.Join(faults[i], odd.Refuse("An exit leads to “%s”, which is the key of no other place.", words.Clip(string(e.To), odd.MaxName)))
			}
		}
	}
	return faults
}

// Validate checks a wandering table.
func (w Wanderers) Validate() error {
	faults := []error{odd.Within("The number of encounters", len(w.Encounters), 0, MaxEncounters)}
	for _, e := range w.Encounters {
		faults = append(faults, odd.In("encounter", e.Validate()))
	}
	for _, t := range w.Subtables {
		faults = append(faults, t.Validate())
	}
	return errors.Join(faults...)
}

// Validate checks an Encounter.
func (e Encounter) Validate() error {
	if e.Empty() {
		return odd.Refusal("An encounter needs its text.")
	}
	return errors.Join(e.Encounter.Validate(), odd.CheckText(e.Sign))
}

// Validate checks a place by itself.
func (p *Place) Validate() error {
	loot := odd.Bag{Items: p.Loot, Coin: p.Coin}
	faults := []error{
		odd.In("key", odd.CheckName(string(p.Key))), odd.In("title", odd.CheckName(p.Title)),
		odd.CheckLength("secret_title", p.SecretTitle, odd.MaxName), odd.CheckText(p.Seen), p.Picture.Validate(),
		odd.CheckText(strings.Split(p.Referee, "\n")...), // it may have any number of paragraphs
		odd.In("plan", p.Plan.Validate()), odd.In("foes_chance", p.FoesChance.validate()), p.Terrain.validate(),
		odd.In("loot", loot.Validate()), odd.Encounter{Foes: p.Foes}.Validate(), odd.Within("encounters", p.Encounters, 0, 5),
		odd.Within("The number of details, hazards, foes, loot or exits",
			max(len(p.Details), len(p.Hazards), len(p.Foes), len(p.Loot), len(p.Exits)), 0, MaxFeatures),
	}
	if p.At != nil {
		faults = append(faults, odd.Within("The column", p.At[0], 0, maxCell), odd.Within("The row", p.At[1], 0, maxCell))
	}
	for _, d := range p.Details {
		faults = append(faults, odd.In("detail", errors.Join(odd.CheckName(d.Name), odd.CheckText(d.Text, d.Secret), d.validate())))
	}
	for _, h := range p.Hazards {
		faults = append(faults, odd.In("hazard", h.Validate()))
	}
	for _, e := range p.Exits {
		faults = append(faults, odd.In("exit", e.validate()))
	}
	return errors.Join(faults...)
}

func (e Exit) validate() error {
	return errors.Join(odd.CheckLength("way", e.Way, odd.MaxName), odd.CheckLength("back", e.Back, odd.MaxName),
		odd.CheckLength("via", e.Via, odd.MaxName), odd.CheckLength("site", e.Site, odd.MaxName), odd.CheckText(e.Lock, e.Clue), odd.In("plan", e.Plan.Validate()))
}
