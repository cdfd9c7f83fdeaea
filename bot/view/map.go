package view

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"sync"

	"oddbot/rules/words"

	"github.com/fogleman/gg"
	"github.com/golang/freetype/truetype"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/math/fixed"

	"oddbot/bot/chat"
	"oddbot/rules/site"
)

var (
	paper     = color.RGBA{0xf4, 0xec, 0xd8, 0xff}
	ink       = color.RGBA{0x2b, 0x25, 0x1f, 0xff}
	faded     = color.RGBA{0xd9, 0xd0, 0xba, 0xff}
	floor     = color.RGBA{0xff, 0xff, 0xff, 0xff}
	lantern   = color.RGBA{0xff, 0xd1, 0x5c, 0xff}
	unknown   = color.RGBA{0xb3, 0x2d, 0x1e, 0xff}
	mapLetter = sync.OnceValues(func() (*truetype.Font, error) { return truetype.Parse(gomedium.TTF) })
)

// Sizes on a map, in pixels before it is scaled to fit.
const (
	cellWidth, cellHeight = 190.0, 160.0
	roomWidth, roomHeight = 150.0, 100.0
	hexRadius             = 96.0
	letterSize            = 22.0
	margin                = 36.0
	keyHeight             = 76.0
	narrowest             = 560.0

	// A large site is scaled down to this many pixels, which bounds the time and the memory that a map takes.
	maxPixels = 1.6e6
)

// Map draws a chart as a PNG, with the same in words as its alt text.
func Map(chart site.Chart) (chat.File, error) {
	letters, err := mapLetter()
	if err != nil {
		return chat.File{}, err
	}
	m := newMapper(chart)
	m.face = truetype.NewFace(letters, &truetype.Options{Size: letterSize * m.scale, SubPixelsX: 1, GlyphCacheEntries: 128})
	m.draw()
	var file bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, m.picture)
	return chat.File{Name: "map.png", Data: file.Bytes(), Alt: describe(chart)}, err
}

type mapper struct {
	site.Chart
	centres       []gg.Point
	width, height float64
	scale         float64
	picture       *image.RGBA
	pen           *gg.Context
	face          font.Face
}

