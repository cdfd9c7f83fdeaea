package call

import (
	"oddbot/rules/odd"
)

// Save rolls a Save.
type Save struct {
	To      `command:"save"`
	Who     odd.ID      `arg:"who"`
	Ability odd.Ability `arg:"ability"`
}

// Reroll spends a Reroll on a roll that is still open.
type Reroll struct {
	To   `command:"reroll"`
	Roll odd.ID `arg:"roll,bare"`
}

// GroupSave rolls the user's part of a Save for everyone, or that of all the Rest.
type GroupSave struct {
	To   `command:"group save"`
	ID   odd.ID `arg:"id,bare"`
	Rest bool   `arg:"rest,optional"`
}

// Reaction rolls a first impression.
type Reaction struct {
	To `command:"reaction"`
}

// Attack attacks a target that is still Standing. With no Who, it is whichever of the user's creatures is next.
type Attack struct {
	To       `command:"attack"`
	Who      odd.ID `arg:"who,optional"`
	Target   odd.ID `arg:"target"`
	Standing bool   `arg:"standing"`
	Turn     string `arg:"turn,optional"`
}

// Pass gives up the action of whichever of the user's creatures is next, or of those named.
type Pass struct {
	To   `command:"pass"`
	Turn string   `arg:"turn"`
	Who  []odd.ID `arg:"who,optional"`
}

// ApplyAttack lands a roll that was made with no target.
type ApplyAttack struct {
	To         `command:"apply attack"`
	Who        odd.ID   `arg:"who"`
	Weapon     string   `arg:"weapon,optional"`
	Mode       odd.Mode `arg:"mode,optional"`
	Damage     int      `arg:"damage"`
	SaveRolled int      `arg:"save_rolled,optional"`
	Target     odd.ID   `arg:"target"`
}

// CountAnyway deals damage that a creature's nature ignored.
type CountAnyway struct {
	To     `command:"counts anyway"`
	Who    odd.ID `arg:"who"`
	Damage int    `arg:"damage"`
}

// HazardRound works a hazard's Condition once more.
type HazardRound struct {
	To   `command:"hazard round"`
	Name string   `arg:"name"`
	Who  []odd.ID `arg:"who"`
}

// Identify tries to learn an Arcanum's power.
type Identify struct {
	To   `command:"arcana identify"`
	Who  odd.ID `arg:"who"`
	Name odd.ID `arg:"name"`
}

// Misfire sets off an Arcanum at the referee's choice of victims.
type Misfire struct {
	To     `command:"misfire"`
	Who    odd.ID `arg:"who"`
	Name   odd.ID `arg:"name"`
	Target string `arg:"target"`
}

// GiveArcanum hands out an Arcanum.
type GiveArcanum struct {
	To           `command:"arcana give"`
	Name         string `arg:"name"`
	Who          odd.ID `arg:"who"`
	Unidentified bool   `arg:"unidentified,optional"`
}

// StartFight begins a fight.
type StartFight struct {
	To `command:"fight start"`
}

// NextTurn ends a Turn.
type NextTurn struct {
	To   `command:"fight next"`
	Turn string `arg:"turn"`
}

// EndFight ends the fight, if it is still that Turn.
type EndFight struct {
	To   `command:"fight end"`
	Turn string `arg:"turn"`
}

// Volley plays the attacks of the foes, or of only some, and ends their Turn.
type Volley struct {
	To     `command:"volley"`
	Turn   string   `arg:"turn"`
	Who    []odd.ID `arg:"who,optional"`
	Target odd.ID   `arg:"target,optional"`
	Mode   odd.Mode `arg:"mode,optional"`
}

// Morale rolls for the band of a creature.
type Morale struct {
	To  `command:"fight morale"`
	Who odd.ID `arg:"who"`
}

// PasteFoes takes the form of stat blocks, or opens it.
type PasteFoes struct {
	To `command:"foe paste"`
}

// FoesAppear brings on hidden foes.
type FoesAppear struct {
	To  `command:"foes appear"`
	Who []odd.ID `arg:"who"`
}

// FoesMeet puts foes where a character is.
type FoesMeet struct {
	To     `command:"foes meet"`
	Who    []odd.ID `arg:"who"`
	Target odd.ID   `arg:"target"`
}

// Loot puts what the fallen carried in the stash.
type Loot struct {
	To `command:"loot"`
}

// Tend tends someone who has Critical Damage.
type Tend struct {
	To  `command:"tend"`
	Who odd.ID `arg:"who"`
}

// Succumb lets someone die who has lain untended.
type Succumb struct {
	To  `command:"succumb"`
	Who odd.ID `arg:"who"`
}

// Rest rests the party.
type Rest struct {
	To   `command:"rest"`
	Kind string `arg:"kind"`
}
