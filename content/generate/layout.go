package generate

import (
	"cmp"
	"slices"

	"oddbot/rules/dice"
)

// The grid is narrow enough to read on a phone. Row 0 has only the entrance.
const (
	columns = 5
	rows    = 7
)

type cell struct{ column, row int }

func (c cell) touches(other cell) bool {
	across, along := c.column-other.column, c.row-other.row
	return across*across+along*along == 1
}

// join is a way between two cells that touch, by their places in the layout.
type join struct{ from, to int }

// layout is a site's shape. Ways join only cells that touch, so none cross, and every direction is true to the map.
type layout struct {
	cells  []cell // the entrance first, and the dead ends last
	joins  []join // the way in first, and those to the dead ends last
	secret join
	open   int // cells that are neither the entrance nor a dead end
	// landing is the last row on the first level. Every way from it to the next row is stairs, but for a locked door.
	landing int
}

// newLayout has an entrance, at least six open cells, and dead ends for the locked places.
func newLayout(r dice.Roller, open, deadEnds int) *layout {
	left := r.Roll(columns-2) - 1
	l := &layout{cells: []cell{{left + r.Roll(dice.D3) - 1, 0}}, open: open, landing: 1 + r.Roll(2)}
	// A block of three by two has two more ways than it needs: one for a loop, and one to be secret.
	for i := range 6 {
		l.cells = append(l.cells, cell{left + i%3, 1 + i/3})
	}
	for len(l.cells) <= open {
		l.grow(r, len(l.cells))
	}
	l.addLoops(shuffled(r, l.connect(r)))
	for range deadEnds {
		l.joins = append(l.joins, l.grow(r, 1+open))
	}
	return l
}

// grow adds a free cell beside one of the first so many, and gives the way to it.
func (l *layout) grow(r dice.Roller, among int) join {
	type bud struct {
		from int
		at   cell
	}
	var buds []bud
	for i := columns; i < columns*rows; i++ {
		at := cell{i % columns, i / columns}
		from := slices.IndexFunc(l.cells[:among], at.touches)
		if from > 0 && !slices.Contains(l.cells, at) {
			buds = append(buds, bud{from, at})
		}
	}
	chosen := dice.Pick(r, buds)
	l.cells = append(l.cells, chosen.at)
	return join{chosen.from, len(l.cells) - 1}
}

// connect joins all the cells with no loop, and gives the ways that it did not need.
func (l *layout) connect(r dice.Roller) (spare []join) {
	var possible []join
	for to := range l.cells {
		for from := range to {
			if l.cells[from].touches(l.cells[to]) {
				possible = append(possible, join{from, to})
			}
		}
	}
	reached := []int{0}
	for len(reached) < len(l.cells) {
		outward := slices.DeleteFunc(slices.Clone(possible), func(j join) bool {
			return slices.Contains(reached, j.from) == slices.Contains(reached, j.to)
		})
		next := dice.Pick(r, outward)
		l.joins = append(l.joins, next)
		if slices.Contains(reached, next.from) {
			reached = append(reached, next.to)
		} else {
			reached = append(reached, next.from)
		}
	}
	return slices.DeleteFunc(possible, func(j join) bool { return slices.Contains(l.joins, j) })
}

// addLoops keeps secret the spare way that saves the longest walk, and opens those that take least from that saving.
func (l *layout) addLoops(spare []join) {
	level := slices.DeleteFunc(slices.Clone(spare), l.isStairs)
	l.secret = slices.MaxFunc(level, func(a, b join) int { return cmp.Compare(l.walk(a), l.walk(b)) })
	spare = slices.DeleteFunc(spare, func(j join) bool { return j == l.secret })
	for range min(len(spare), 1+l.open/7) {
		loop := slices.MaxFunc(spare, func(a, b join) int { return cmp.Compare(l.walk(l.secret, a), l.walk(l.secret, b)) })
		l.joins = append(l.joins, loop)
		spare = slices.DeleteFunc(spare, func(j join) bool { return j == loop })
	}
}

// walk is the number of moves between two cells, if some more ways were open.
func (l *layout) walk(between join, more ...join) int {
	return l.distances(between.from, more...)[between.to]
}

// distances is how many moves each cell is from one of them, without the secret way.
func (l *layout) distances(from int, more ...join) []int {
	joins := slices.Concat(l.joins, more)
	moves := slices.Repeat([]int{len(l.cells)}, len(l.cells))
	moves[from] = 0
	for range l.cells {
		for _, j := range joins {
			moves[j.to] = min(moves[j.to], moves[j.from]+1)
			moves[j.from] = min(moves[j.from], moves[j.to]+1)
		}
	}
	return moves
}

func (l *layout) isStairs(j join) bool {
	from, to := l.cells[j.from].row, l.cells[j.to].row
	return j.to <= l.open && from != to && min(from, to) == l.landing
}
