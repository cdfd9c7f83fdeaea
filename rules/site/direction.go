package site

import (
	"strings"

	"oddbot/rules/words"
)

type direction struct {
	name, short string
	dx, dy      int
}

// directions goes round the compass, so that each of the first eight faces the one four places on.
var directions = []direction{
	{"north", "n", 0, -1}, {"north-east", "ne", 1, -1}, {"east", "e", 1, 0}, {"south-east", "se", 1, 1},
	{"south", "s", 0, 1}, {"south-west", "sw", -1, 1}, {"west", "w", -1, 0}, {"north-west", "nw", -1, -1},
	{"up", "u", 0, -1}, {"down", "d", 0, 1},
}

const compassPoints = 8

// bearings has the place in directions of each name, in full and short.
var bearings = func() map[string]int {
	places := map[string]int{}
	for i, d := range directions {
		places[d.short] = i
		places[strings.ReplaceAll(d.name, "-", "")] = i
	}
	return places
}()

// bearing is the place in directions of a way such as "NE" or "east, left". Any other way comes after them all.
func bearing(way string) int {
	way, _, _ = strings.Cut(way, ",")
	if i, ok := bearings[strings.ReplaceAll(words.Fold(way), " ", "")]; ok {
		return i
	}
	return len(directions)
}

// Direction is the full name of a typed direction, or empty if it is none.
func Direction(typed string) string {
	i := bearing(typed)
	if i < len(directions) && !strings.Contains(typed, ",") {
		return directions[i].name
	}
	return ""
}

func opposite(way string) string {
	i := bearing(way)
	switch {
	case i < compassPoints:
		return directions[(i+compassPoints/2)%compassPoints].name
	case i < len(directions):
		return directions[i^1].name
	}
	return ""
}

// Step is how a way runs across a map, where y grows to the south. It is 0, 0 for a way with no direction.
func Step(way string) (dx, dy int) {
	i := bearing(way)
	if i < len(directions) {
		return directions[i].dx, directions[i].dy
	}
	return 0, 0
}

// Heads reports whether the way goes in a typed direction.
func (w Way) Heads(typed string) bool {
	return Direction(typed) != "" && bearing(w.Direction) == bearing(typed)
}

// Directions lists their names.
func Directions() (names []string) {
	for _, d := range directions {
		names = append(names, d.name)
	}
	return names
}
