package chart

import (
	"slices"

	"oddbot/rules/site"
)

// arrange gives each Mark a cell of its own: where its author put it, else where the way to it points, else nearby.
func (c *Chart) arrange() {
	taken := map[[2]int]bool{}
	var queue []int
	put := func(i, col, row int) {
		m := &c.Marks[i]
		m.Col, m.Row = nearestFree(taken, col, row)
		m.placed = true
		taken[[2]int{m.Col, m.Row}] = true
		queue = append(queue, i)
	}
	touching := make([][]*Line, len(c.Marks))
	for i := range c.Lines {
		l := &c.Lines[i]
		touching[l.From] = append(touching[l.From], l)
		touching[l.To] = append(touching[l.To], l)
	}
	for i, m := range c.Marks {
		if m.placed {
			put(i, m.Col, m.Row)
		}
	}
	for next := range c.Marks {
		if next == len(queue) {
			put(slices.IndexFunc(c.Marks, func(m Mark) bool { return !m.placed }), 0, 0)
		}
		from := c.Marks[queue[next]]
		for _, l := range touching[queue[next]] {
			if !c.Marks[l.To].placed {
				dx, dy := site.Step(l.Way)
				put(l.To, from.Col+dx, from.Row+dy)
			} else if !c.Marks[l.From].placed {
				dx, dy := site.Step(l.Way)
				put(l.From, from.Col-dx, from.Row-dy)
			}
		}
	}
}

// nearestFree searches outwards, below before beside, since phones are tall.
func nearestFree(taken map[[2]int]bool, col, row int) (int, int) {
	for distance := 0; ; distance++ {
		for across := 0; across <= distance; across++ {
			down := distance - across
			for _, cell := range [][2]int{{across, down}, {-across, down}, {across, -down}, {-across, -down}} {
				if !taken[[2]int{col + cell[0], row + cell[1]}] {
					return col + cell[0], row + cell[1]
				}
			}
		}
	}
}
