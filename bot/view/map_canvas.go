package view

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"oddbot/rules/words"
)

// Sizes in pixels. Every map is as wide as the next, so its letters are 12 px tall on a phone that is 390 px wide.
const (
	mapWidth   = 900
	mapTallest = 1200 // without its caption
	mapMargin  = 30
	letterSize = 28
	lineHeight = 33
)

var mapFont = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gomedium.TTF) })

// mapFace serves one goroutine at a time.
func mapFace() (font.Face, error) {
	letters, err := mapFont()
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(letters, &opentype.FaceOptions{Size: letterSize, DPI: 72})
}

// point is a position or a step, in a drawing's own units.
type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) length() float64       { return math.Hypot(p.x, p.y) }
func (p point) unit() point           { return p.times(1 / max(p.length(), 1e-9)) }
func (p point) across() point         { return point{-p.y, p.x} }

// shape is a polygon. All wind the same way, so those that are filled together may overlap.
type shape []point

// bar is a straight stroke.
func bar(from, to point, width float64) shape {
	side := to.minus(from).unit().across().times(width / 2)
	return shape{from.minus(side), to.minus(side), to.plus(side), from.plus(side)}
}

func box(centre point, width, height float64) shape {
	return bar(centre.minus(point{width / 2, 0}), centre.plus(point{width / 2, 0}), height)
}

// ring is a regular polygon, or with enough corners an oval.
func ring(centre, radius point, corners int) shape {
	s := make(shape, corners)
	for i := range s {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(corners))
		s[i] = centre.plus(point{radius.x * cos, radius.y * sin})
	}
	return s
}

func disc(centre point, radius float64) shape { return ring(centre, point{radius, radius}, 20) }

// extent is the corners of the smallest box round some shapes.
func extent(shapes []shape) (low, high point) {
	low = point{math.Inf(1), math.Inf(1)}
	high = low.times(-1)
	for _, s := range shapes {
		for _, p := range s {
			low = point{min(low.x, p.x), min(low.y, p.y)}
			high = point{max(high.x, p.x), max(high.y, p.y)}
		}
	}
	return low, high
}

// frame fits a drawing into a map.
type frame struct {
	scale  float64 // pixels to a unit
	origin point   // the pixel at which 0, 0 falls
	height float64
}

func fit(shapes []shape, largestScale float64) frame {
	low, high := extent(shapes)
	size := high.minus(low)
	scale := min(largestScale, (mapWidth-2*mapMargin)/size.x, (mapTallest-2*mapMargin)/size.y)
	origin := point{(mapWidth - (low.x+high.x)*scale) / 2, mapMargin - low.y*scale}
	return frame{scale: scale, origin: origin, height: size.y*scale + 2*mapMargin}
}

func (f frame) pixel(p point) point { return f.origin.plus(p.times(f.scale)) }

// units is a length in pixels, in the drawing's units.
func (f frame) units(pixels float64) float64 { return pixels / f.scale }

type canvas struct {
	frame
	picture *image.RGBA
	face    font.Face
	raster  vector.Rasterizer
}

// newCanvas is a blank map with a legend in two columns under it, and then a caption.
func newCanvas(f frame, face font.Face, legend, caption []string) *canvas {
	legendRows := (len(legend) + 1) / 2
	height := int(f.height) + (legendRows+len(caption))*lineHeight + mapMargin
	c := &canvas{frame: f, face: face, picture: image.NewRGBA(image.Rect(0, 0, mapWidth, height))}
	draw.Draw(c.picture, c.picture.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	rowAt := func(row int) float64 { return f.height + (float64(row)+0.5)*lineHeight }
	for i, entry := range legend {
		left := float64(mapMargin + i/legendRows*(mapWidth/2-mapMargin/2))
		c.print(shortened(face, entry, mapWidth/2-1.5*mapMargin), point{left, rowAt(i % legendRows)}, ink)
	}
	for i, line := range caption {
		line = shortened(face, line, mapWidth-2*mapMargin)
		c.print(line, point{(mapWidth - textWidth(face, line)) / 2, rowAt(legendRows+i) + mapMargin/2}, ink)
	}
	return c
}

// fill paints shapes in one pass, which takes time for their outlines and for the box round them all.
func (c *canvas) fill(colour color.RGBA, shapes ...shape) {
	if len(shapes) == 0 {
		return
	}
	low, high := extent(shapes)
	low, high = c.pixel(low), c.pixel(high)
	area := image.Rect(int(low.x), int(low.y), int(high.x)+1, int(high.y)+1).Intersect(c.picture.Rect)
	if area.Empty() {
		return
	}
	corner := point{float64(area.Min.X), float64(area.Min.Y)}
	c.raster.Reset(area.Dx(), area.Dy())
	for _, s := range shapes {
		for i, p := range s {
			p = c.pixel(p).minus(corner)
			if i == 0 {
				c.raster.MoveTo(float32(p.x), float32(p.y))
			} else {
				c.raster.LineTo(float32(p.x), float32(p.y))
			}
		}
		c.raster.ClosePath()
	}
	c.raster.Draw(c.picture, area, image.NewUniform(colour), image.Point{})
}

// write centres lines of text on a point of the drawing.
func (c *canvas) write(at point, colour color.RGBA, lines ...string) {
	for i, line := range lines {
		offset := point{-textWidth(c.face, line) / 2, (float64(i) - float64(len(lines)-1)/2) * letterSize}
		c.print(line, c.pixel(at).plus(offset), colour)
	}
}

// print starts text at a pixel, which is level with the middle of its capitals.
func (c *canvas) print(text string, at point, colour color.RGBA) {
	d := font.Drawer{Dst: c.picture, Src: image.NewUniform(colour), Face: c.face, Dot: fixed.P(int(at.x), int(at.y+letterSize*0.36))}
	d.DrawString(text)
}

// queryRadius is that of the mark on an untried exit, in pixels.
const queryRadius = 17

// query marks an untried exit. On a crowded map it is a plain dot.
func (c *canvas) query(at point, largestRadius float64) {
	c.fill(unknown, disc(at, min(largestRadius, c.units(queryRadius))))
	if largestRadius >= c.units(queryRadius*0.75) {
		c.write(at, floor, "?")
	}
}

func textWidth(face font.Face, text string) float64 {
	return float64(font.MeasureString(face, text).Ceil())
}

// shortened cuts text to a width in pixels.
func shortened(face font.Face, text string, width float64) string {
	for keep := len([]rune(text)) - 1; keep > 1 && textWidth(face, text) > width; keep-- {
		text = words.Clip(text, keep)
	}
	return text
}

// wrapped breaks text into lines that fit a box of pixels. It gives nothing if they cannot.
func wrapped(face font.Face, text string, size point) (lines []string) {
	if size.y < letterSize {
		return nil
	}
	for word := range strings.FieldsSeq(text) {
		last := len(lines) - 1
		switch {
		case last >= 0 && textWidth(face, lines[last]+" "+word) <= size.x:
			lines[last] += " " + word
		case textWidth(face, word) > size.x || float64(len(lines)+1)*letterSize > size.y:
			return nil
		default:
			lines = append(lines, word)
		}
	}
	return lines
}
