package foreign

import (
	"cmp"
	"encoding/json"
	"math"
	"strings"

	"oddbot/rules/check"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

// dungeon is an export of Watabou's One Page Dungeon. It lists no links: a door joins the squares on its two sides.
type dungeon struct {
	Title, Story   string
	Rects          []rect
	Doors          []door
	Notes          []dungeonNote
	Columns, Water []position
}

type rect struct {
	X, Y, W, H      int
	Rotunda, Ending bool
}

type door struct {
	X, Y int
	Dir  struct{ X, Y int }
	Type int
}

type dungeonNote struct {
	Text string
	Ref  json.RawMessage // its number on the picture, quoted or not
	Pos  position
}

type position struct{ X, Y float64 }

func (p position) square() site.Square {
	return site.Square{int(math.Floor(p.X)), int(math.Floor(p.Y))}
}

func (d door) square() site.Square { return site.Square{d.X, d.Y} }

// The types of door that are more than a name and a sign.
const (
	openWay    = 0
	wayOut     = 3
	secretDoor = 6
	stairsDown = 8
)

// maxSquares bounds the work on a file. The generator's largest dungeons have a few thousand.
const maxSquares = 250_000

func readDungeon(name string, value json.RawMessage) (File, error) {
	var d dungeon
	if err := json.Unmarshal(value, &d); err != nil {
		return File{}, check.Refusal("That looks like a Watabou dungeon, but some of its values are not what I expect. Export it again.")
	}
	l, err := d.layOut()
	if err != nil {
		return File{}, check.In("Watabou dungeon", err)
	}
	var f File
	stray := l.furnish(d)
	if len(stray) > 0 {
		f.note("No room holds %s, which you will find in the site’s own notes.", words.Count(len(stray), "note"))
	}
	s := site.Site{Name: words.Clip(cmp.Or(plain(d.Title), plain(name), "Dungeon"), check.MaxName)}
	s.Referee = strings.TrimSpace(plain(d.Story) + "\n" + noteText(stray))
	entrance := d.entrance(l)
	l.shortenPassages(entrance)
	order, cutOff := l.walk(entrance)
	if cutOff > 0 {
		f.note("No door leads to %d of its places. They can be reached by their keys.", cutOff)
	}
	s.Places = places(order)
	f.Sites = []site.Site{s}
	if err := s.Validate(); err != nil {
		return File{}, check.In("Watabou dungeon", check.Faults(err)[0])
	}
	return f, nil
}
