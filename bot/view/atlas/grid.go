package atlas

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"

	"oddbot/rules/site"
	"oddbot/rules/site/chart"
)

// Sizes on a grid of places, in its own units.
const (
	cellWidth, cellHeight = 190.0, 150.0
	roomWidth, roomHeight = 154.0, 100.0
	hexRadius             = 96.0
	strokeWidth           = 5.0
	largestGridScale      = 1.7
)

// Past these a map is too crowded to read, and more would only cost time.
const (
	mostLines  = 2000
	mostLegend = 48
)

// grid draws a site that has no floor plan: a box or a hex for each place, and lines between them.
type grid struct {
	*canvas
	chart   chart.Chart
	centres []point
}

func drawGrid(charted chart.Chart, faces letterings) *image.RGBA {
	g := grid{chart: charted}
	hexes := slices.ContainsFunc(charted.Marks, func(m chart.Mark) bool { return m.Hex })
	var cells []shape
	untried := false
	for _, mark := range charted.Marks {
		centre := point{float64(mark.Col) * cellWidth, float64(mark.Row) * cellHeight}
		if hexes { // odd columns sit half a hex lower
			centre = point{float64(mark.Col) * 1.5, (float64(mark.Row) + float64(mark.Col&1)/2) * math.Sqrt(3)}.times(hexRadius)
		}
		g.centres = append(g.centres, centre)
		cells = append(cells, box(centre, cellWidth, cellHeight+20))
		untried = untried || len(queried(mark)) > 0
	}
	f := fit(cells, largestGridScale)
	face := largestThatFits(charted, faces, f)
	labels, legend := gridLabels(charted, face, f)
	g.canvas = newCanvas(f, faces, legend, caption(charted, untried))

	// A line shows over the hexes that it crosses, and ends under the rooms that it joins.
	g.places(true)
	g.lines()
	g.places(false)
	for i, mark := range charted.Marks {
		g.terrain(mark.Terrain, g.centres[i].minus(point{0.28, 0.6}.times(hexRadius)), 0.16*hexRadius)
		g.write(face, g.centres[i], ink, labels[i]...)
		if len(mark.Foes) > 0 {
			g.danger(g.centres[i].plus(point{roomWidth / 4, roomHeight/2 + 6}), roomHeight/4)
		}
		for n, way := range queried(mark) {
			g.query(g.centres[i].plus(untriedSide(way, n)), roomHeight/4)
		}
	}
	return g.picture
}

// roomForTitle is the pixels that a title can take.
func roomForTitle(f frame) point { return point{roomWidth - 10, roomHeight - 6}.times(f.scale) }

// largestThatFits is the largest lettering in which every title fits its place, or else the smallest.
func largestThatFits(charted chart.Chart, faces letterings, f frame) lettering {
	for _, face := range faces {
		if !slices.ContainsFunc(charted.Marks, func(m chart.Mark) bool { return wrapped(face, m.Title, roomForTitle(f)) == nil }) {
			return face
		}
	}
	return faces.smallest()
}

// gridLabels gives each place its title. One that does not fit gets its tag, and a line in the legend.
func gridLabels(charted chart.Chart, face lettering, f frame) (labels [][]string, legend []string) {
	room := roomForTitle(f)
	for _, mark := range charted.Marks {
		label := wrapped(face, mark.Title, room)
		if label == nil {
			label = wrapped(face, shortened(face, mark.Tag, room.x), room)
			if label != nil && len(legend) < mostLegend {
				legend = append(legend, mark.Tag+". "+strings.TrimPrefix(mark.Title, mark.Tag+". "))
			}
		}
		labels = append(labels, label)
	}
	if !charted.Whole { // whose tags count up from 1
		slices.SortFunc(legend, func(a, b string) int {
			return cmp.Or(strings.Index(a, ".")-strings.Index(b, "."), strings.Compare(a, b))
		})
	}
	return labels, legend
}

