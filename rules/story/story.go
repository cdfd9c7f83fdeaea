// Package story picks out of an action's events what is worth retelling. It reads only what the whole table saw.
package story

import (
	"cmp"
	"reflect"
	"slices"

	"oddbot/rules"
	"oddbot/rules/career"
	"oddbot/rules/goods"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/prep"
	"oddbot/rules/site"
	"oddbot/rules/travel"
)

// Story is what is worth retelling of one action, or of many in a row. Each list is oldest first.
type Story struct {
	Began string `json:"began,omitempty"` // the site for which an expedition set out
	Home  bool   `json:"home,omitempty"`  // an expedition ended
	// Outings is all that Began, in a story that has gone on.
	Outings []string `json:"-"`

	Reached  []string   `json:"reached,omitempty"` // the ends of journeys
	Found    []string   `json:"found,omitempty"`   // places seen for the first time
	Met      []string   `json:"met,omitempty"`
	Defeated []Fall     `json:"defeated,omitempty"`
	Died     []Fall     `json:"died,omitempty"`
	Lost     []string   `json:"lost,omitempty"` // those who did not come home
	Loot     []string   `json:"loot,omitempty"`
	Coin     money.Coin `json:"coin,omitempty"`
	Advanced []string   `json:"advanced,omitempty"`
}

// Fall is a foe's defeat, or a death in the party.
type Fall struct {
	ID    odd.ID `json:"id"`
	Who   string `json:"who"`
	Cause string `json:"cause,omitempty"`
}

// Of is the story of one action, or nil if it has none. The world is as the action left it.
func Of(events []odd.Event, w *odd.World) *Story {
	var s Story
	var earned money.Coin // what changes hands within the party adds up to nothing
	sold := false
	for _, e := range events {
		switch e := e.(type) {
		case odd.CoinChanged:
			earned += e.By
		case goods.Sold:
			sold = true
		case odd.Fact:
			s.add(e, w)
		}
	}
	if earned > 0 && !sold { // what was sold was counted when it was found
		s.Coin += earned
	}
	if s.Empty() {
		return nil
	}
	return &s
}

func (s *Story) add(fact odd.Fact, w *odd.World) {
	switch e := fact.(type) {
	case rules.Began:
		s.Began = e.Site
	case rules.CameHome:
		s.Home = true
		s.Lost = append(s.Lost, e.Lost...)
	case travel.Arrived:
		s.Reached = append(s.Reached, cmp.Or(e.To, "journey’s end"))
	case site.Arrived:
		if e.First {
			s.Found = append(s.Found, e.Title)
		}
	case odd.Appeared:
		s.Met = append(s.Met, e.Names...)
	case prep.PersonMet:
		s.Met = append(s.Met, e.Name)
	case odd.Fell:
		s.addFall(e, w)
	case odd.Stashed:
		s.Loot = append(s.Loot, e.Names...)
		s.Coin += e.Coin
	case goods.Got:
		s.Loot = append(s.Loot, e.Item.Get().Name)
	case career.Advanced:
		s.Advanced = append(s.Advanced, e.Who)
	}
}

func (s *Story) addFall(e odd.Fell, w *odd.World) {
	fall := Fall{ID: e.ID, Who: e.Who}
	i := slices.IndexFunc(w.Creatures, func(c *odd.Creature) bool { return c.ID == e.ID && !c.IsFoe() })
	switch {
	case i < 0:
		s.Defeated = append(s.Defeated, fall)
	case e.Plight == odd.Dead && w.Creatures[i].Dead():
		fall.Cause = w.Creatures[i].Known().Death.Cause
		s.Died = append(s.Died, fall)
	}
}

// Empty reports whether there is nothing to retell.
func (s *Story) Empty() bool { return reflect.ValueOf(*s).IsZero() }

// GoOn adds what happened next.
func (s *Story) GoOn(next Story) {
	if next.Began != "" {
		s.Outings = append(s.Outings, next.Began)
	}
	s.Home = next.Home || s.Home && next.Began == ""
	s.Reached = append(s.Reached, next.Reached...)
	s.Found = append(s.Found, next.Found...)
	s.Met = append(s.Met, next.Met...)
	s.Defeated = append(s.Defeated, next.Defeated...)
	s.Died = append(s.Died, next.Died...)
	s.Lost = append(s.Lost, next.Lost...)
	s.Loot = append(s.Loot, next.Loot...)
	s.Coin += next.Coin
	s.Advanced = append(s.Advanced, next.Advanced...)
}

// Spare takes out the deaths of any who are alive after all, by a Reroll, a power or the referee's word.
func (s *Story) Spare(creatures odd.Creatures) {
	s.Died = slices.DeleteFunc(s.Died, func(f Fall) bool {
		return slices.ContainsFunc(creatures, func(c *odd.Creature) bool { return c.ID == f.ID && !c.Dead() })
	})
}

// Reword passes every name through a function.
func (s *Story) Reword(reword func(string) string) {
	s.Began = reword(s.Began)
	for _, names := range [][]string{s.Reached, s.Found, s.Met, s.Lost, s.Loot, s.Advanced} {
		for i := range names {
			names[i] = reword(names[i])
		}
	}
	for _, falls := range [][]Fall{s.Defeated, s.Died} {
		for i := range falls {
			falls[i].Who = reword(falls[i].Who)
			falls[i].Cause = reword(falls[i].Cause)
		}
	}
}
