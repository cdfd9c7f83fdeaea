package site

import (
	"errors"

	"oddbot/rules/check"
	"oddbot/rules/words"
)

// Limits on a Plan.
const (
	MaxPlanReach = 1000 // squares from 0, 0
	MaxPlanParts = 400  // of each kind
)

// Square is a square of a floor plan: x, which grows to the east, and y, which grows to the south.
type Square [2]int

// Patch is a rectangle of floor: the x and y of its north-west square, its width and its height.
type Patch [4]int

// Plan is the true shape of a place or of an exit.
type Plan struct {
	Floor   []Patch  `json:"floor,omitempty" toml:"floor"`
	Round   bool     `json:"round,omitempty" toml:"round"`
	Water   []Square `json:"water,omitempty" toml:"water"`
	Columns []Square `json:"columns,omitempty" toml:"columns"` // each at its square's north-west corner
	// Doors of an exit are in order, from the place that it leaves. Those of a place lead off the map.
	Doors []Door `json:"doors,omitempty" toml:"doors"`
}

// Door is a square that joins two floors.
type Door struct {
	At   Square   `json:"at" toml:"at"`
	Way  string   `json:"way" toml:"way"` // the direction through it
	Kind DoorKind `json:"kind,omitempty" toml:"kind"`
}

// DoorKind is how a Door is drawn. With none, it is an open way.
type DoorKind string

// The kinds of door.
const (
	Shut   DoorKind = "door"
	Arch   DoorKind = "arch"
	Bars   DoorKind = "bars"
	Stairs DoorKind = "stairs"
)

// UnmarshalText takes any letter case.
func (k *DoorKind) UnmarshalText(text []byte) error { return words.Lower(k, text) }

// Validate checks a plan, which may be nil.
func (p *Plan) Validate() error {
	if p == nil {
		return nil
	}
	parts := max(len(p.Floor), len(p.Water), len(p.Columns), len(p.Doors))
	if err := check.Within("The number of floors, doors, columns or squares of water", parts, 0, MaxPlanParts); err != nil {
		return err
	}
	var faults []error
	for _, patch := range p.Floor {
		faults = append(faults, Square{patch[0], patch[1]}.validate(),
			check.Within("A floor’s width", patch[2], 1, MaxPlanReach), check.Within("A floor’s height", patch[3], 1, MaxPlanReach))
	}
	for _, squares := range [][]Square{p.Water, p.Columns} {
		for _, square := range squares {
			faults = append(faults, square.validate())
		}
	}
	for _, door := range p.Doors {
		faults = append(faults, door.At.validate(), check.OneOf("A door’s kind", door.Kind, Shut, Arch, Bars, Stairs))
		switch Direction(door.Way) {
		case "north", "east", "south", "west":
		default:
			faults = append(faults, check.Refusal("A door’s way must be north, east, south or west."))
		}
	}
	return errors.Join(faults...)
}

func (s Square) validate() error {
	return errors.Join(check.Within("x", s[0], -MaxPlanReach, MaxPlanReach), check.Within("y", s[1], -MaxPlanReach, MaxPlanReach))
}
