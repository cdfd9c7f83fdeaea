package atlas

import (
	"image"
	"image/color"
	"slices"

	"oddbot/rules/site"
	"oddbot/rules/site/chart"
)

// Sizes on a floor plan, in squares.
const (
	wallWidth    = 0.14
	doorwayWidth = 0.72
	spareRoom    = 4 // the side of a place that has no floor of its own
)

const largestSquare = 64 // in pixels

func hasFloor(mark chart.Mark) bool { return mark.Plan != nil && len(mark.Plan.Floor) > 0 }

// area is some floor and what stands on it.
type area struct {
	*site.Plan
	shade  color.RGBA
	secret bool
}

// floorPlan draws a site whose places have their true shapes.
type floorPlan struct{ *canvas }

func drawPlan(charted chart.Chart, faces letterings) *image.RGBA {
	places := placeAreas(charted)
	ways, sketched := wayAreas(charted, places)
	areas := slices.Concat(ways, places)
	var walls []shape
	for _, a := range areas {
		walls = append(walls, a.shapes(wallWidth)...)
	}
	queries := untriedSpots(charted, places)
	reach := slices.Clone(walls)
	for _, at := range queries {
		reach = append(reach, box(at, 1, 1))
	}

	p := floorPlan{newCanvas(fit(reach, largestSquare), faces, nil, caption(charted, len(queries) > 0))}
	for _, colour := range []color.RGBA{trail, unknown} {
		p.fill(colour, sketched[colour]...)
	}
	p.fill(ink, walls...)
	p.floors(areas)
	p.fittings(areas)
	for i, mark := range charted.Marks {
		p.label(mark, places[i], charted.Whole)
		if len(mark.Foes) > 0 {
			centre, size := patchBox(places[i].Floor[0])
			p.danger(centre.plus(size.times(0.5)), 1)
		}
	}
	for _, at := range queries {
		p.query(at, 1)
	}
	return p.picture
}

// placeAreas gives each place's floor. Those that were added in play have none, and stand in rows below the rest.
func placeAreas(charted chart.Chart) []area {
	const perRow = 6
	areas := make([]area, len(charted.Marks))
	var known []shape
	for i, mark := range charted.Marks {
		areas[i] = area{Plan: mark.Plan, shade: shade(mark)}
		if hasFloor(mark) {
			known = append(known, areas[i].shapes(0)...)
		}
	}
	low, high := extent(known)
	spares := 0
	for i, mark := range charted.Marks {
		if !hasFloor(mark) {
			x := int(low.x) + spares%perRow*(spareRoom+1)
			y := int(high.y) + 3 + spares/perRow*(spareRoom+1)
			areas[i].Plan = &site.Plan{Floor: []site.Patch{{x, y, spareRoom, spareRoom}}}
			spares++
		}
	}
	return areas
}

// wayAreas gives the floors of the exits, and a plain line for each that has no plan.
func wayAreas(charted chart.Chart, places []area) (ways []area, sketched map[color.RGBA][]shape) {
	sketched = map[color.RGBA][]shape{}
	for _, l := range charted.Lines[:min(len(charted.Lines), mostLines)] {
		if l.Plan == nil {
			colour := trail
			if l.Secret {
				colour = unknown
			}
			sketched[colour] = append(sketched[colour], bar(places[l.From].centre(), places[l.To].centre(), 2*wallWidth))
			continue
		}
		way := area{Plan: l.Plan, shade: floor, secret: l.Secret}
		if charted.Whole && !l.Walked {
			way.shade = faded
		}
		ways = append(ways, way)
	}
	for _, mark := range charted.Marks {
		for _, way := range mark.Untried {
			if way.Door != nil {
				ways = append(ways, area{Plan: &site.Plan{Doors: []site.Door{*way.Door}}, shade: floor})
			}
		}
	}
	return ways, sketched
}

// untriedSpots is where the question marks go: just beyond each door, or else at the place's corner.
func untriedSpots(charted chart.Chart, places []area) (spots []point) {
	marked := map[site.Square]int{}
	for i, mark := range charted.Marks {
		for _, way := range mark.Untried {
			if way.Door == nil {
				spots = append(spots, corner(site.Square(places[i].Floor[0][:2])))
				continue
			}
			middle, along := doorAxis(*way.Door)
			if earlier, seenFromBothSides := marked[way.Door.At]; seenFromBothSides {
				spots[earlier] = middle
				continue
			}
			marked[way.Door.At] = len(spots)
			if places[i].holds(middle.plus(along)) {
				along = along.times(-1)
			}
			spots = append(spots, middle.plus(along.times(0.9)))
		}
	}
	return spots
}

