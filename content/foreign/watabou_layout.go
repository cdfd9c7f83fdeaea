package foreign

import (
	"cmp"
	"errors"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/site"
)

// space is a room, or corridors that run into one another.
type space struct {
	plan     site.Plan
	room     bool
	ending   bool
	notes    []dungeonNote
	joins    []*join
	outlets  []door // that lead off the map
	mergedTo *space
}

// join is a way between two spaces.
type join struct {
	from, to *space
	doors    []door // in order, each facing away from the first space
	passage  site.Plan
}

// layout is a dungeon's spaces.
type layout struct {
	spaces  []*space
	at      map[site.Square]*space
	doorsAt map[site.Square]door
}

func (d dungeon) layOut() (*layout, error) {
	l := &layout{at: map[site.Square]*space{}, doorsAt: map[site.Square]door{}}
	if err := check.Within("The number of rooms, corridors or doors", max(len(d.Rects), len(d.Doors)), 1, 8*site.MaxPlaces); err != nil {
		return nil, err
	}
	for _, door := range d.Doors {
		if door.way() == "" {
			return nil, check.Refuse("The door at %d, %d faces no compass point.", door.X, door.Y)
		}
		l.doorsAt[door.square()] = door
	}
	squares := 0
	for _, r := range d.Rects {
		s := &space{plan: site.Plan{Floor: []site.Patch{{r.X, r.Y, r.W, r.H}}, Round: r.Rotunda}, room: r.W > 1 && r.H > 1, ending: r.Ending}
		if _, isDoor := l.doorsAt[site.Square{r.X, r.Y}]; isDoor && r.W == 1 && r.H == 1 {
			continue
		}
		squares += r.W * r.H
		if err := errors.Join(s.plan.Validate(), check.Within("The number of squares", squares, 1, maxSquares)); err != nil {
			return nil, check.Faults(err)[0]
		}
		for i := range r.W * r.H {
			l.at[site.Square{r.X + i%r.W, r.Y + i/r.W}] = s
		}
		l.spaces = append(l.spaces, s)
	}
	if len(l.spaces) == 0 {
		return nil, check.Refusal("It has no rooms.")
	}
	l.hang(l.mergeCorridors(d.Doors))
	return l, nil
}

// spaceAt gives nil where there is no floor.
func (l *layout) spaceAt(square site.Square) *space {
	s := l.at[square]
	for s != nil && s.mergedTo != nil {
		s = s.mergedTo
	}
	return s
}

// beside is the space behind a door, for -1, or ahead of it, for 1. It looks through a second door.
func (l *layout) beside(d door, side int) *space {
	next := site.Square{d.X + side*d.Dir.X, d.Y + side*d.Dir.Y}
	if _, isDoor := l.doorsAt[next]; isDoor && l.at[next] == nil {
		next = site.Square{next[0] + side*d.Dir.X, next[1] + side*d.Dir.Y}
	}
	return l.spaceAt(next)
}

// mergeCorridors makes one space of corridors that have nothing between them, and returns the other doors.
func (l *layout) mergeCorridors(doors []door) (others []door) {
	for _, d := range doors {
		kept, merged := l.beside(d, -1), l.beside(d, 1)
		if d.Type != openWay || kept == nil || merged == nil || kept.room || merged.room {
			others = append(others, d)
			continue
		}
		if len(kept.plan.Floor) < len(merged.plan.Floor) {
			kept, merged = merged, kept
		}
		kept.plan.Floor = append(kept.plan.Floor, site.Patch{d.X, d.Y, 1, 1})
		l.at[d.square()] = kept
		if merged != kept {
			kept.plan.Floor = append(kept.plan.Floor, merged.plan.Floor...)
			merged.mergedTo = kept
		}
	}
	l.spaces = slices.DeleteFunc(l.spaces, func(s *space) bool { return s.mergedTo != nil })
	return others
}

