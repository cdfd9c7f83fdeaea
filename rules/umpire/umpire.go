// Package umpire takes the referee's seat at a table that has none.
// It makes the routine choices, and carries them out by the same methods of rules.Game as a referee.
package umpire

import (
	"cmp"

	"oddbot/rules"
	"oddbot/rules/career"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// Shelf is the material that the umpire draws on.
type Shelf interface {
	rules.Atlas
	rules.Armoury
	// Sites is those that are written, the town included.
	Sites() []*site.Site
	// NewSite makes one up, with a name that the table has not used.
	NewSite() *site.Site
	// Aloud is as much of a referee's text as players may hear.
	Aloud(notes string) string
	// Draw is a row of a random table.
	Draw(table string) string
	Wares() []odd.Ware
	Names() []string
	Starter() *career.Starter
}

// Umpire referees one action.
type Umpire struct {
	Game  *rules.Game
	Scene *odd.Scene
	Shelf Shelf
	// Player is who acted, or empty for the timer.
	Player odd.Player

	answered int // how many of the scene's events have been seen to
}

// spot is where play is. It is zero with no expedition, or once the party has travelled on from it.
func (u *Umpire) spot() site.Spot {
	g := u.Game
	if g.Explored.Expedition == nil || g.Travel.Journey != nil || g.Travel.Landfall != nil {
		return site.Spot{}
	}
	return u.Game.SpotInPlay()
}

// visit is the site where play is, or nil.
func (u *Umpire) visit() *site.Visit { return u.Game.Explored.Visit(u.spot().Visit) }

func (u *Umpire) inTown() bool {
	v := u.visit()
	return v != nil && v.Site.Layout == site.Town
}

// at lists those of some creatures who are at a spot. With no spot, that is all of them.
func (u *Umpire) at(spot site.Spot, among odd.Creatures) odd.Creatures {
	e := u.Game.Explored.Expedition
	return among.Where(func(c *odd.Creature) bool { return spot == site.Spot{} || e.SpotOf(c) == spot })
}

// party is those of it who are where play is.
func (u *Umpire) party() odd.Creatures { return u.at(u.spot(), u.Game.Party()) }

// hands is those of the party here who can do things. Animals don't count.
func (u *Umpire) hands() odd.Creatures {
	return u.party().Able().Where(func(c *odd.Creature) bool { return c.Kind != odd.Beast && c.Kind != odd.Summoned })
}

// actor is who does what the player chose: their own character if it can, or else another of the party.
func (u *Umpire) actor() *odd.Creature {
	hands := u.hands()
	own := u.Game.Character(u.Player)
	if own != nil && hands.Find(own.ID) != nil {
		return own
	}
	theirs := hands.Where(func(c *odd.Creature) bool { return c.Player == u.Player })
	return cmp.Or(theirs.Best(odd.STR), hands.Best(odd.STR))
}

// others is the creatures here who are not of the party, and can act.
func (u *Umpire) others() odd.Creatures { return u.at(u.spot(), u.Game.Foes().Able()) }

// barring is those of them who stand in the party's way.
func (u *Umpire) barring() odd.Creatures {
	return u.others().Where(func(c *odd.Creature) bool { return c.Stance.Manner.Bars() })
}

func isHostile(c *odd.Creature) bool { return c.Stance.Manner == odd.Hostile }

// luck is a secret d6, on which high is good for the party.
func (u *Umpire) luck(about string) int {
	face := u.Scene.Roll(dice.D6)
	u.Scene.Whisper(odd.Detail{Fact: odd.Sentence("Luck, for %s: d6 → %d.", about, face)})
	return face
}

func (u *Umpire) read(label, text string) {
	if text != "" {
		u.Scene.Tell(odd.ReadOut{Label: label, Text: text})
	}
}
