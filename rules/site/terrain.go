package site

import (
	"oddbot/rules/check"
	"oddbot/rules/words"
)

// Terrain is the ground of a hex, as the map shows it.
type Terrain string

// The terrains.
const (
	Marsh Terrain = "marsh"
	Water Terrain = "water"
	Woods Terrain = "woods"
	Grass Terrain = "grass"
	Sand  Terrain = "sand"
	Hills Terrain = "hills"
	Ruins Terrain = "ruins"
)

// Terrains lists them all.
var Terrains = []Terrain{Marsh, Water, Woods, Grass, Sand, Hills, Ruins}

// UnmarshalText takes any letter case.
func (t *Terrain) UnmarshalText(text []byte) error { return words.Lower(t, text) }

func (t Terrain) validate() error {
	if t == "" {
		return nil
	}
	return check.OneOf("terrain", t, Terrains...)
}
