// Package odd is the core of Into the Odd: creatures, items, Saves, harm, Effects and Conditions.
//
// Rules are methods of a Scene, which holds the state they change, the dice they roll and the events they report.
// A rule that returns an error may have changed the state, so its caller throws that copy away.
package odd

import (
	"strconv"
	"strings"

	"oddbot/rules/check"
)

// Ability is one of a creature's three scores. Where harm or healing names none, it means HP.
type Ability string

// The abilities.
const (
	STR Ability = "STR"
	DEX Ability = "DEX"
	WIL Ability = "WIL"
)

// Abilities lists them in the order of a sheet.
var Abilities = []Ability{STR, DEX, WIL}

// UnmarshalText reads an ability in any letter case.
func (a *Ability) UnmarshalText(text []byte) error {
	*a = Ability(strings.ToUpper(string(text)))
	return check.OneOf("An ability", *a, Abilities...)
}

// Limits on a creature's numbers. The book's own stop at 30 HP and Armour 3, but walls and ships go higher.
const (
	MaxScore        = 20
	MaxMonsterScore = 99 // related games give giants more than 20, and the mindless 0
	MaxHP           = 999
	MaxArmour       = 20
	AverageScore    = 10
)

// Score is an ability or HP: what is left, of how much.
type Score struct {
	Now int `json:"now"`
	Max int `json:"max"`
}

// Full is a score with nothing lost.
func Full(n int) Score { return Score{n, n} }

func (s Score) String() string { return strconv.Itoa(s.Now) + "/" + strconv.Itoa(s.Max) }

// Lost is how far the score is below its maximum.
func (s Score) Lost() int { return s.Max - s.Now }

// Drained reports whether the score has been brought to 0, as against never having been more.
func (s Score) Drained() bool { return s.Now == 0 && s.Max > 0 }

// Lower takes up to n off the score, and returns how much it took.
func (s *Score) Lower(n int) int {
	n = min(max(n, 0), s.Now)
	s.Now -= n
	return n
}

// Raise gives back up to n, and returns how much it gave.
func (s *Score) Raise(n int) int {
	n = min(max(n, 0), s.Lost())
	s.Now += n
	return n
}
