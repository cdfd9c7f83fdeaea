package travel

import (
	"cmp"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/fortune"
	"oddbot/rules/odd"
)

// Kind is a kind of event, or of a question that follows from one. It names the rule that plays it.
type Kind string

// The kinds of event.
const (
	FreakWeather    Kind = "freak weather"
	Danger          Kind = "dangerous terrain"
	WeatherChange   Kind = "weather change"
	OffCourse       Kind = "off course"
	RandomEncounter Kind = "encounter"
	Vagaries        Kind = "vagaries"
	Ruins           Kind = "ruins"
	Forces          Kind = "forces"
	Salvage         Kind = "salvage"
	AlienWonder     Kind = "unnatural wonder"
	WorldBuilding   Kind = "world building"
	Wonder          Kind = "natural wonder"
	Travellers      Kind = "travellers"
	Bonds           Kind = "bonds"
	ShortCut        Kind = "short cut"
	Supplies        Kind = "supplies"
	Tale            Kind = "tale"
	Injury          Kind = "injury"
	Taxing          Kind = "taxing"
	Camp            Kind = "camp"
)

// The kinds of question that follow from them.
const (
	Chase        Kind = "chase"         // from Forces
	Caught       Kind = "caught"        // by Forces
	Guardian     Kind = "guardian"      // of Ruins: first whether to flee, then the Chase
	Solace       Kind = "solace"        // who seeks it at a Wonder
	Gift         Kind = "gift"          // to whom a Bond's Reroll goes
	Advance      Kind = "advance"       // which ability a Tale may raise
	SecondChance Kind = "second chance" // whether to spend a Reroll on a Gamble
	Lame         Kind = "lame"          // carry or leave
)

// Book is the rows and the words of travel.
type Book struct {
	Credit    string           `toml:"credit"`
	Events    []Entry          `toml:"event"`
	Countries map[Mode]Country `toml:"mode"`
	Monsters  []odd.Monster    `toml:"monsters"` // those that several rows bring
	Woes      []string         `toml:"woes"`
	fortune.Tables
}

// Entry is a row of the event tables, or with no Rows a question that follows from one.
type Entry struct {
	Kind   Kind     `toml:"kind"`
	By     []Mode   `toml:"by"` // none is all
	Rows   []int    `toml:"rows"`
	Scenes []string `toml:"scenes"`
	Trial
	Dilemma
	Hosts []odd.Group `toml:"hosts"` // Overwhelming Forces, one for each of the Scenes
}

// Trial is the words of a Party Challenge.
type Trial struct {
	Name       string   `json:"name" toml:"name"`
	Approaches []Option `json:"approaches" toml:"approaches"`
	Stakes     string   `json:"stakes,omitempty" toml:"stakes"`
	Success    string   `json:"success,omitempty" toml:"success"`
	Failure    string   `json:"failure,omitempty" toml:"failure"`
}

// Dilemma is the words of a Choice. Where the party votes, the first option is the default.
type Dilemma struct {
	Ask     string   `json:"ask,omitempty" toml:"ask"`
	Options []Option `json:"options" toml:"options"`
}

// Option is one answer to a question.
type Option struct {
	Label   string      `json:"label" toml:"label"`
	Ability odd.Ability `json:"ability,omitempty" toml:"ability"`
	Who     odd.ID      `json:"who,omitempty" toml:"-"`
	Outcome string      `json:"outcome,omitempty" toml:"outcome"` // told if the party takes it
}

// Country is the tables that differ by mode.
type Country struct {
	Quiet      []string   `toml:"quiet"`
	Skies      []Sky      `toml:"skies"`      // by d6
	Encounters []Wanderer `toml:"encounters"` // by d6
	// Travellers is by d8, short of the 8, which is the referee's own.
	Travellers []odd.Group `toml:"travellers"`
	Reactions  []Band      `toml:"reactions"` // by 2d6
	Shortages  []Band      `toml:"shortages"` // by d100
}

// Sky is a row of Weather Change.
type Sky struct {
	Name  string       `toml:"name"`
	Text  string       `toml:"text"`
	Sight dice.Formula `toml:"sight"` // hundreds of feet
}

// Wanderer is a Random Encounter, with the signs that it leaves.
type Wanderer struct {
	odd.Group
	Signs string `toml:"signs"`
}

// Band is the words for every roll up to a number that no earlier Band has taken.
type Band struct {
	UpTo int    `toml:"up_to"`
	Text string `toml:"text"`
}

func band(bands []Band, roll int) string {
	return bands[slices.IndexFunc(bands, func(b Band) bool { return roll <= b.UpTo })].Text
}

// Link gives its numbers to each group that has only a name: from the book's own monsters, or else from a bestiary.
func (b *Book) Link(bestiary func(name string) (odd.Monster, bool)) error {
	for _, group := range b.Groups() {
		if group.HP != "" {
			continue
		}
		known, found := bestiary(group.Name)
		i := slices.IndexFunc(b.Monsters, func(m odd.Monster) bool { return m.Name == group.Name })
		if i >= 0 {
			known = b.Monsters[i]
		} else if !found {
			return check.Refuse("No monster is called “%s”.", group.Name)
		}
		known.Looks = cmp.Or(group.Looks, known.Looks)
		group.Monster = known
	}
	return nil
}

// Groups lists every group of creatures that the book can bring.
func (b *Book) Groups() (groups []*odd.Group) {
	for _, e := range b.Events {
		for i := range e.Hosts {
			groups = append(groups, &e.Hosts[i])
		}
	}
	for _, country := range b.Countries {
		for i := range country.Travellers {
			groups = append(groups, &country.Travellers[i])
		}
		for i := range country.Encounters {
			groups = append(groups, &country.Encounters[i].Group)
		}
	}
	return groups
}

func (e Entry) serves(by Mode) bool { return len(e.By) == 0 || slices.Contains(e.By, by) }

// Row is the event on a face of the d20.
func (b *Book) Row(by Mode, face int) Entry {
	return b.Events[slices.IndexFunc(b.Events, func(e Entry) bool { return e.serves(by) && slices.Contains(e.Rows, face) })]
}

// entry finds the words for a kind, preferring those written for the mode.
func (b *Book) entry(by Mode, kind Kind) (found Entry) {
	for _, e := range b.Events {
		if e.Kind == kind {
			found = e
			if e.serves(by) {
				break
			}
		}
	}
	return found
}
