package call

import (
	"oddbot/bot/chat"
)

// ChooseMode starts a table, and Then makes the call that raised the question.
type ChooseMode struct {
	To   `command:"choose mode"`
	Mode string `arg:"mode"`
	Then string `arg:"then"`
}

// StartTable takes the referee's seat, or opens the table.
type StartTable struct {
	To   `command:"table start"`
	Mode string `arg:"mode"`
}

// Play shows the scene, or offers the next step towards one.
type Play struct {
	To `command:"play"`
}

// Cancel closes a question.
type Cancel struct {
	To `command:"dismiss"`
}

// Decline turns down a request.
type Decline struct {
	To    `command:"decline"`
	Words chat.Text `arg:"words"`
}

// Reveal shows the table a hidden roll. Allowed is set on a referee's, which works only while they are one.
type Reveal struct {
	To      `command:"reveal"`
	Words   chat.Text `arg:"words"`
	Allowed bool      `arg:"allowed,optional"`
}

// Show shows the table a Message that the bot could not post.
type Show struct {
	To      `command:"show table"`
	Message string `arg:"message"`
}

// Undo takes back the newest Step, and all as far as the Oldest. With no Step it asks first.
type Undo struct {
	To     `command:"undo"`
	Step   string `arg:"step,optional"`
	Oldest string `arg:"oldest,optional"`
}

// Draw rolls on a random table.
type Draw struct {
	To    `command:"draw"`
	Table string `arg:"table"`
}

// PasteTable takes the form of a random table, or opens it.
type PasteTable struct {
	To `command:"pack paste"`
}

// Help lists the commands of a topic.
type Help struct {
	To    `command:"help"`
	Topic string `arg:"topic"`
}

// Tick does what is due at a table.
type Tick struct {
	To `command:"tick"`
}
