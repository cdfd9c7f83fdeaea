package site

import (
	"errors"
	"strings"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/words"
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
	faults := []error{s.ValidateHeading(), s.Wanderers.Validate(), check.Within("The number of places", len(s.Places), 1, MaxPlaces)}
	for i, err := range s.ValidateLinks() {
		faults = append(faults, check.In(s.Places[i].RefereeTitle(), errors.Join(s.Places[i].Validate(), err)))
	}
	return errors.Join(faults...)
}

// ValidateHeading checks what a site says of itself, leaving its places and encounters aside.
func (s *Site) ValidateHeading() error {
	return errors.Join(check.Name(s.Name), check.Length("title", s.Title, check.MaxName), check.Text(s.Intro, s.Referee, s.Rumour, s.Wandering),
		check.OneOf("layout", s.Layout, Rooms, Hexes, Town))
}

// ValidateLinks gives, for each place, what is wrong with its key and with where its exits lead.
func (s *Site) ValidateLinks() []error {
	faults := make([]error, len(s.Places))
	keys := map[Key]bool{}
	for i, p := range s.Places {
		if keys[p.Key] {
			faults[i] = check.Refuse("Another place already has the key “%s”.", p.Key)
		}
		keys[p.Key] = true
	}
	for i, p := range s.Places {
		for _, e := range p.Exits {
			if e.Site == "" && (!keys[e.To] || e.To == p.Key) {
				faults[i] = errors.Join(faults[i], check.Refuse("An exit leads to “%s”, which is the key of no other place.", words.Clip(string(e.To), check.MaxName)))
			}
		}
	}
	return faults
}

// Validate checks a wandering table.
func (w Wanderers) Validate() error {
	faults := []error{check.Within("The number of encounters", len(w.Encounters), 0, MaxEncounters)}
	for _, e := range w.Encounters {
		faults = append(faults, check.In("encounter", e.Validate()))
	}
	for _, t := range w.Subtables {
		faults = append(faults, t.Validate())
	}
	return errors.Join(faults...)
}

// Validate checks an Encounter.
func (e Encounter) Validate() error {
	if e.Empty() {
		return check.Refusal("An encounter needs its text.")
	}
	return errors.Join(e.Encounter.Validate(), check.Text(e.Sign))
}

// Validate checks a place by itself.
func (p *Place) Validate() error {
	loot := odd.Bag{Items: p.Loot, Coin: p.Coin}
	faults := []error{
		check.In("key", check.Name(string(p.Key))), check.In("title", check.Name(p.Title)),
		check.Length("secret_title", p.SecretTitle, check.MaxName), check.Text(p.Seen), p.Picture.Validate(),
		check.Text(strings.Split(p.Referee, "\n")...), // it may have any number of paragraphs
		check.In("plan", p.Plan.Validate()), check.In("foes_chance", p.FoesChance.validate()), p.Terrain.validate(),
		check.In("loot", loot.Validate()), odd.Encounter{Foes: p.Foes}.Validate(), check.Within("encounters", p.Encounters, 0, 5),
		check.Within("The number of details, hazards, foes, loot or exits",
			max(len(p.Details), len(p.Hazards), len(p.Foes), len(p.Loot), len(p.Exits)), 0, MaxFeatures),
	}
	if p.At != nil {
		faults = append(faults, check.Within("The column", p.At[0], 0, maxCell), check.Within("The row", p.At[1], 0, maxCell))
	}
	for _, d := range p.Details {
		faults = append(faults, check.In("detail", errors.Join(check.Name(d.Name), check.Text(d.Text, d.Secret), d.validate())))
	}
	for _, h := range p.Hazards {
		faults = append(faults, check.In("hazard", h.Validate()))
	}
	for _, e := range p.Exits {
		faults = append(faults, check.In("exit", e.validate()))
	}
	return errors.Join(faults...)
}

func (e Exit) validate() error {
	return errors.Join(check.Length("way", e.Way, check.MaxName), check.Length("back", e.Back, check.MaxName),
		check.Length("via", e.Via, check.MaxName), check.Length("site", e.Site, check.MaxName), check.Text(e.Lock, e.Clue), check.In("plan", e.Plan.Validate()))
}
