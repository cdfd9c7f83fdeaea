// Package atlas draws maps.
package atlas

import (
	"bytes"
	"image/color"
	"image/png"
	"slices"
	"strings"

	"oddbot/bot/chat"
	"oddbot/content/giveway"
	"oddbot/rules/site/chart"
	"oddbot/rules/words"
)

var (
	paper   = color.RGBA{0xf4, 0xec, 0xd8, 0xff}
	ink     = color.RGBA{0x2b, 0x25, 0x1f, 0xff}
	faded   = color.RGBA{0xd9, 0xd0, 0xba, 0xff}
	floor   = color.RGBA{0xff, 0xff, 0xff, 0xff}
	lantern = color.RGBA{0xff, 0xd1, 0x5c, 0xff}
	unknown = color.RGBA{0xb3, 0x2d, 0x1e, 0xff}
	water   = color.RGBA{0x9c, 0xc4, 0xe0, 0xff}
	trail   = color.RGBA{0xa8, 0x74, 0x32, 0xff}
)

// Map draws a chart as a PNG, with the same in words as its alt text.
func Map(charted chart.Chart) (chat.File, error) {
	draw := drawGrid
	if slices.ContainsFunc(charted.Marks, hasFloor) {
		draw = drawPlan
	}
	faces, err := mapFaces()
	if err != nil {
		return chat.File{}, err
	}
	var file bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(giveway.Writer(&file), withPalette(draw(charted, faces)))
	return chat.File{Name: "map.png", Data: file.Bytes(), Alt: describe(charted)}, err
}

// shade is the colour of a place's floor.
func shade(mark chart.Mark) color.RGBA {
	switch {
	case mark.Here != nil:
		return lantern
	case mark.Unseen:
		return faded
	case mark.Terrain != "":
		return grounds[mark.Terrain].tint
	}
	return floor
}

// caption names the site and explains the colours.
func caption(charted chart.Chart, untried bool) []string {
	key := "Gold: the party"
	if charted.Whole {
		key += " · Grey: unseen · Red: secret"
	}
	var signs []string
	if untried && !charted.Whole {
		signs = append(signs, "?: untried exit")
	}
	if slices.ContainsFunc(charted.Marks, func(m chart.Mark) bool { return len(m.Foes) > 0 }) {
		signs = append(signs, "!: creatures left there")
	}
	return slices.DeleteFunc([]string{charted.Site, key, strings.Join(signs, " · ")}, func(line string) bool { return line == "" })
}

// describe is the map in words, with the party's own place first, since alt text is cut short.
func describe(charted chart.Chart) string {
	const mostNamed = 20
	joins := make([][]string, len(charted.Marks))
	for _, l := range charted.Lines {
		joins[l.From] = append(joins[l.From], charted.Marks[l.To].Title)
	}
	var here, rest []string
	for i, mark := range charted.Marks {
		if mark.Here == nil && len(rest) == mostNamed {
			continue
		}
		text := mark.Title
		if mark.Terrain != "" {
			text += " (" + string(mark.Terrain) + ")"
		}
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
		if len(mark.Foes) > 0 {
			text += "; foes: " + words.List(mark.Foes, "and")
		}
		if mark.Here != nil {
			here = append(here, "The party is at "+text+".")
		} else {
			rest = append(rest, text+".")
		}
	}
	return strings.Join(slices.Concat([]string{"Map of " + charted.Site + "."}, here, rest), " ")
}
