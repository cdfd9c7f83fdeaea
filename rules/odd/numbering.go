package odd

import (
	"slices"
	"strconv"

	"oddbot/rules/check"
	"oddbot/rules/words"
)

// Stem is its name without the number that tells it from its fellows.
func (c *Creature) Stem() string {
	stem, _ := words.CutNumber(c.Name)
	if c.Numbered {
		return stem
	}
	return c.Name
}

// number gives newcomers names that tell them from each other and from the others. A name that is free stays.
func (s *Scene) number(newcomers, others Creatures) {
	others = slices.Concat(others, newcomers)
	newcomers = renamed(newcomers, others)
	highest, arriving := map[string]int{}, map[string]int{}
	for _, c := range others.Where(func(c *Creature) bool { return !slices.Contains(newcomers, c) }) {
		stem, n := words.CutNumber(c.Name)
		highest[words.Fold(stem)], highest[words.Fold(c.Name)] = max(highest[words.Fold(stem)], n), max(highest[words.Fold(c.Name)], n)
	}
	for _, c := range newcomers {
		c.Name, c.Numbered = c.Stem(), false
		arriving[words.Fold(c.Name)]++
	}
	const roomForNumber = 4
	for _, c := range newcomers {
		stem := words.Fold(c.Name)
		if arriving[stem] > 1 || highest[stem] > 0 {
			highest[stem]++
			c.Name, c.Numbered = words.Clip(c.Name, check.MaxName-roomForNumber)+" "+strconv.Itoa(highest[stem]), true
		}
	}
}

// renamed leaves out those that players know from before, unless someone in sight has taken their name since.
func renamed(newcomers, others Creatures) Creatures {
	taken := map[string]bool{}
	for _, c := range others.InSight().Where(func(c *Creature) bool { return !slices.Contains(newcomers, c) }) {
		stem, n := words.CutNumber(c.Name)
		taken[words.Fold(c.Name)] = true
		taken[words.Fold(stem)] = true
		taken[words.Fold(stem+" "+strconv.Itoa(n))] = true // the only one of its kind counts as the first
	}
	return newcomers.Where(func(c *Creature) bool {
		name := words.Fold(c.Name)
		keeps := c.Band != "" && !taken[name]
		taken[name] = true
		return !keeps
	})
}
