// Package rules joins the parts of the game into one Game, and gives the players' view of it.
package rules

import (
	"errors"
	"maps"
	"slices"
	"time"

	"oddbot/rules/check"
	"oddbot/rules/company"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
	"oddbot/rules/prep"
	"oddbot/rules/site"
	"oddbot/rules/travel"
)

// Game is all that one table has in play. Undo restores it, and an export carries it.
type Game struct {
	odd.World
	Active    map[odd.Player]odd.ID `json:"active,omitempty"`
	Saves     []GroupSave           `json:"saves,omitempty"`
	Fight     fight.State           `json:"fight"`
	Explored  site.State            `json:"explored"`
	Travel    travel.State          `json:"travel"`
	Companies company.State         `json:"companies"`
	prep.Notes
	Umpired Umpired `json:"umpired"`
}

// Character is whom a player acts as by default: the one they chose while that one lives, else their newest.
// It is nil if they have none.
func (g *Game) Character(p odd.Player) *odd.Creature {
	own := g.Creatures.Where(func(c *odd.Creature) bool { return c.Player == p && !c.IsFoe() && c.InPlay() })
	if c := own.Find(g.Active[p]); c != nil {
		return c
	}
	own = own.Where((*odd.Creature).IsCharacter)
	if len(own) > 0 {
		return own[len(own)-1]
	}
	return nil
}

// Activate makes a creature its player's default.
func (g *Game) Activate(c *odd.Creature) {
	if g.Active == nil {
		g.Active = map[odd.Player]odd.ID{}
	}
	g.Active[c.Player] = c.ID
}

// Deadline is when the first open Prompt closes by itself, or zero.
func (g *Game) Deadline() time.Time {
	deadline := Earliest(g.Travel.Deadline(), g.Fight.Turn.Terms.Deadline)
	for _, save := range g.Saves {
		deadline = Earliest(deadline, save.Deadline)
	}
	return deadline
}

// Postpone gives the Prompts whose deadline has come a new one.
func (g *Game) Postpone(now, until time.Time) {
	for i := range g.Saves {
		if g.Saves[i].Overdue(now) {
			g.Saves[i].Deadline = until
		}
	}
	if g.Fight.Turn.Overdue(now) {
		g.Fight.Turn.Terms.Deadline = until
	}
	g.Travel.Postpone(now, until)
}

// Earliest is the first of the times that are set, or zero.
func Earliest(times ...time.Time) time.Time {
	times = slices.DeleteFunc(times, time.Time.IsZero)
	if len(times) == 0 {
		return time.Time{}
	}
	return slices.MinFunc(times, time.Time.Compare)
}

// Players lists everyone who has a part in the game, some perhaps twice.
func (g *Game) Players() []odd.Player {
	players := slices.Collect(maps.Keys(g.Active))
	for _, c := range g.Creatures {
		players = append(players, c.Player)
	}
	for _, c := range g.Companies.Companies {
		players = append(players, c.Managers...)
	}
	return players
}

// Forget takes a player, and all whom they play, out of the game.
// This may be an earlier state of the present one, and then whomever they have since handed on goes to the new player.
func (g *Game) Forget(p odd.Player, present *Game) {
	for _, c := range g.Creatures {
		now := present.Creatures.Find(c.ID)
		if c.Player == p && now != nil {
			c.Player = now.Player
		}
	}
	theirs := g.Creatures.Where(func(c *odd.Creature) bool { return c.Player == p })
	g.Travel.Forget(theirs)
	g.Remove(theirs...)
	delete(g.Active, p)
	g.Companies.Forget(p)
}

// Validate checks a Game that came from a file.
func (g *Game) Validate() error {
	err := errors.Join(g.World.Validate(), g.ValidateClocks(), g.Fight.Validate(), g.Explored.Validate(), g.Travel.Validate(), g.Companies.Validate(),
		g.Notes.Validate(), check.Within("The number of open Saves", len(g.Saves), 0, MaxGroupSaves))
	for _, save := range g.Saves {
		err = errors.Join(err, save.validate())
	}
	return err
}
