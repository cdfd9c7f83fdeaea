package atlas

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"oddbot/content/giveway"
	"oddbot/rules/words"
)

// Sizes in pixels. Every map is as wide as the next, and a phone that is 390 px wide shows it at about a third of that.
const (
	mapWidth    = 900
	mapTallest  = 1200 // without its caption
	mapMargin   = 30
	captionSize = 36
	lineHeight  = 42
)

// letterSizes is the sizes that a map's labels can have, from the largest.
var letterSizes = []float64{44, captionSize, 32, 28}

// lettering is the map's font at one size. It serves one goroutine at a time.
type lettering struct {
	font.Face
	size float64
}

// letterings has one for each of the letterSizes.
type letterings []lettering

func (l letterings) smallest() lettering { return l[len(l)-1] }

func (l letterings) forCaptions() lettering { return l[slices.Index(letterSizes, captionSize)] }

var mapFont = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gomedium.TTF) })

func mapFaces() (faces letterings, err error) {
	letters, err := mapFont()
	if err != nil {
		return nil, err
	}
	for _, size := range letterSizes {
		face, err := opentype.NewFace(letters, &opentype.FaceOptions{Size: size, DPI: 72})
		if err != nil {
			return nil, err
		}
		faces = append(faces, lettering{face, size})
	}
	return faces, nil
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
	faces   letterings
	raster  vector.Rasterizer
	mask    image.Alpha
	job     giveway.Job
}

// newCanvas is a blank map with a legend in two columns under it, and then a caption.
func newCanvas(f frame, faces letterings, legend, caption []string) *canvas {
	face := faces.forCaptions()
	legendRows := (len(legend) + 1) / 2
	height := int(f.height) + (legendRows+len(caption))*lineHeight + mapMargin
	c := &canvas{frame: f, faces: faces, picture: image.NewRGBA(image.Rect(0, 0, mapWidth, height))}
	draw.Draw(c.picture, c.picture.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	rowAt := func(row int) float64 { return f.height + (float64(row)+0.5)*lineHeight }
	for i, entry := range legend {
		left := float64(mapMargin + i/legendRows*(mapWidth/2-mapMargin/2))
		c.print(face, shortened(face, entry, mapWidth/2-1.5*mapMargin), point{left, rowAt(i % legendRows)}, ink)
	}
	for i, line := range caption {
		line = shortened(face, line, mapWidth-2*mapMargin)
		c.print(face, line, point{(mapWidth - textWidth(face, line)) / 2, rowAt(legendRows+i) + mapMargin/2}, ink)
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
		c.job.Step()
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
	c.paint(colour, area)
}

// paint puts a colour on what has been traced in an area, a band of rows at a time.
func (c *canvas) paint(colour color.RGBA, area image.Rectangle) {
	const band = 32
	size := area.Dx() * area.Dy()
	c.mask = image.Alpha{Pix: slices.Grow(c.mask.Pix[:0], size)[:size], Stride: area.Dx(), Rect: c.raster.Bounds()}
	c.raster.DrawOp = draw.Src
	c.raster.Draw(&c.mask, c.mask.Rect, image.Opaque, image.Point{})
	pen := image.NewUniform(colour)
	for y := 0; y < area.Dy(); y += band {
		c.job.Step()
		rows := image.Rect(0, y, area.Dx(), y+band).Add(area.Min).Intersect(area)
		draw.DrawMask(c.picture, rows, pen, image.Point{}, &c.mask, image.Pt(0, y), draw.Over)
	}
}

// write centres lines of text on a point of the drawing.
func (c *canvas) write(face lettering, at point, colour color.RGBA, lines ...string) {
	for i, line := range lines {
		offset := point{-textWidth(face, line) / 2, (float64(i) - float64(len(lines)-1)/2) * face.size}
		c.print(face, line, c.pixel(at).plus(offset), colour)
	}
}

// print starts text at a pixel, which is level with the middle of its capitals.
func (c *canvas) print(face lettering, text string, at point, colour color.RGBA) {
	c.job.Step()
	d := font.Drawer{Dst: c.picture, Src: image.NewUniform(colour), Face: face, Dot: fixed.P(int(at.x), int(at.y+face.size*0.36))}
	d.DrawString(text)
}

// queryRadius is that of the mark on an untried exit, in pixels.
const queryRadius = 19

// query marks an untried exit. On a crowded map it is a plain dot.
func (c *canvas) query(at point, largestRadius float64) {
	c.fill(unknown, disc(at, min(largestRadius, c.units(queryRadius))))
	if largestRadius >= c.units(queryRadius*0.75) {
		c.write(c.faces.smallest(), at, floor, "?")
	}
}

// danger marks a place where foes were left.
func (c *canvas) danger(at point, largestRadius float64) {
	radius := min(largestRadius, c.units(queryRadius*1.4))
	c.fill(ink, ring(at, point{radius, radius}, 4))
	if radius >= c.units(queryRadius) {
		c.write(c.faces.smallest(), at, floor, "!")
	}
}

func textWidth(face lettering, text string) float64 {
	return float64(font.MeasureString(face, text).Ceil())
}

// shortened cuts text to a width in pixels.
func shortened(face lettering, text string, width float64) string {
	for keep := len([]rune(text)) - 1; keep > 1 && textWidth(face, text) > width; keep-- {
		text = words.Clip(text, keep)
	}
	return text
}

// wrapped breaks text into lines that fit a box of pixels. It gives nothing if they cannot.
func wrapped(face lettering, text string, size point) (lines []string) {
	if size.y < face.size {
		return nil
	}
	for word := range strings.FieldsSeq(text) {
		last := len(lines) - 1
		switch {
		case last >= 0 && textWidth(face, lines[last]+" "+word) <= size.x:
			lines[last] += " " + word
		case textWidth(face, word) > size.x || float64(len(lines)+1)*face.size > size.y:
			return nil
		default:
			lines = append(lines, word)
		}
	}
	return lines
}
