package call

import "oddbot/rules/odd"

// FixForm opens a Form again as it was when it was refused.
type FixForm struct {
	To   `command:"fix form"`
	Form string `arg:"form"`
}

// AddFoes opens the form for foes, or takes it.
type AddFoes struct {
	To `command:"foe add"`
}

// AskForPack opens the form for an upload.
type AskForPack struct {
	To `command:"pack form"`
}

// AddPack takes it.
type AddPack struct {
	To `command:"pack add"`
}

// AskForDamage opens the form for damage.
type AskForDamage struct {
	To `command:"damage form"`
}

// Damage takes it.
type Damage struct {
	To `command:"damage"`
}

// AskToBend opens the form for bending an Arcanum.
type AskToBend struct {
	To  `command:"bend form"`
	Who odd.ID `arg:"who"`
}

// Bend takes it.
type Bend struct {
	To  `command:"arcana bend"`
	Who odd.ID `arg:"who"`
}

// AskForSettings opens the form for the table's settings.
type AskForSettings struct {
	To `command:"settings form"`
}

// Settings shows the table's settings, or takes their form.
type Settings struct {
	To  `command:"table settings"`
	Was string `arg:"was,optional"`
}
