package odd

import "oddbot/rules/words"

// Manner is how a creature takes to strangers.
type Manner string

// The manners. With none, the reaction Save and the creature's drive decide.
const (
	Hostile  Manner = "hostile"  // it attacks
	Wary     Manner = "wary"     // it warns the party off, and attacks those who push on
	Friendly Manner = "friendly" // it talks, and may come along
	Trade    Manner = "trade"    // it talks, and buys treasure
	Aloof    Manner = "aloof"    // it takes no notice
)

// Manners lists them.
var Manners = []Manner{Hostile, Wary, Friendly, Trade, Aloof}

// UnmarshalText takes any letter case.
func (m *Manner) UnmarshalText(text []byte) error { return words.Lower(m, text) }

// Stance is how a foe stands towards the party, at a table with no referee. The players know it.
type Stance struct {
	Manner Manner `json:"manner,omitempty"` // empty until they have met
	Spoken bool   `json:"spoken,omitempty"` // the party has tried talking
	Tested bool   `json:"tested,omitempty"` // the party has offered it a bribe, or a place among them
}

// Bars reports whether a foe of this manner stands in the party's way.
func (m Manner) Bars() bool { return m == Hostile || m == Wary }
