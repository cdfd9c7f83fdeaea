// Package chart is a site as a map shows it, before it is drawn.
package chart

import (
	"slices"
	"strconv"
	"strings"

	"oddbot/rules/odd"
	"oddbot/rules/site"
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
	Plan     *site.Plan
	Hex      bool
	Terrain  site.Terrain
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
	Door      *site.Door // the nearest on its plan, if it has one
}

// Line joins two Marks, by their places in the list.
type Line struct {
	From, To int
	Way      string
	Plan     *site.Plan
	Climbs   bool // it goes up or down
	Walked   bool
	Secret   bool // on the referee's chart only
}

// Of charts the site that the main party is in: what it has seen, or for the referee the whole.
func Of(s *site.State, w *odd.World, whole bool) Chart {
	v := s.Visit(s.Expedition.At.Visit)
	c := Chart{Site: v.Site.PublicName(), Whole: whole}
	index := c.mark(v, s.Expedition, w)
	walked := setOf(v.Walked)
	links := 0
	for range v.Links() {
		links++
	}
	c.Lines = make([]Line, 0, links)
	drawn := make(map[[2]int]bool, links)
	for start, e := range v.Links() {
		l := site.Link{From: start, Exit: *e}
		secret := v.Hides(l)
		from, fromShown := index[l.From]
		to, toShown := index[l.To]
		toShown = toShown && l.Site == ""
		joined := fromShown && toShown
		wasWalked := walked[l.Ends()]
		switch {
		case secret && !whole:
		case joined && (whole || wasWalked || c.Marks[from].Hex && c.Marks[to].Hex):
			ends := [2]int{min(from, to), max(from, to)}
			if !drawn[ends] || l.Plan != nil {
				c.Lines = append(c.Lines, Line{From: from, To: to, Way: l.Way, Plan: l.Plan, Climbs: climbs(l.Exit), Walked: wasWalked, Secret: secret})
			}
			drawn[ends] = true
		case !whole && !wasWalked && !cameBy(s, v, l):
			if fromShown {
				c.Marks[from].addUntried(l, doorOf(l.Plan, false))
			}
			if toShown {
				c.Marks[to].addUntried(l.Reversed(), doorOf(l.Plan, true))
			}
		}
	}
	c.arrange()
	return c
}

// mark adds the places, and returns where each is in the list.
func (c *Chart) mark(v *site.Visit, e *site.Expedition, w *odd.World) map[site.Key]int {
	orderSeen := map[site.Key]int{}
	for i, key := range v.Seen {
		orderSeen[key] = i + 1
	}
	occupied := setOf(e.Spots())
	index := map[site.Key]int{}
	for p := range v.Places() {
		m := Mark{Title: p.Title, Tag: strconv.Itoa(orderSeen[p.Key]), Plan: p.Plan, Hex: v.IsHex(p), Unseen: orderSeen[p.Key] == 0}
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
		if at := (site.Spot{Visit: v.ID, Key: p.Key}); occupied[at] {
			m.Here = append([]string{}, e.Standing(w, at).Names()...)
		}
		index[p.Key] = len(c.Marks)
		c.Marks = append(c.Marks, m)
	}
	return index
}

// addUntried lists an exit once, though both its places wrote it.
func (m *Mark) addUntried(l site.Link, door *site.Door) {
	listed := func(u Untried) bool { return u.Label == l.Label() }
	if door != nil || !slices.ContainsFunc(m.Untried, listed) {
		m.Untried = append(m.Untried, Untried{Label: l.Label(), Direction: l.Way, Door: door})
	}
}

// cameBy reports whether an exit to another site is a way in: it is at the entrance, or the party has stood beyond it.
func cameBy(s *site.State, v *site.Visit, l site.Link) bool {
	if l.Site == "" {
		return false
	}
	beyond := s.Remembered(l.Site)
	return len(v.Seen) > 0 && l.From == v.Seen[0] || beyond != nil && beyond.HasSeen(l.To)
}

var climbingWords = strings.Fields("up down stair stairs staircase stairway stairwell steps ladder shaft chute trapdoor")

func climbs(e site.Exit) bool {
	for word := range strings.FieldsSeq(words.Fold(e.Label())) {
		if slices.Contains(climbingWords, word) {
			return true
		}
	}
	return false
}

// doorOf is the one at the near end of an exit's plan, or at the far end.
func doorOf(p *site.Plan, far bool) *site.Door {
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
