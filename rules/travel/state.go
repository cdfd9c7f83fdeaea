// Package travel runs journeys: weather, legs, and the event of each leg.
//
// A leg opens, plays its event and ends, all in one action unless the event puts a question or stops the party for a
// scene. Then the State holds all that is needed to go on, days later or after a restart.
package travel

import (
	"time"

	"oddbot/rules/odd"
	"oddbot/rules/prompt"
	"oddbot/rules/weather"
)

// State is all of travel that a table keeps. The zero value is no journey.
type State struct {
	Journey *Journey        `json:"journey,omitempty"`
	Weather weather.Weather `json:"weather,omitzero"`

	// One question at most is open.
	Challenge *Challenge `json:"challenge,omitempty"`
	Choice    *Choice    `json:"choice,omitempty"`

	// Landfall lasts from the end of a journey until the party does something about it.
	Landfall *Landfall `json:"landfall,omitempty"`

	// These last until the next leg, and so may outlast the journey.
	Invitation *Invitation `json:"invitation,omitempty"`
	Meetings   []Meeting   `json:"meetings,omitempty"` // secret until they appear

	Lore       []Story  `json:"lore,omitempty"`
	Confided   []odd.ID `json:"confided,omitempty"`    // those who have had their Party Bond
	Performed  []odd.ID `json:"performed,omitempty"`   // those who have told their Inspiring Tale
	Camped     bool     `json:"camped,omitempty"`      // this expedition has had its campsite or harbour
	WonderSeen bool     `json:"wonder_seen,omitempty"` // the Un-natural Wonder comes once in a campaign
}

// Landfall is where a journey has ended.
type Landfall struct {
	Name string `json:"name,omitempty"`
	Site string `json:"site,omitempty"` // the site of that name, if there is one
}

// Journey is a route and how far the party has come along it. None of it is secret.
type Journey struct {
	Route
	Leader  odd.ID `json:"leader,omitempty"` // the character whose player began it
	Short   bool   `json:"short,omitempty"`  // it has no weather and no event table
	Covered int    `json:"covered,omitempty"`
	Days    int    `json:"days,omitempty"`

	Lost    int  `json:"lost,omitempty"` // the days for which it may yet stay Lost
	Damaged bool `json:"damaged,omitempty"`
	Weary   bool `json:"weary,omitempty"` // tomorrow cannot be forced

	Leg Leg `json:"leg,omitzero"`
}

// Leg is the interval under way, or the last one.
type Leg struct {
	ID     odd.ID `json:"id"`
	Open   bool   `json:"open,omitempty"` // its miles are not yet counted
	Days   int    `json:"days"`
	Date   int    `json:"date"`             // of its first day, in the campaign
	Astray bool   `json:"astray,omitempty"` // the day was lost before any event

	// What it added when it ended, so that a quiet leg can be given another event.
	Made  int  `json:"made,omitempty"`
	Spent int  `json:"spent,omitempty"`
	Quiet bool `json:"quiet,omitempty"`

	Today Today `json:"today,omitzero"`
}

// Today is what the event has made of the leg's first day.
type Today struct {
	Hour    int             `json:"hour,omitempty"`
	Weather weather.Weather `json:"weather,omitzero"`
	Speed   Factor          `json:"speed,omitzero"`
	Tempest bool            `json:"tempest,omitempty"` // Speed stands in for the weather's factor
	Wasted  bool            `json:"wasted,omitempty"`
	Calm    int             `json:"calm,omitempty"`    // days without wind
	Halted  bool            `json:"halted,omitempty"`  // for a scene that the table plays out
	Port    bool            `json:"port,omitempty"`    // a Safe Harbour was found
	Patient odd.ID          `json:"patient,omitempty"` // of an injury; none for a nameless mount or hand
}

// question is the open one, whichever its kind.
func (t *State) question() (odd.ID, *prompt.Terms) {
	switch {
	case t.Challenge != nil:
		return t.Challenge.ID, &t.Challenge.Terms
	case t.Choice != nil:
		return t.Choice.ID, &t.Choice.Terms
	}
	return "", &prompt.Terms{}
}

// Question is the ID of the open question, or empty.
func (t *State) Question() odd.ID {
	id, _ := t.question()
	return id
}

// Deadline is when the open question closes, or zero if nothing waits.
func (t *State) Deadline() time.Time {
	_, terms := t.question()
	return terms.Deadline
}

// Postpone moves a deadline that has already come, so that the timer does not at once redo what was undone.
func (t *State) Postpone(now, until time.Time) {
	if _, terms := t.question(); terms.Overdue(now) {
		terms.Deadline = until
	}
}

// Venue is where the open question was put.
func (t *State) Venue() prompt.Venue {
	_, terms := t.question()
	return terms.Venue
}

// Awaited lists those whose players have yet to answer the open question.
func (t *State) Awaited(w *odd.World) odd.Creatures {
	switch {
	case t.Challenge != nil:
		return t.Challenge.Waiting(w)
	case t.Choice != nil && t.Choice.Decider() != Referee:
		return t.Choice.Waiting(w)
	}
	return nil
}

func (t *State) waits() bool { return t.Challenge != nil || t.Choice != nil }

// EndAdventure lets Rerolls lapse, and frees what comes once in an expedition.
func (t *State) EndAdventure(s *odd.Scene) {
	t.Camped = false
	t.Landfall = nil
	holders := s.Creatures.Where(func(c *odd.Creature) bool { return c.Rerolls > 0 })
	if len(holders) > 0 {
		s.Narrate("The journey’s unspent Rerolls lapse.")
		for _, c := range holders {
			c.Rerolls = 0
		}
	}
}

// Progress is how far the party has come.
func (j *Journey) Progress() Progress { return Progress{To: j.To, Covered: j.Covered, Miles: j.Miles} }
