package site

import (
	"slices"
	"strconv"
	"strings"

	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Chart is a site as a map shows it. The players' chart is made from what they have seen and nothing else.
type Chart struct {
	Site  string
	Whole bool // it is the referee's
	Marks []Mark
	Lines []Line
}

// Mark is a place on a Chart.
type Mark struct {
	Title string
	// Tag stands for the Title where that does not fit: the referee's key, or for players a count of the places seen.
	Tag      string
	Col, Row int
	Plan     *Plan
	Hex      bool
	Terrain  Terrain
	Foes     []string // who were left there. The referee's chart has the hidden ones too.
	Unseen   bool     // on the referee's chart only
	Here     []string // who stands there; not nil, though perhaps empty, where the party is
	Untried  []Untried

	placed bool
}

// Untried is an exit that players have seen from one side only.
type Untried struct {
	Label     string
	Direction string
	Door      *Door // the nearest on its plan, if it has one
}

// Line joins two Marks, by their places in the list.
type Line struct {
	From, To int
	Way      string
	Plan     *Plan
	Climbs   bool // it goes up or down
	Walked   bool
	Secret   bool // on the referee's chart only
}

// Chart draws the site that the main party is in: what it has seen, or for the referee the whole.
func (s *State) Chart(w *odd.World, whole bool) Chart {
	v := s.Visit(s.Expedition.At.Visit)
	chart := Chart{Site: v.Site.PublicName(), Whole: whole}
	index := chart.mark(v, s.Expedition, w)
	walked := setOf(v.Walked)
	drawn := map[[2]Key]bool{}
	for start, e := range v.links() {
		l := Link{start, *e}
		secret := v.Hides(l)
		from, fromShown := index[l.From]
		to, toShown := index[l.To]
		toShown = toShown && l.Site == ""
		joined := fromShown && toShown
		switch {
		case secret && !whole:
		case joined && (whole || walked[l.ends()] || chart.Marks[from].Hex && chart.Marks[to].Hex):
			if !drawn[l.ends()] || l.Plan != nil {
				chart.Lines = append(chart.Lines, Line{From: from, To: to, Way: l.Way, Plan: l.Plan, Climbs: l.climbs(), Walked: walked[l.ends()], Secret: secret})
			}
			drawn[l.ends()] = true
		case !whole && !walked[l.ends()] && !s.cameBy(v, l):
			if fromShown {
				chart.Marks[from].addUntried(l, l.Plan.door(false))
			}
			if toShown {
				chart.Marks[to].addUntried(l.reversed(), l.Plan.door(true))
			}
		}
	}
	chart.arrange()
	return chart
}

// mark adds the places, and returns where each is in the list.
func (c *Chart) mark(v *Visit, e *Expedition, w *odd.World) map[Key]int {
	orderSeen := map[Key]int{}
	for i, key := range v.Seen {
		orderSeen[key] = i + 1
	}
	occupied := setOf(e.spots())
	index := map[Key]int{}
	for p := range v.Places() {
		m := Mark{Title: p.Title, Tag: strconv.Itoa(orderSeen[p.Key]), Plan: p.Plan, Hex: v.isHex(p), Unseen: orderSeen[p.Key] == 0}
		if c.Whole {
			m.Title = p.RefereeTitle()
			m.Tag = string(p.Key)
		} else if m.Unseen {
			continue
		}
		if m.Hex {
			m.Terrain = p.Terrain
		}
		m.Foes = v.Left[p.Key].Where(func(foe *odd.Creature) bool { return foe.Stands() || c.Whole && foe.Hidden }).Names()
		if p.At != nil {
			m.Col, m.Row = p.At[0], p.At[1]
			m.placed = true
		}
		if at := (Spot{v.ID, p.Key}); occupied[at] {
			m.Here = append([]string{}, e.Standing(w, at).Names()...)
		}
		index[p.Key] = len(c.Marks)
		c.Marks = append(c.Marks, m)
	}
	return index
}

// addUntried lists an exit once, though both its places wrote it.
func (m *Mark) addUntried(l Link, door *Door) {
	listed := func(u Untried) bool { return u.Label == l.Label() }
	if door != nil || !slices.ContainsFunc(m.Untried, listed) {
		m.Untried = append(m.Untried, Untried{Label: l.Label(), Direction: l.Way, Door: door})
	}
}

// cameBy reports whether an exit to another site is a way in: it is at the entrance, or the party has stood beyond it.
func (s *State) cameBy(v *Visit, l Link) bool {
	if l.Site == "" {
		return false
	}
	beyond := s.Remembered(l.Site)
	return len(v.Seen) > 0 && l.From == v.Seen[0] || beyond != nil && beyond.HasSeen(l.To)
}

var climbingWords = strings.Fields("up down stair stairs staircase stairway stairwell steps ladder shaft chute trapdoor")

func (e Exit) climbs() bool {
	return slices.ContainsFunc(strings.Fields(words.Fold(e.Label())), func(word string) bool { return slices.Contains(climbingWords, word) })
}

// door is the one at the near end of an exit's plan, or at the far end.
func (p *Plan) door(far bool) *Door {
	switch {
	case p == nil || len(p.Doors) == 0:
		return nil
	case far:
		return &p.Doors[len(p.Doors)-1]
	}
	return &p.Doors[0]
}

func setOf[T comparable](things []T) map[T]bool {
	set := make(map[T]bool, len(things))
	for _, thing := range things {
		set[thing] = true
	}
	return set
}
