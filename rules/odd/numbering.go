package odd

import (
	"slices"
	"strconv"
	"strings"
)

// Stem is its name without the number that tells it from its fellows.
func (c *Creature) Stem() string {
	if stem, _ := CutNumber(c.Name); c.Numbered {
		return stem
	}
	return c.Name
}

// CutNumber splits "Rat 2". A bare "Rat" is the first.
func CutNumber(name string) (stem string, n int) {
	if i := strings.LastIndexByte(name, ' '); i > 0 {
		if n, err := strconv.Atoi(name[i+1:]); err == nil && n > 0 && n < 1000 {
			return name[:i], n
		}
	}
	return name, 1
}

// number gives newcomers names that tell them from each other and from the others. A name that is free stays.
func (s *Scene) number(newcomers, others Creatures) {
	highest, arriving := map[string]int{}, map[string]int{}
	for _, c := range others.Where(func(c *Creature) bool { return !slices.Contains(newcomers, c) }) {
		stem, n := CutNumber(c.Name)
		highest[Fold(stem)], highest[Fold(c.Name)] = max(highest[Fold(stem)], n), max(highest[Fold(c.Name)], n)
	}
	for _, c := range newcomers {
		c.Name, c.Numbered = c.Stem(), false
		arriving[Fold(c.Name)]++
	}
	const roomForNumber = 4
	for _, c := range newcomers {
		if stem := Fold(c.Name); arriving[stem] > 1 || highest[stem] > 0 {
			highest[stem]++
			c.Name, c.Numbered = Clip(c.Name, MaxName-roomForNumber)+" "+strconv.Itoa(highest[stem]), true
		}
	}
}
