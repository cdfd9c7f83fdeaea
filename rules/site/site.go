// Package site runs expeditions: places, the way between them, the clock and wandering checks.
package site

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"oddbot/rules/dice"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Layout is how a site is drawn and paced.
type Layout string

// The layouts.
const (
	Rooms Layout = "rooms" // 10 minutes a move
	Hexes Layout = "hexes" // an hour a move, and an encounter in each new hex
	Town  Layout = "town"  // no wandering encounters
)

// UnmarshalText takes any letter case.
func (l *Layout) UnmarshalText(text []byte) error { return words.Lower(l, text) }

// Site is an adventure as it is written. Play never changes it.
type Site struct {
	Name    string `json:"name" toml:"name"`
	Title   string `json:"title,omitempty" toml:"title"` // what players know it by, if its Name is secret
	Intro   string `json:"intro,omitempty" toml:"intro"` // read out on setting off
	Referee string `json:"referee,omitempty" toml:"referee"`
	Rumour  string `json:"rumour,omitempty" toml:"rumour"` // what is said of it in town
	Layout  Layout `json:"layout,omitempty" toml:"layout"`
	// Wandering names a random table whose rows become the Encounters when the site comes into play.
	Wandering string `json:"wandering,omitempty" toml:"wandering"`
	Wanderers
	Places []Place `json:"places,omitempty" toml:"place"` // an expedition starts in the first
}

// PublicName is what players know it by.
func (s *Site) PublicName() string { return cmp.Or(s.Title, s.Name) }

// Wanderers is a wandering table.
type Wanderers struct {
	Encounters []Encounter `json:"encounters,omitempty" toml:"encounter"`
	// Dice is set if the Encounters have rolls of their own. Otherwise all are equally likely.
	Dice dice.Formula `json:"dice,omitempty" toml:"-"`
	// Subtables are all those that its rows lead to, however deeply.
	Subtables []Subtable `json:"subtables,omitempty" toml:"-"`
}

// Encounter is a row of a wandering table.
type Encounter struct {
	odd.Encounter
	Sign string `json:"sign,omitempty" toml:"sign"` // what is heard or found when it is near
	From int    `json:"from,omitempty" toml:"-"`
	To   int    `json:"to,omitempty" toml:"-"`
}

// Key tells a place from the others of its site: usually its number.
type Key string

// IsNumber reports whether the key is only digits.
func (k Key) IsNumber() bool { return k != "" && strings.Trim(string(k), "0123456789") == "" }

// UnmarshalText lets a file give a key as a bare number.
func (k *Key) UnmarshalText(text []byte) error {
	*k = Key(text)
	return nil
}

var placeWord = regexp.MustCompile(`^(room|hex|place|area) `)

// Is reports whether some words are the key, as in "3" or "Room 3".
func (k Key) Is(typed string) bool {
	typed = words.Fold(typed)
	return slices.Contains([]string{typed, placeWord.ReplaceAllString(typed, "")}, words.Fold(string(k)))
}

// Place is a room, a hex or a street. Players get its Title and what is Seen; the rest waits for the referee.
type Place struct {
	Key         Key    `json:"key" toml:"key"`
	Title       string `json:"title" toml:"title"`
	Seen        string `json:"seen,omitempty" toml:"seen"`
	SecretTitle string `json:"secret_title,omitempty" toml:"secret_title"`
	Referee     string `json:"referee,omitempty" toml:"referee"`

	// Picture is shown to the table when the party first comes.
	Picture odd.Picture `json:"picture,omitempty" toml:"-"`

	Details []Detail     `json:"details,omitempty" toml:"details"`
	Hazards []odd.Hazard `json:"hazards,omitempty" toml:"hazards"`
	Foes    []odd.Group  `json:"foes,omitempty" toml:"foes"`
	Loot    []odd.Item   `json:"loot,omitempty" toml:"loot"`
	Coin    money.Coin   `json:"coin,omitempty" toml:"coin"`
	Exits   []Exit       `json:"exits,omitempty" toml:"exits"`

	// FoesChance is how likely its Foes are to be there. It is rolled when the party first comes.
	FoesChance Chance `json:"foes_chance,omitempty" toml:"foes_chance"`

	// At is its column and row on the map. Without it, the directions of its exits place it.
	At *[2]int `json:"at,omitempty" toml:"at"`
	// Plan is its floor, where the site has a true floor plan.
	Plan *Plan `json:"plan,omitempty" toml:"plan"`
	// Terrain is what the map shows of a hex.
	Terrain Terrain `json:"terrain,omitempty" toml:"terrain"`
	// Indoors marks a place of a hex site that is paced like a room.
	Indoors bool `json:"indoors,omitempty" toml:"indoors"`
	// Encounters is how many are certain on first entry, if not the layout's usual number.
	Encounters int `json:"encounters,omitempty" toml:"encounters"`
}

// Paragraphs is the referee's text in the parts that can be read out.
func (p *Place) Paragraphs() []string { return paragraphsOf(p.Referee) }

func paragraphsOf(text string) []string {
	return slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
}

// Detail is what a closer look at one thing shows.
type Detail struct {
	Name string `json:"name" toml:"name"`
	Text string `json:"text" toml:"text"`
	// Secret is what takes more than a look. The referee tells it a line at a time.
	Secret string `json:"secret,omitempty" toml:"secret"`
	Trigger
}

// Exit is a way from one place to another. It is written once and works both ways, unless it leads to another site.
type Exit struct {
	To     Key    `json:"to" toml:"to"`
	Site   string `json:"site,omitempty" toml:"site"`
	Way    string `json:"way,omitempty" toml:"way"`   // a direction
	Back   string `json:"back,omitempty" toml:"back"` // the direction from the far side, if not the opposite
	Via    string `json:"via,omitempty" toml:"via"`   // what it is: a door, a chute
	Secret bool   `json:"secret,omitempty" toml:"secret"`
	Lock   string `json:"lock,omitempty" toml:"lock"` // for the referee: what it takes to pass
	Clue   string `json:"clue,omitempty" toml:"clue"` // the detail, anywhere in the site, that tells how the Lock opens
	Plan   *Plan  `json:"plan,omitempty" toml:"plan"` // its doors, and any passage between them
}

// NamelessExit is the Label of an exit with neither a direction nor a description.
const NamelessExit = "a way on"

// Label is the exit as players see it, which does not tell where it leads.
func (e Exit) Label() string {
	if e.Way != "" && e.Via != "" {
		return e.Way + ": " + e.Via
	}
	return cmp.Or(e.Way, e.Via, NamelessExit)
}

// RefereeTitle is the place as the referee's notes have it, with its number if it has one.
func (p *Place) RefereeTitle() string {
	title := cmp.Or(p.SecretTitle, p.Title)
	if p.Key == Key(title) || !strings.ContainsAny(string(p.Key), "0123456789") {
		return title
	}
	return string(p.Key) + ". " + title
}