func newMapper(chart site.Chart) *mapper {
	m := &mapper{Chart: chart}
	hexes := false
	for _, mark := range chart.Marks {
		hexes = hexes || mark.Hex
	}
	low, high := gg.Point{X: math.Inf(1), Y: math.Inf(1)}, gg.Point{X: math.Inf(-1), Y: math.Inf(-1)}
	for _, mark := range chart.Marks {
		p := gg.Point{X: float64(mark.Col) * cellWidth, Y: float64(mark.Row) * cellHeight}
		if hexes { // odd columns sit half a hex lower
			p = gg.Point{X: float64(mark.Col) * 1.5 * hexRadius, Y: (float64(mark.Row) + float64(mark.Col&1)/2) * math.Sqrt(3) * hexRadius}
		}
		m.centres = append(m.centres, p)
		low, high = gg.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, gg.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	m.width, m.height = max(high.X-low.X+cellWidth+2*margin, narrowest), high.Y-low.Y+cellHeight+2*margin+keyHeight
	for i := range m.centres {
		m.centres[i].X += m.width/2 - (low.X+high.X)/2
		m.centres[i].Y += margin + cellHeight/2 - low.Y
	}
	m.scale = min(1, math.Sqrt(maxPixels/(m.width*m.height)))
	m.picture = image.NewRGBA(image.Rect(0, 0, int(m.width*m.scale)+1, int(m.height*m.scale)+1))
	m.pen = gg.NewContextForRGBA(m.picture)
	m.pen.Scale(m.scale, m.scale)
	return m
}

func (m *mapper) draw() {
	m.pen.SetColor(paper)
	m.pen.Clear()
	// A line shows over the hexes that it crosses, and ends under the rooms that it joins.
	for _, hexes := range []bool{true, false} {
		for i, mark := range m.Marks {
			if mark.Hex == hexes {
				m.place(mark, m.centres[i])
			}
		}
		for _, l := range m.Lines {
			if hexes && (!m.Marks[l.From].Hex || !m.Marks[l.To].Hex) {
				m.line(l)
			}
		}
	}
	key := "Gold: the party"
	for i, mark := range m.Marks {
		for n, way := range mark.Untried {
			m.untried(way, n, mark.Hex, m.centres[i])
		}
		if len(mark.Untried) > 0 {
			key = "Gold: the party · ?: untried exit"
		} else if mark.Unseen {
			key = "Gold: party · Grey: unseen · Red: secret"
		}
	}
	m.write(words.Clip(m.Site, 36), m.width/2, m.height-keyHeight, ink)
	m.write(key, m.width/2, m.height-keyHeight/2, ink)
}

func (m *mapper) line(l site.Line) {
	from, to := m.centres[l.From], m.centres[l.To]
	if m.Marks[l.From].Hex {
		from = from.Interpolate(to, 0.55*hexRadius/from.Distance(to))
	}
	// A line that would pass behind another place bows round it.
	bend := from.Interpolate(to, 0.5)
	if length := from.Distance(to); slices.ContainsFunc(m.centres, func(p gg.Point) bool {
		return p != m.centres[l.From] && p != to && from.Distance(p)+p.Distance(to) < length+roomHeight/5
	}) {
		bend.X, bend.Y = bend.X+(to.Y-from.Y)/length*cellWidth*0.9, bend.Y-(to.X-from.X)/length*cellHeight*0.9
	}
	m.pen.MoveTo(from.X, from.Y)
	m.pen.QuadraticTo(bend.X, bend.Y, to.X, to.Y)
	if m.pen.SetColor(ink); l.Secret {
		m.pen.SetColor(unknown)
		m.pen.SetDash(4*m.scale, 10*m.scale)
	}
	m.pen.SetLineWidth(5 * m.scale)
	m.pen.Stroke()
	m.pen.SetDash()
}

func (m *mapper) place(mark site.Mark, at gg.Point) {
	fill, border := floor, 3.0
	if mark.Here != nil {
		fill, border = lantern, 7
	} else if mark.Unseen {
		fill = faded
	}
	for _, layer := range []struct {
		colour color.RGBA
		inset  float64
	}{{ink, 0}, {fill, border}} {
		if mark.Hex {
			m.pen.DrawRegularPolygon(6, at.X, at.Y, hexRadius+1-layer.inset, 0)
		} else {
			m.pen.DrawRectangle(at.X-roomWidth/2+layer.inset, at.Y-roomHeight/2+layer.inset, roomWidth-2*layer.inset, roomHeight-2*layer.inset)
		}
		m.pen.SetColor(layer.colour)
		m.pen.Fill()
	}
	lines := m.wrap(mark.Title)
	for i, line := range lines {
		m.write(line, at.X, at.Y+(float64(i)-float64(len(lines)-1)/2)*letterSize*1.15, ink)
	}
}

// untried marks an exit on the side that it leaves by. Those with no compass point go along the bottom edge.
func (m *mapper) untried(way site.Way, n int, hex bool, at gg.Point) {
	dx, dy := site.Step(way.Direction)
	x, y := float64(dx)*(roomWidth/2+8), float64(dy)*(roomHeight/2+4)
	if hex && dx != 0 {
		x, y = float64(dx)*hexRadius*0.75, float64(dy)*hexRadius*0.43
	} else if hex {
		y = float64(dy) * hexRadius * 0.87
	}
	if upright := site.Direction(way.Direction); upright == "up" || upright == "down" || dx == 0 && dy == 0 {
		x, y = []float64{-36, 36, -68, 68}[n%4], math.Copysign(roomHeight/2+4, float64(dy))
	}
	m.pen.DrawCircle(at.X+x, at.Y+y, 15)
	m.pen.SetColor(unknown)
	m.pen.Fill()
	m.write("?", at.X+x, at.Y+y, floor)
}

// wrap breaks a title into lines that fit a place, and cuts what is left over.
func (m *mapper) wrap(title string) (lines []string) {
	const maxLines = 3
	fits := func(line string) bool { return font.MeasureString(m.face, line).Ceil() <= int((roomWidth-16)*m.scale) }
	for word := range strings.FieldsSeq(title) {
		for keep := len([]rune(word)) - 1; !fits(word) && keep > 1; keep-- {
			word = words.Clip(word, keep)
		}
		if last := len(lines) - 1; last >= 0 && fits(lines[last]+" "+word) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	if len(lines) > maxLines {
		lines = append(lines[:maxLines-1], lines[maxLines-1]+"…")
	}
	return lines
}

// write centres text on a point.
func (m *mapper) write(text string, x, y float64, colour color.RGBA) {
	d := font.Drawer{Dst: m.picture, Src: image.NewUniform(colour), Face: m.face}
	d.Dot = fixed.P(int(x*m.scale)-d.MeasureString(text).Round()/2, int((y+letterSize*0.35)*m.scale))
	d.DrawString(text)
}

// describe is the map in words, with the party's own place first, since alt text is cut short.
func describe(chart site.Chart) string {
	joins := make([][]string, len(chart.Marks))
	for _, l := range chart.Lines {
		joins[l.From] = append(joins[l.From], chart.Marks[l.To].Title)
	}
	here, rest := []string{"Map of " + chart.Site + "."}, []string{}
	for i, mark := range chart.Marks {
		text := mark.Title
		if len(joins[i]) > 0 {
			text += ", joined to " + words.List(joins[i], "and")
		}
		var untried []string
		for _, way := range mark.Untried {
			untried = append(untried, way.Label)
		}
		if len(untried) > 0 {
			text += "; untried: " + strings.Join(untried, ", ")
		}
		if mark.Here != nil {
			here = append(here, "The party is at "+text+".")
		} else {
			rest = append(rest, text+".")
		}
	}
	return strings.Join(append(here, rest...), " ")
}