// queried is the untried exits that get a mark. It goes without saying that a hex has neighbours.
func queried(mark chart.Mark) []chart.Untried {
	const most = 10
	ways := slices.DeleteFunc(slices.Clone(mark.Untried), func(way chart.Untried) bool { return mark.Hex && isCompassPoint(way.Direction) })
	return ways[:min(len(ways), most)]
}

func isCompassPoint(way string) bool {
	dx, dy := site.Step(way)
	return (dx != 0 || dy != 0) && site.Direction(way) != "up" && site.Direction(way) != "down"
}

// untriedSide is where a place's nth untried exit leaves it. Those with no compass point go along the top or the bottom.
func untriedSide(way chart.Untried, n int) point {
	dx, dy := site.Step(way.Direction)
	if isCompassPoint(way.Direction) {
		return point{float64(dx) * (roomWidth/2 + 8), float64(dy) * (roomHeight/2 + 8)}
	}
	return point{[]float64{-34, 34, -62, 62}[n%4], math.Copysign(roomHeight/2+8, float64(dy))}
}

// places draws the hexes, or else the rooms.
func (g grid) places(hexes bool) {
	outline := func(at point, inset float64) shape {
		if hexes {
			return ring(at, point{1, 1}.times(hexRadius+1-inset), 6)
		}
		return box(at, roomWidth-2*inset, roomHeight-2*inset)
	}
	for i, mark := range g.chart.Marks {
		if mark.Hex != hexes {
			continue
		}
		border := 3.0
		if mark.Here != nil {
			border = 6
		}
		g.fill(ink, outline(g.centres[i], 0))
		g.fill(shade(mark), outline(g.centres[i], border))
	}
}

func (g grid) lines() {
	strokes := map[color.RGBA][]shape{}
	for _, l := range g.chart.Lines[:min(len(g.chart.Lines), mostLines)] {
		colour := ink
		switch overland := g.chart.Marks[l.From].Hex && g.chart.Marks[l.To].Hex; {
		case l.Secret:
			colour = unknown
		case overland && !l.Walked:
			continue
		case overland:
			colour = trail
		}
		strokes[colour] = append(strokes[colour], g.stroke(l)...)
	}
	for _, colour := range []color.RGBA{trail, ink, unknown} {
		g.fill(colour, strokes[colour]...)
	}
}

// stroke is a line between two places, or the treads of a stair. It stops short of a hex's title.
func (g grid) stroke(l chart.Line) (shapes []shape) {
	from, to := g.centres[l.From], g.centres[l.To]
	along := to.minus(from).unit()
	bend := from.plus(to).times(0.5)
	pieces := 1
	if len(g.chart.Lines) < mostLines/4 && g.passesBehindAPlace(from, to) {
		bend = bend.plus(point{along.y * cellWidth, -along.x * cellHeight}.times(0.9))
		pieces = 16
	}
	if g.chart.Marks[l.From].Hex {
		from = from.plus(along.times(0.62 * hexRadius))
	}
	if g.chart.Marks[l.To].Hex {
		to = to.minus(along.times(0.62 * hexRadius))
	}
	broken := (l.Climbs || l.Secret) && len(g.chart.Lines) < mostLines/4
	if broken {
		pieces = min(int(to.minus(from).length()/12)+1, 100)
	}
	at := func(piece int) point {
		t := float64(piece) / float64(pieces)
		return from.times((1 - t) * (1 - t)).plus(bend.times(2 * t * (1 - t))).plus(to.times(t * t))
	}
	for piece := range pieces {
		start, end := at(piece), at(piece+1)
		width := strokeWidth
		if broken {
			end = start.plus(end).times(0.5)
		}
		if broken && l.Climbs && !g.chart.Marks[l.From].Hex { // treads would hide the titles of other hexes
			width *= 5
		}
		shapes = append(shapes, bar(start, end, width))
	}
	return shapes
}

func (g grid) passesBehindAPlace(from, to point) bool {
	direct := to.minus(from).length()
	return slices.ContainsFunc(g.centres, func(p point) bool {
		return p != from && p != to && p.minus(from).length()+p.minus(to).length() < direct+roomHeight/5
	})
}
