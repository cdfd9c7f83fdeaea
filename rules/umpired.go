package rules

import "oddbot/rules/odd"

// Umpired is what the bot keeps in mind while it is the referee.
type Umpired struct {
	Heard []string `json:"heard,omitempty"` // the sites that the party has had a rumour of
	// StainedUntil is a week after the party last killed.
	StainedUntil odd.Minutes `json:"stained_until,omitempty"`
	Outing       Outing      `json:"outing,omitzero"`
}

// Outing is how the present expedition has gone, which decides how it counts.
type Outing struct {
	Places    int  `json:"places,omitempty"` // newly seen
	Dangerous bool `json:"dangerous,omitempty"`
}
