package site

import (
	"slices"

	"oddbot/rules/odd"
)

// Chart is a site laid out on a grid. The players' chart is made from what they have seen and nothing else.
type Chart struct {
	Site  string
	Marks []Mark
	Lines []Line
}

// Mark is a place on a Chart.
type Mark struct {
	Title    string
	Col, Row int
	Hex      bool
	Unseen   bool     // on the referee's chart only
	Here     []string // who stands there; not nil, though perhaps empty, where the party is
	Untried  []Way

	placed bool
}

// Line joins two Marks, by their places in the list.
type Line struct {
	From, To int
	Way      string
	Secret   bool // on the referee's chart only
}

// Chart draws the site that the main party is in: what it has seen, or for the referee the whole.
func (s *State) Chart(w *odd.World, whole bool) Chart {
	e := s.Expedition
	v := s.Visit(e.At.Visit)
	chart, index := Chart{Site: v.Site.Name}, map[Key]int{}
	for p := range v.Places() {
		m := Mark{Title: p.Title, Hex: v.isHex(p), Unseen: !v.HasSeen(p.Key)}
		if m.Unseen && !whole {
			continue
		}
		if whole {
			m.Title = p.RefereeTitle()
		} else {
			m.Untried = slices.DeleteFunc(v.Ways(p.Key), func(w Way) bool { return w.Leads != "" })
		}
		if p.At != nil {
			m.Col, m.Row, m.placed = p.At[0], p.At[1], true
		}
		if at := (Spot{v.ID, p.Key}); slices.Contains(e.spots(), at) {
			m.Here = append([]string{}, e.Standing(w, at).Names()...)
		}
		index[p.Key], chart.Marks = len(chart.Marks), append(chart.Marks, m)
	}
	for l := range v.links() {
		if l.Site == "" && (whole || v.HasSeen(l.From) && v.HasSeen(l.To) && !v.Hides(l) && v.tried(l)) {
			chart.Lines = append(chart.Lines, Line{index[l.From], index[l.To], l.Way, v.Hides(l)})
		}
	}
	chart.arrange()
	return chart
}

// arrange gives each Mark a cell of its own: where its author put it, else where the way to it points, else nearby.
func (c *Chart) arrange() {
	taken := map[[2]int]bool{}
	var queue []int
	put := func(i, col, row int) {
		m := &c.Marks[i]
		m.Col, m.Row = nearestFree(taken, col, row)
		m.placed, taken[[2]int{m.Col, m.Row}], queue = true, true, append(queue, i)
	}
	lines := make([][]Line, len(c.Marks))
	for _, l := range c.Lines {
		lines[l.From], lines[l.To] = append(lines[l.From], l), append(lines[l.To], Line{From: l.To, To: l.From, Way: opposite(l.Way)})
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
		for _, l := range lines[queue[next]] {
			if dx, dy := Step(l.Way); !c.Marks[l.To].placed {
				put(l.To, from.Col+dx, from.Row+dy)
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
