package foreign

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"oddbot/rules/site"
)

// doorTypes gives each of the generator's numbers a name and a sign. Any other is a plain door.
var doorTypes = map[int]struct {
	name string
	kind site.DoorKind
}{
	openWay:    {"passage", ""},
	1:          {"door", site.Shut},
	2:          {"archway", site.Arch},
	wayOut:     {"way out", site.Stairs},
	4:          {"portcullis", site.Bars},
	5:          {"double door", site.Shut},
	secretDoor: {"hidden door", site.Shut},
	7:          {"steel door", site.Shut},
	stairsDown: {"stair down", site.Stairs},
	9:          {"steps", site.Stairs},
}

func (d door) name() string { return cmp.Or(doorTypes[d.Type].name, "door") }

func (d door) drawn() site.Door {
	known, ok := doorTypes[d.Type]
	if !ok {
		known.kind = site.Shut
	}
	return site.Door{At: d.square(), Way: d.way(), Kind: known.kind}
}

var compass = map[[2]int]string{{0, -1}: "north", {1, 0}: "east", {0, 1}: "south", {-1, 0}: "west"}

func (d door) way() string { return compass[[2]int{d.Dir.X, d.Dir.Y}] }

func (d door) turned() door {
	d.Dir.X, d.Dir.Y = -d.Dir.X, -d.Dir.Y
	return d
}

// places writes the spaces out. Players get only what the plan shows, since a note mixes sights with secrets.
func places(order []*space) []site.Place {
	keys := keysOf(order)
	written := map[*join]bool{}
	var places []site.Place
	for _, s := range order {
		p := site.Place{Key: keys[s], Title: s.title(), Seen: s.seen(), Referee: noteText(s.notes), Plan: &s.plan}
		if s.ending {
			p.Referee = strings.TrimSpace(p.Referee + "\nThis is the dungeon’s last room.")
		}
		for _, d := range s.outlets {
			p.Plan.Doors = append(p.Plan.Doors, d.drawn())
		}
		for _, j := range s.joins {
			if !written[j] {
				written[j] = true
				way := j.leaving(s)
				p.Exits = append(p.Exits, way.exit(keys[way.to]))
			}
		}
		places = append(places, p)
	}
	return places
}

// keysOf keeps the numbers that the generator's picture has, and numbers the other spaces after them.
func keysOf(order []*space) map[*space]site.Key {
	keys := map[*space]site.Key{}
	taken := map[int]bool{}
	last := 0
	for _, s := range order {
		for _, note := range s.notes {
			n, err := strconv.Atoi(strings.Trim(string(note.Ref), `"`))
			if err != nil || n < 1 || n > site.MaxPlaces || taken[n] {
				continue
			}
			taken[n] = true
			keys[s] = cmp.Or(keys[s], site.Key(strconv.Itoa(n)))
			last = max(last, n)
		}
	}
	for _, s := range order {
		if keys[s] == "" {
			last++
			keys[s] = site.Key(strconv.Itoa(last))
		}
	}
	return keys
}

func noteText(notes []dungeonNote) string {
	var texts []string
	for _, note := range notes {
		texts = append(texts, plain(note.Text))
	}
	return strings.Join(texts, "\n")
}

func (j join) exit(to site.Key) site.Exit {
	first, last := j.doors[0], j.doors[len(j.doors)-1]
	e := site.Exit{To: to, Way: first.way(), Via: first.name(), Secret: first.Type == secretDoor, Plan: &j.passage}
	if first.Type == openWay {
		e.Via = last.name()
	}
	if last.Dir != first.Dir {
		e.Back = last.turned().way()
	}
	for _, d := range j.doors {
		e.Plan.Doors = append(e.Plan.Doors, d.drawn())
	}
	return e
}

func (s *space) size() (width, height int) { return s.plan.Floor[0][2], s.plan.Floor[0][3] }

func (s *space) title() string {
	switch width, height := s.size(); {
	case !s.room:
		return "Corridor"
	case s.plan.Round:
		return "Round room"
	case max(width, height) >= 2*min(width, height):
		return "Long room"
	case width*height <= 9:
		return "Small room"
	case width*height >= 30:
		return "Hall"
	}
	return "Room"
}

// seen is never empty, so that no note is taken for a paragraph to read aloud.
func (s *space) seen() string {
	var sentences []string
	switch width, height := s.size(); {
	case !s.room:
		sentences = append(sentences, "It is one square wide.")
	case s.plan.Round:
		sentences = append(sentences, fmt.Sprintf("It is %d squares across.", width))
	default:
		sentences = append(sentences, fmt.Sprintf("It is %d squares by %d.", width, height))
	}
	if len(s.plan.Columns) > 0 {
		sentences = append(sentences, "Columns hold up the roof.")
	}
	if len(s.plan.Water) > 0 {
		sentences = append(sentences, "Water lies on the floor.")
	}
	for _, d := range s.outlets {
		switch d.Type {
		case wayOut:
			sentences = append(sentences, "A way out lies to the "+d.way()+".")
		case stairsDown:
			sentences = append(sentences, "To the "+d.way()+", stairs lead down.")
		}
	}
	return strings.Join(sentences, " ")
}
