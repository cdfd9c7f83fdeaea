package atlas

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/site/chart"
)

// warren is so many rooms, which nobody has placed, with so many exits each.
func warren(rooms, exits int) *site.Site {
	s := &site.Site{Name: "Warren"}
	for i := range rooms {
		p := site.Place{Key: site.Key(fmt.Sprint(i)), Title: fmt.Sprint("Gnawed chamber of the burrow ", i)}
		for n := range min(exits, i) {
			p.Exits = append(p.Exits, site.Exit{To: site.Key(fmt.Sprint((i*2/3 + n*37) % i)), Way: site.Directions()[(i+n)%10]})
		}
		s.Places = append(s.Places, p)
	}
	return s
}

// explore walks from a site's first place through others, and gives a way to chart it.
func explore(s *site.Site, route ...site.Key) func(whole bool) chart.Chart {
	var explored site.State
	scene := &odd.Scene{World: &odd.World{}, Dice: dice.Seeded(1)}
	explored.Start(scene, s, false, site.Wanderers{})
	visit := explored.Visit(explored.Expedition.At.Visit)
	for _, key := range route {
		last := visit.Seen[len(visit.Seen)-1]
		visit.Walked = append(visit.Walked, [2]site.Key{min(last, key), max(last, key)})
		visit.Seen = append(visit.Seen, key)
	}
	return func(whole bool) chart.Chart { return chart.Of(&explored, scene.World, whole) }
}

func drawn(t *testing.T, charted chart.Chart) (picture image.Image, file []byte, alt string) {
	t.Helper()
	made, err := Map(charted)
	if err != nil {
		t.Fatal(err)
	}
	picture, err = png.Decode(bytes.NewReader(made.Data))
	if err != nil {
		t.Fatal(err)
	}
	return picture, made.Data, made.Alt
}

func shows(picture image.Image, colour color.RGBA) bool {
	size := picture.Bounds().Size()
	for i := range size.X * size.Y {
		if color.RGBAModel.Convert(picture.At(i%size.X, i/size.X)) == colour {
			return true
		}
	}
	return false
}

func TestAMapOfAnySizeIsABoundedPictureWithACellForEachPlace(t *testing.T) {
	for _, rooms := range []int{1, 7, 80, site.MaxPlaces} {
		charted := explore(warren(rooms, 1))(true)
		cells := map[[2]int]bool{}
		for _, m := range charted.Marks {
			cells[[2]int{m.Col, m.Row}] = true
		}
		picture, _, alt := drawn(t, charted)
		size := picture.Bounds().Size()
		if len(cells) != rooms || size.X != mapWidth || size.Y > 2*mapTallest || !strings.Contains(alt, "The party is at 0. Gnawed") {
			t.Errorf("%d rooms: %d cells, %v, %.60q", rooms, len(cells), size, alt)
		}
	}
}

func TestATitleThatDoesNotFitGoesInTheLegend(t *testing.T) {
	faces, err := mapFaces()
	if err != nil {
		t.Fatal(err)
	}
	charted := chart.Chart{Marks: []chart.Mark{{Title: "Pit", Tag: "1"}, {Title: "Unpronounceable hall", Tag: "2"}}}
	labels, legend := gridLabels(charted, faces.smallest(), frame{scale: 0.7})
	if got := fmt.Sprint(labels, legend); got != "[[Pit] [2]] [2. Unpronounceable hall]" {
		t.Error(got)
	}
}

func TestHexesShowTheRouteAndNoMarkForEachNeighbour(t *testing.T) {
	moor := &site.Site{Name: "Moor", Layout: site.Hexes, Places: []site.Place{
		{Key: "1", Title: "Tor", At: &[2]int{0, 0}, Exits: []site.Exit{{To: "2", Way: "south"}, {To: "3", Way: "south-east"}}},
		{Key: "2", Title: "Bog", At: &[2]int{0, 1}},
		{Key: "3", Title: "Fen", At: &[2]int{1, 0}},
	}}
	picture, _, _ := drawn(t, explore(moor, "2")(false))
	if !shows(picture, trail) || shows(picture, unknown) {
		t.Errorf("route shown: %v, red shown: %v", shows(picture, trail), shows(picture, unknown))
	}
}

func TestStairsLookUnlikeCorridors(t *testing.T) {
	joinedBy := func(via string) []byte {
		_, file, _ := drawn(t, explore(&site.Site{Name: "Keep", Places: []site.Place{
			{Key: "1", Title: "Hall", Exits: []site.Exit{{To: "2", Way: "south", Via: via}}}, {Key: "2", Title: "Yard"},
		}}, "2")(false))
		return file
	}
	if corridor := joinedBy("corridor"); bytes.Equal(corridor, joinedBy("worn stairs")) || !bytes.Equal(corridor, joinedBy("passage")) {
		t.Error("stairs, and only stairs, should be drawn differently")
	}
}

