package call

import "oddbot/rules/odd"

// More opens a private card of what the user can do now, as Who or else as whoever of theirs is next.
type More struct {
	To  `command:"more"`
	Who odd.ID `arg:"who,optional"`
}

// RefereesCard opens a private card of the referee's controls.
type RefereesCard struct {
	To `command:"referee"`
}

// Back returns from a question to the panel whose place it took.
type Back struct {
	To `command:"back"`
}

// Aim asks whom a weapon is for.
type Aim struct {
	To     `command:"aim"`
	Who    odd.ID `arg:"who"`
	Weapon odd.ID `arg:"weapon"`
}

// AttackWith attacks with a chosen weapon. Targets is several only for one that can hit several.
type AttackWith struct {
	To       `command:"attack"`
	Who      odd.ID   `arg:"who"`
	Weapon   odd.ID   `arg:"weapon"`
	Targets  []odd.ID `arg:"target"`
	Standing bool     `arg:"standing,optional"`
	Turn     string   `arg:"turn,optional"`
}

// Use uses an item or an Arcanum, and asks whom it is for if it has to.
type Use struct {
	To   `command:"item use"`
	Who  odd.ID `arg:"who"`
	Name odd.ID `arg:"name"`
}

// Flee tries to get clear, if it is still that Turn.
type Flee struct {
	To   `command:"fight flee"`
	Who  []odd.ID `arg:"who"`
	Turn string   `arg:"turn"`
}

// Sheet shows a creature's sheet.
type Sheet struct {
	To  `command:"sheet"`
	Who odd.ID `arg:"who"`
}

// Shop shows the price list.
type Shop struct {
	To  `command:"shop"`
	Who odd.ID `arg:"who"`
}

// Stash shows what the party holds in common.
type Stash struct {
	To `command:"item stash"`
}

// Rejoin brings back a character who is sitting out.
type Rejoin struct {
	To  `command:"rejoin"`
	Who odd.ID `arg:"who"`
}

// GoHome asks the referee to end the expedition.
type GoHome struct {
	To `command:"go home"`
}

// SaveForAll asks everyone for a Save. Who is the word for everyone.
type SaveForAll struct {
	To      `command:"save"`
	Who     string      `arg:"who"`
	Ability odd.Ability `arg:"ability"`
}

// ListFoes shows every foe's numbers.
type ListFoes struct {
	To `command:"foe list"`
}

// Luck rolls a hidden d6.
type Luck struct {
	To `command:"luck"`
}

// FinishCharacter offers to swap a new character's scores, and to rename them.
type FinishCharacter struct {
	To  `command:"finish character"`
	Who odd.ID `arg:"who"`
}

// Offer asks whom an item is for.
type Offer struct {
	To   `command:"offer item"`
	Who  odd.ID `arg:"who"`
	Name odd.ID `arg:"name"`
}

// Give hands one of something over.
type Give struct {
	To        `command:"item give"`
	Who       odd.ID `arg:"who"`
	Name      odd.ID `arg:"name"`
	Recipient odd.ID `arg:"to"`
}

// Drop drops one of something.
type Drop struct {
	To   `command:"item drop"`
	Who  odd.ID `arg:"who"`
	Name odd.ID `arg:"name"`
}

// ListHandouts shows the handouts that are kept.
type ListHandouts struct {
	To `command:"show"`
}

// ListPeople shows the people who have been written.
type ListPeople struct {
	To `command:"foe person"`
}