// hang makes each door a join, or an outlet of the one space that it touches.
func (l *layout) hang(doors []door) {
	for _, d := range doors {
		switch behind, ahead := l.beside(d, -1), l.beside(d, 1); {
		case behind != nil && ahead != nil && behind != ahead:
			j := &join{from: behind, to: ahead, doors: []door{d}}
			behind.joins = append(behind.joins, j)
			ahead.joins = append(ahead.joins, j)
		case d.Type == secretDoor && (behind != nil || ahead != nil): // it leads nowhere, and must not be drawn
			s := cmp.Or(behind, ahead)
			s.notes = append(s.notes, dungeonNote{Text: "A secret door here leads to no other place on the map."})
		case behind != nil:
			behind.outlets = append(behind.outlets, d)
		case ahead != nil:
			ahead.outlets = append(ahead.outlets, d.turned())
		}
	}
}

// furnish puts water, columns and notes in their spaces, and returns the notes that lie in none.
func (l *layout) furnish(d dungeon) (stray []dungeonNote) {
	for _, p := range d.Water {
		if s := l.spaceAt(p.square()); s != nil && len(s.plan.Water) < site.MaxPlanParts {
			s.plan.Water = append(s.plan.Water, p.square())
		}
	}
	for _, p := range d.Columns {
		if s := l.spaceAt(p.square()); s != nil && len(s.plan.Columns) < site.MaxPlanParts {
			s.plan.Columns = append(s.plan.Columns, p.square())
		}
	}
	for _, note := range d.Notes {
		s := l.spaceAt(note.Pos.square())
		if door, isDoor := l.doorsAt[note.Pos.square()]; isDoor && s == nil {
			s = cmp.Or(l.beside(door, -1), l.beside(door, 1))
		}
		if s == nil {
			stray = append(stray, note)
		} else {
			s.notes = append(s.notes, note)
		}
	}
	return stray
}

// entrance is the space inside the way in at 0, 0, or failing that inside any way out.
func (d dungeon) entrance(l *layout) *space {
	for _, door := range slices.Concat([]door{l.doorsAt[site.Square{}]}, d.Doors) {
		if inside := cmp.Or(l.beside(door, 1), l.beside(door, -1)); door.Type == wayOut && inside != nil {
			return inside
		}
	}
	return l.spaces[0]
}

// shortenPassages makes a way of each bare corridor between two rooms, so that it costs no move of its own.
func (l *layout) shortenPassages(entrance *space) {
	l.spaces = slices.DeleteFunc(l.spaces, func(s *space) bool {
		if s.room || s == entrance || len(s.joins) != 2 || len(s.notes)+len(s.outlets) > 0 {
			return false
		}
		in, out := s.joins[0].leaving(s).reversed(), s.joins[1].leaving(s)
		first, last := in.doors[0], out.doors[0]
		// A door is named from both ends, so it has to be in plain sight from both.
		inSight := first.Dir == last.Dir && (first.X == last.X || first.Y == last.Y) && (first.Type == openWay || last.Type == openWay)
		open := first.Type == openWay && last.Type == openWay
		joined := slices.ContainsFunc(in.from.joins, func(j *join) bool { return j.leaving(in.from).to == out.to })
		if !in.from.room || !out.to.room || in.from == out.to || joined || !open && !inSight || first.Type == secretDoor || last.Type == secretDoor {
			return false
		}
		passage := &join{from: in.from, to: out.to, doors: []door{first, last}, passage: s.plan}
		in.from.joins[slices.Index(in.from.joins, s.joins[0])] = passage
		out.to.joins[slices.Index(out.to.joins, s.joins[1])] = passage
		return true
	})
}

// leaving is the join as it is walked from one of its spaces.
func (j *join) leaving(s *space) join {
	if j.from == s {
		return *j
	}
	return j.reversed()
}

func (j join) reversed() join {
	back := join{from: j.to, to: j.from, passage: j.passage}
	for _, d := range slices.Backward(j.doors) {
		back.doors = append(back.doors, d.turned())
	}
	return back
}

// walk lists the spaces from the entrance outwards, and last those that are cut off from it.
func (l *layout) walk(entrance *space) (order []*space, cutOff int) {
	order = []*space{entrance}
	listed := map[*space]bool{entrance: true}
	list := func(s *space) {
		if !listed[s] {
			listed[s] = true
			order = append(order, s)
		}
	}
	for done := 0; done != len(order); done++ { // order grows meanwhile
		for _, j := range order[done].joins {
			list(j.leaving(order[done]).to)
		}
	}
	cutOff = len(l.spaces) - len(order)
	for _, s := range l.spaces {
		list(s)
	}
	return order, cutOff
}