func TestTheWayInIsNotUntried(t *testing.T) {
	charted := explore(&site.Site{Name: "Cave", Places: []site.Place{
		{Key: "1", Title: "Mouth", Exits: []site.Exit{{To: "1", Site: "Moor", Way: "west"}, {To: "2", Way: "down"}}}, {Key: "2", Title: "Pit"},
	}})(false)
	if got := charted.Marks[0].Untried; len(got) != 1 || got[0].Label != "down" {
		t.Errorf("untried: %+v", got)
	}
}

// crypt has a hall with a door to the east. Beyond it lies a passage of some length, and perhaps a secret way north.
func crypt(passage int, secret bool) *site.Site {
	door := func(x, y int, way string) site.Door {
		return site.Door{At: site.Square{x, y}, Way: way, Kind: site.Shut}
	}
	room := func(x, y int) *site.Plan { return &site.Plan{Floor: []site.Patch{{x, y, 3, 3}}} }
	s := &site.Site{Name: "Crypt", Places: []site.Place{
		{Key: "1", Title: "Hall", Plan: room(0, 0), Exits: []site.Exit{{To: "2", Way: "east", Plan: &site.Plan{
			Floor: []site.Patch{{4, 1, passage, 1}}, Doors: []site.Door{door(3, 1, "east"), door(4+passage, 1, "east")}}}}},
		{Key: "2", Title: "Tomb", Plan: room(5+passage, 0)},
	}}
	if secret {
		way := site.Exit{To: "1", Way: "south", Secret: true, Plan: &site.Plan{Doors: []site.Door{door(1, -1, "south")}}}
		s.Places = append(s.Places, site.Place{Key: "3", Title: "Vault", Plan: room(0, -4), Exits: []site.Exit{way}})
	}
	return s
}

func TestThePlayersFloorPlanShowsNothingUnseen(t *testing.T) {
	_, small, smallAlt := drawn(t, explore(crypt(1, false))(false))
	_, large, largeAlt := drawn(t, explore(crypt(40, true))(false))
	if !bytes.Equal(small, large) || smallAlt != largeAlt {
		t.Errorf("the maps of one hall differ by what lies beyond it: %q, %q", smallAlt, largeAlt)
	}
	_, plain, _ := drawn(t, explore(crypt(5, false), "2")(false))
	_, hiding, _ := drawn(t, explore(crypt(5, true), "2")(false))
	if !bytes.Equal(plain, hiding) || bytes.Equal(plain, small) {
		t.Error("the map should grow with each room entered, and show no secret door")
	}
	if picture, _, _ := drawn(t, explore(crypt(5, true))(true)); !shows(picture, unknown) || !shows(picture, faded) {
		t.Error("the referee's map should show the secret door and the unseen rooms")
	}
}

func TestAPlaceWithNoFloorJoinsAFloorPlan(t *testing.T) {
	s := crypt(2, false)
	s.Places = append(s.Places, site.Place{Key: "9", Title: "Burrow", Exits: []site.Exit{{To: "1"}, {To: "2"}}})
	if picture, _, alt := drawn(t, explore(s, "9")(false)); !shows(picture, trail) || !strings.Contains(alt, "Burrow, joined to Hall") {
		t.Errorf("line shown: %v, %q", shows(picture, trail), alt)
	}
}

func BenchmarkMap(b *testing.B) {
	for _, size := range [][2]int{{100, 1}, {site.MaxPlaces, 20}} {
		s := warren(size[0], size[1])
		var route []site.Key
		for _, p := range s.Places[1:] {
			route = append(route, p.Key)
		}
		charted := explore(s, route...)
		for _, whole := range []bool{true, false} {
			b.Run(fmt.Sprintf("places=%d/exits=%d/whole=%v", size[0], size[1], whole), func(b *testing.B) {
				for b.Loop() {
					if _, err := Map(charted(whole)); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func TestAHexShowsItsTerrain(t *testing.T) {
	for _, terrain := range site.Terrains {
		moor := &site.Site{Name: "Moor", Layout: site.Hexes, Places: []site.Place{
			{Key: "1", Title: "Gate", At: &[2]int{0, 0}}, {Key: "2", Title: "Beyond", At: &[2]int{1, 0}, Terrain: terrain},
		}}
		before, _, _ := drawn(t, explore(moor)(false))
		after, _, alt := drawn(t, explore(moor, "2")(false))
		look := grounds[terrain]
		if shows(before, look.tint) || !shows(after, look.tint) || !shows(after, look.pen) || !strings.Contains(alt, "Beyond ("+string(terrain)+")") {
			t.Errorf("%s is not drawn just when it has been seen: %q", terrain, alt)
		}
	}
}