func corner(s site.Square) point { return point{float64(s[0]), float64(s[1])} }

func patchBox(p site.Patch) (centre, size point) {
	size = point{float64(p[2]), float64(p[3])}
	return corner(site.Square(p[:2])).plus(size.times(0.5)), size
}

func doorAxis(d site.Door) (middle, along point) {
	dx, dy := site.Step(d.Way)
	return corner(d.At).plus(point{0.5, 0.5}), point{float64(dx), float64(dy)}
}

func (a area) centre() point {
	centre, _ := patchBox(a.Floor[0])
	return centre
}

func (a area) holds(at point) bool {
	return slices.ContainsFunc(a.Floor, func(p site.Patch) bool {
		centre, size := patchBox(p)
		off := at.minus(centre)
		return max(off.x, -off.x) < size.x/2 && max(off.y, -off.y) < size.y/2
	})
}

// shapes is the area's floor and doorways, grown on every side.
func (a area) shapes(grown float64) (shapes []shape) {
	for _, patch := range a.Floor {
		centre, size := patchBox(patch)
		if a.Round {
			shapes = append(shapes, ring(centre, size.times(0.5).plus(point{grown, grown}), 48))
		} else {
			shapes = append(shapes, box(centre, size.x+2*grown, size.y+2*grown))
		}
	}
	for _, door := range a.Doors {
		middle, along := doorAxis(door)
		width := doorwayWidth
		if door.Kind == "" || door.Kind == site.Stairs {
			width = 1
		}
		half := along.times(0.6) // it cuts into the rooms, to meet a round wall
		shapes = append(shapes, bar(middle.minus(half), middle.plus(half), width+2*grown))
	}
	return shapes
}

func (p floorPlan) floors(areas []area) {
	floors := map[color.RGBA][]shape{}
	for _, a := range areas {
		floors[a.shade] = append(floors[a.shade], a.shapes(0)...)
	}
	for _, colour := range []color.RGBA{faded, floor, lantern} {
		p.fill(colour, floors[colour]...)
	}
}

// fittings draws water, columns and doors.
func (p floorPlan) fittings(areas []area) {
	shapes := map[color.RGBA][]shape{}
	for _, a := range areas {
		for _, square := range a.Water {
			shapes[water] = append(shapes[water], box(corner(square).plus(point{0.5, 0.5}), 0.7, 0.7))
		}
		for _, square := range a.Columns {
			shapes[ink] = append(shapes[ink], disc(corner(square), 0.17))
		}
		for _, door := range a.Doors {
			if middle, _ := doorAxis(door); a.secret {
				shapes[unknown] = append(shapes[unknown], box(middle, 1, 1))
			} else {
				shapes[ink] = append(shapes[ink], doorSign(door)...)
			}
		}
	}
	for _, colour := range []color.RGBA{water, ink, unknown} {
		p.fill(colour, shapes[colour]...)
	}
}

func doorSign(door site.Door) (shapes []shape) {
	middle, along := doorAxis(door)
	across := along.across()
	crossing := func(at point, length, thickness float64) shape {
		return bar(at.minus(across.times(length/2)), at.plus(across.times(length/2)), thickness)
	}
	if door.Kind == site.Shut {
		return []shape{crossing(middle, doorwayWidth, 0.36)}
	}
	for _, step := range []float64{-1, 0, 1} {
		switch door.Kind {
		case site.Bars:
			shapes = append(shapes, disc(middle.plus(across.times(step*0.24)), 0.1))
		case site.Stairs:
			shapes = append(shapes, crossing(middle.plus(along.times(step*0.32)), 0.75-step*0.2, 0.12))
		}
	}
	return shapes
}

// label gives the referee each place's key, and players its title where that fits.
func (p floorPlan) label(mark chart.Mark, place area, whole bool) {
	centre, size := patchBox(place.Floor[0])
	size = size.times(p.scale)
	corridor := min(size.x, size.y) <= p.scale
	if small := p.faces.smallest(); whole && p.scale >= small.size/4 {
		p.write(small, centre, ink, shortened(small, mark.Tag, max(size.x, 2*small.size)))
	}
	if whole || corridor {
		return
	}
	for _, face := range p.faces {
		if lines := wrapped(face, mark.Title, size.minus(point{8, 8})); lines != nil {
			p.write(face, centre, ink, lines...)
			return
		}
	}
}
