package call

import (
	"slices"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

// NewCharacter rolls a character.
type NewCharacter struct {
	To `command:"newchar"`
}

// Swap exchanges two of a new character's scores.
type Swap struct {
	To      `command:"swap"`
	Who     odd.ID      `arg:"who"`
	Ability odd.Ability `arg:"ability"`
	With    odd.Ability `arg:"with"`
}

// Rename asks for a character's new name.
type Rename struct {
	To  `command:"rename"`
	Who odd.ID `arg:"who"`
}

// EditCharacter opens or takes the form for a sheet's words, or for its Numbers. Was has a checksum of what each field held.
type EditCharacter struct {
	To      `command:"char edit"`
	Who     odd.ID `arg:"who"`
	Was     string `arg:"was,optional"`
	Numbers bool   `arg:"numbers,optional"`
}

// TakeOver offers those whom the user could play next.
type TakeOver struct {
	To `command:"take over"`
}

// PlayAs has the user take over a companion or a hireling.
type PlayAs struct {
	To        `command:"char switch"`
	Who       odd.ID `arg:"who"`
	Confirmed bool   `arg:"confirmed,optional"`
}

// Erase takes a creature off the table.
type Erase struct {
	To        `command:"char retire"`
	Who       odd.ID `arg:"who"`
	Erase     bool   `arg:"erase"`
	Confirmed bool   `arg:"confirmed"`
}

// EndCondition ends a Condition.
type EndCondition struct {
	To     `command:"char condition"`
	Who    odd.ID `arg:"who"`
	Name   string `arg:"name"`
	Remove bool   `arg:"remove"`
}

// Advance gives the next level to those who have earned it.
type Advance struct {
	To `command:"char advance"`
}

// BroughtAway retires characters who have gone to another table.
type BroughtAway struct {
	To  `command:"brought away"`
	Who []odd.ID `arg:"who"`
}

// BroughtBack calls back characters whose going was undone.
type BroughtBack struct {
	To  `command:"brought back"`
	Who []odd.ID `arg:"who"`
}

// NewCharacterButton rolls a character for whoever presses it.
func NewCharacterButton() chat.Button { return Button("New character", chat.Lasting, NewCharacter{}) }

// Succession is the ways back into the game for the player of a character who has died.
func Succession(dead *odd.Creature, party odd.Creatures) []chat.Button {
	buttons := []chat.Button{NewCharacterButton()}
	if slices.ContainsFunc(party, func(heir *odd.Creature) bool {
		return heir.Present() && (heir.Kind == odd.Hireling || heir.IsCharacter() && heir.Player == dead.Player)
	}) {
		buttons = append(buttons, Button("Take over a companion", chat.Lasting, TakeOver{}))
	}
	return buttons
}
