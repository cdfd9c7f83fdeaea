package site

import (
	"errors"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/words"
)

// Trigger is what a Detail sets off when the bot is the referee.
// Its lists hold Cues, which name things of the same place.
type Trigger struct {
	Finds []Cue `json:"finds,omitempty" toml:"finds"` // come out when the detail is examined
	Warns []Cue `json:"warns,omitempty" toml:"warns"` // catch whoever searches or goes on without examining it

	Act    string `json:"act,omitempty" toml:"act"`       // a choice that examining it offers: "Touch the dome"
	Needs  Need   `json:"needs,omitempty" toml:"needs"`   // without which the Act comes to nothing
	Done   string `json:"done,omitempty" toml:"done"`     // told when the Act is done
	Brings []Cue  `json:"brings,omitempty" toml:"brings"` // come out when the Act is done
	Guards []Cue  `json:"guards,omitempty" toml:"guards"` // come out once the creatures that it brought are beaten
}

// Cue is the name of a hazard, a creature or an item, or "coin", or "way to" and the key of a place.
type Cue string

// CoinCue stands for a place's coin.
const CoinCue Cue = "coin"

// WayTo is the Cue for the secret or locked exit that leads to a place.
func WayTo(key Key) Cue { return Cue("way to " + key) }

// Is compares Cues as people write them.
func (c Cue) Is(other Cue) bool { return words.Fold(string(c)) == words.Fold(string(other)) }

// Need is something that an Act calls for.
type Need string

// The needs.
const (
	AnArcanum Need = "arcanum" // one of the party carries one
	NoKill    Need = "no kill" // the party has killed nothing for a week
)

// UnmarshalText takes any letter case.
func (n *Need) UnmarshalText(text []byte) error { return words.Lower(n, text) }

// Cues lists all that the Trigger names.
func (t Trigger) Cues() []Cue { return slices.Concat(t.Finds, t.Warns, t.Brings, t.Guards) }

// Cue is what a Trigger calls the Secret. It is empty for a detail.
func (s Secret) Cue() Cue {
	switch {
	case s.Hazard != nil:
		return Cue(s.Hazard.Name)
	case s.Foes != nil:
		return Cue(s.Foes.Name)
	case s.Loot != nil:
		return Cue(s.Loot.Name)
	case s.Exit != nil:
		return WayTo(s.Exit.To)
	case s.Coin > 0:
		return CoinCue
	}
	return ""
}

func (t Trigger) validate() error {
	err := errors.Join(check.Length("act", t.Act, check.MaxName), check.Text(t.Done), check.OneOf("needs", t.Needs, AnArcanum, NoKill),
		check.Within("The number of things that it sets off", len(t.Cues()), 0, MaxFeatures))
	if t.Act == "" && (t.Done != "" || t.Needs != "" || len(t.Brings) > 0) {
		err = errors.Join(err, check.Refusal("“done”, “needs” and “brings” go with an “act”."))
	}
	for _, cue := range t.Cues() {
		err = errors.Join(err, check.Text(string(cue)))
	}
	return err
}

// ValidateTriggers checks that all which a place's triggers and clues name is there.
// It is for a site as it is first written: in play, a name that no longer fits sets off nothing.
func (s *Site) ValidateTriggers(p *Place) (err error) {
	for _, d := range p.Details {
		for _, cue := range d.Cues() {
			if !slices.ContainsFunc(s.cuesAt(p), cue.Is) {
				err = errors.Join(err, check.In(d.Name, check.Refuse(
					"This place has no hazard, foe or loot called “%s”. Money is “coin”, and an exit is “way to” and its key.", words.Clip(string(cue), check.MaxName))))
			}
		}
	}
	for _, e := range p.Exits {
		if e.Clue != "" && !slices.ContainsFunc(s.Places, func(other Place) bool { return other.DetailCalled(e.Clue) >= 0 }) {
			err = errors.Join(err, check.Refuse("An exit’s clue is “%s”, which is the name of no detail.", words.Clip(e.Clue, check.MaxName)))
		}
	}
	return err
}

func (s *Site) cuesAt(p *Place) (cues []Cue) {
	v := Visit{Site: s}
	for _, secret := range v.Secrets(p.Key) {
		cues = append(cues, secret.Cue())
	}
	for _, l := range v.Exits(p.Key) {
		cues = append(cues, WayTo(l.To))
	}
	return cues
}

// DetailCalled is the index of a detail, or -1.
func (p *Place) DetailCalled(name string) int {
	return slices.IndexFunc(p.Details, func(d Detail) bool { return words.Fold(d.Name) == words.Fold(name) })
}
