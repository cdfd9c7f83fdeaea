package atlas

import (
	"image/color"

	"oddbot/rules/site"
)

// ground is how a terrain is drawn: a tint, and a sign that tells it apart without colour.
type ground struct {
	tint, pen color.RGBA
	// sign is lines through points, in a square that runs from -1 to 1.
	sign [][]point
}

var grounds = map[site.Terrain]ground{
	site.Marsh: {color.RGBA{0xcf, 0xdc, 0xc0, 0xff}, color.RGBA{0x4f, 0x6e, 0x50, 0xff}, [][]point{
		{{-1, 0.7}, {1, 0.7}}, {{0, 0.7}, {0, -0.8}}, {{-0.3, 0.7}, {-0.7, -0.3}}, {{0.3, 0.7}, {0.7, -0.3}},
	}},
	site.Water: {color.RGBA{0xbf, 0xdc, 0xef, 0xff}, color.RGBA{0x35, 0x6f, 0xa0, 0xff}, [][]point{
		{{-1, -0.1}, {-0.5, -0.6}, {0, -0.1}, {0.5, -0.6}, {1, -0.1}}, {{-1, 0.7}, {-0.5, 0.2}, {0, 0.7}, {0.5, 0.2}, {1, 0.7}},
	}},
	site.Woods: {color.RGBA{0xa9, 0xd1, 0x9b, 0xff}, color.RGBA{0x23, 0x5c, 0x2b, 0xff}, [][]point{
		{{0, -1}, {0.7, 0.4}, {-0.7, 0.4}, {0, -1}}, {{0, 0.4}, {0, 1}},
	}},
	site.Grass: {color.RGBA{0xe3, 0xee, 0xb0, 0xff}, color.RGBA{0x66, 0x80, 0x22, 0xff}, [][]point{
		{{-0.9, -0.3}, {-0.55, 0.6}, {-0.3, -0.3}}, {{0.3, -0.3}, {0.55, 0.6}, {0.9, -0.3}},
	}},
	site.Sand: {color.RGBA{0xf7, 0xe7, 0xc0, 0xff}, color.RGBA{0xa0, 0x7c, 0x38, 0xff}, [][]point{
		{{-0.9, 0.5}, {-0.5, 0.5}}, {{-0.2, -0.3}, {0.2, -0.3}}, {{0.5, 0.5}, {0.9, 0.5}},
	}},
	site.Hills: {color.RGBA{0xdf, 0xc9, 0xb0, 0xff}, color.RGBA{0x73, 0x50, 0x30, 0xff}, [][]point{
		{{-1, 0.7}, {-0.3, -0.8}, {0.2, 0.3}, {0.5, -0.2}, {1, 0.7}},
	}},
	site.Ruins: {color.RGBA{0xd8, 0xd6, 0xdc, 0xff}, color.RGBA{0x55, 0x52, 0x60, 0xff}, [][]point{
		{{-1, 0.8}, {1, 0.8}}, {{-0.5, 0.8}, {-0.5, -0.8}, {0.2, -0.8}}, {{0.5, 0.8}, {0.5, -0.1}},
	}},
}

// terrain draws a terrain's sign, if there is one, with half the given width on each side of a point.
func (c *canvas) terrain(t site.Terrain, at point, half float64) {
	var strokes []shape
	for _, line := range grounds[t].sign {
		for i := 1; i < len(line); i++ {
			strokes = append(strokes, bar(at.plus(line[i-1].times(half)), at.plus(line[i].times(half)), half/4))
		}
	}
	c.fill(grounds[t].pen, strokes...)
}
