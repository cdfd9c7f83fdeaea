package call

import (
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
	Amount odd.Coin `arg:"amount"`
	Who    string   `arg:"who"`
}
