package atlas

import (
	"cmp"
	"image"
	"image/color"
	"iter"
	"maps"
	"slices"

	"oddbot/content/giveway"
)

// withPalette keeps a picture's commonest colours, which on a map is all but a few shades at the edges of things.
// Such a picture is several times quicker to compress, and smaller to send.
func withPalette(picture *image.RGBA) *image.Paletted {
	pixels := map[color.RGBA]int{}
	for r := range runs(picture) {
		pixels[r.colour] += r.to - r.from
	}
	commonest := slices.SortedFunc(maps.Keys(pixels), func(a, b color.RGBA) int {
		return cmp.Or(pixels[b]-pixels[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	reduced := image.NewPaletted(picture.Rect, nil)
	for _, colour := range commonest[:min(len(commonest), 256)] {
		reduced.Palette = append(reduced.Palette, colour)
	}
	nearest := map[color.RGBA]uint8{}
	for _, colour := range giveway.All(commonest) {
		nearest[colour] = uint8(reduced.Palette.Index(colour))
	}
	for r := range runs(picture) {
		index := nearest[r.colour]
		for i := r.from; i < r.to; i++ {
			reduced.Pix[i] = index
		}
	}
	return reduced
}

// run is some pixels of one colour in a row, counted from the picture's first.
type run struct {
	from, to int
	colour   color.RGBA
}

func runs(picture *image.RGBA) iter.Seq[run] {
	return func(yield func(run) bool) {
		var job giveway.Job
		width := picture.Rect.Dx()
		at := func(i int) [4]uint8 { return [4]uint8(picture.Pix[4*i:]) }
		for from, to := 0, 0; from < len(picture.Pix)/4; from = to {
			if from%width == 0 {
				job.Step()
			}
			first := at(from)
			for end := from - from%width + width; to < end && at(to) == first; {
				to++
			}
			if !yield(run{from, to, color.RGBA{first[0], first[1], first[2], first[3]}}) {
				return
			}
		}
	}
}
