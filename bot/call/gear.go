package call

import (
	"oddbot/rules/money"
	"oddbot/rules/odd"
)

// Take takes one of something.
type Take struct {
	To   `command:"item give"`
	Who  odd.ID `arg:"who"`
	Name odd.ID `arg:"name"`
}

// Sell sells something.
type Sell struct {
	To   `command:"item sell"`
	Who  odd.ID `arg:"who"`
	Name odd.ID `arg:"name"`
}

// Buy buys something.
type Buy struct {
	To  `command:"shop"`
	Who string `arg:"who,optional"`
	Buy string `arg:"buy"`
}

// Grant gives coin out of nowhere.
type Grant struct {
	To     `command:"money"`
	Amount money.Coin `arg:"amount"`
	Who    string     `arg:"who"`
}

// Destroy takes an item out of the game, with whatever that does to its owner.
type Destroy struct {
	To        `command:"item drop"`
	Who       odd.ID `arg:"who"`
	Name      odd.ID `arg:"name"`
	Destroyed bool   `arg:"destroyed"`
}

// AddMonster brings on a monster that someone has turned into.
type AddMonster struct {
	To   `command:"foe add"`
	Name string `arg:"name"`
}

// ListItems shows who carries what.
type ListItems struct {
	To `command:"item list"`
}
