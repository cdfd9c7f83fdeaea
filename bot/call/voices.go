package call

import "oddbot/rules/odd"

// ShowHandout shows a kept handout to one player, or with none to the table.
type ShowHandout struct {
	To      `command:"show"`
	Handout odd.ID     `arg:"handout"`
	Reader  odd.Player `arg:"to,optional"`
}

// SendHandout shows or keeps what its form's fields hold.
type SendHandout struct {
	To     `command:"show"`
	Reader odd.Player `arg:"to,optional"`
}

// WriteHandout opens the form for a handout.
type WriteHandout struct {
	To     `command:"write handout"`
	Reader odd.Player `arg:"to,optional"`
}

// ReadHandout shows a kept handout to the referee.
type ReadHandout struct {
	To      `command:"read handout"`
	Handout odd.ID `arg:"handout"`
}

// RemoveHandout throws a kept handout away, once that is confirmed.
type RemoveHandout struct {
	To      `command:"remove handout"`
	Handout odd.ID `arg:"handout"`
}

// Say speaks what its form's field holds.
type Say struct {
	To `command:"say"`
	As odd.ID `arg:"as"`
}

// WriteSpeech opens the form for a person's words.
type WriteSpeech struct {
	To  `command:"write speech"`
	Who odd.ID `arg:"who"`
}

// ReadPerson shows a person to the referee.
type ReadPerson struct {
	To  `command:"foe person"`
	Who odd.ID `arg:"name"`
}

// EditPerson opens the form for a person, or with none for a new one.
type EditPerson struct {
	To  `command:"edit person"`
	Who odd.ID `arg:"who,optional"`
}

// SavePerson is that form. Was has the checksums of what it opened with.
type SavePerson struct {
	To  `command:"foe person"`
	Who odd.ID `arg:"name,optional"`
	Was string `arg:"was"`
}

// RemovePerson strikes a person off, once that is confirmed.
type RemovePerson struct {
	To  `command:"remove person"`
	Who odd.ID `arg:"who"`
}

// ComeToBlows makes a foe of a person.
type ComeToBlows struct {
	To  `command:"foe add"`
	Who odd.ID `arg:"name"`
}
