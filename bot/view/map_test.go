package view

import (
	"bytes"
	"fmt"
	"image/png"
	"strings"
	"testing"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// warren is the referee's chart of so many rooms, which nobody has placed.
func warren(rooms int) site.Chart {
	s := &site.Site{Name: "Warren"}
	for i := range rooms {
		p := site.Place{Key: site.Key(fmt.Sprint(i)), Title: fmt.Sprint("Gnawed chamber of the burrow ", i)}
		if i > 0 {
			p.Exits = []site.Exit{{To: site.Key(fmt.Sprint(i * 2 / 3)), Way: site.Directions()[i%10]}}
		}
		s.Places = append(s.Places, p)
	}
	var explored site.State
	scene := &odd.Scene{World: &odd.World{}, Dice: dice.Seeded(1)}
	explored.Start(scene, s, false, site.Wanderers{})
	return explored.Chart(scene.World, true)
}

func TestAMapOfAnySizeIsABoundedPictureWithACellForEachPlace(t *testing.T) {
	for _, rooms := range []int{1, 7, site.MaxPlaces} {
		chart := warren(rooms)
		cells := map[[2]int]bool{}
		for _, m := range chart.Marks {
			cells[[2]int{m.Col, m.Row}] = true
		}
		file, err := Map(chart)
		if err != nil {
			t.Fatal(err)
		}
		size, err := png.DecodeConfig(bytes.NewReader(file.Data))
		if err != nil || len(cells) != rooms || size.Width*size.Height > 1.1*maxPixels || !strings.Contains(file.Alt, "The party is at 0. Gnawed") {
			t.Errorf("%d rooms: %d cells, %+v, %v, %.60q", rooms, len(cells), size, err, file.Alt)
		}
	}
}

func BenchmarkMapOf100Places(b *testing.B) {
	for b.Loop() {
		if _, err := Map(warren(100)); err != nil {
			b.Fatal(err)
		}
	}
}
