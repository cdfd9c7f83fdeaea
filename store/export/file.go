// Package export is a table or a character as a file: what one holds, how it is written, and the checks on one that comes in.
package export

import (
	"errors"
	"time"

	"oddbot/content"
	"oddbot/rules"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// Format is the version of what is stored and exported. Any change to a stored type that an older
// release would misread raises it, and adds a migration.
//
// Format 2 keeps a table's data in a volume, and the visits that are not in play outside its Game.
const Format = 2

// MaxPacks is how many packs a table holds.
const MaxPacks = 50

// journalKey names a file's list of entries, oldest first. It can be long, so it is written and read apart from the File.
const journalKey = "journal"

// File is a table, a part of one, or one character, as a file. It has no seats: whoever imports it keeps their own.
type File struct {
	Format      int                     `json:"oddbot_format"`
	Part        *Part                   `json:"part,omitempty"`
	Character   odd.Creatures           `json:"character,omitempty"` // and their followers
	Game        *rules.Game             `json:"game,omitempty"`
	Settings    Settings                `json:"settings,omitzero"`
	People      map[odd.Player]string   `json:"people,omitempty"`
	FormerNames map[odd.Player][]string `json:"former_names,omitempty"`
	Packs       []content.Pack          `json:"packs,omitempty"`
	Visits      []*site.Visit           `json:"visits,omitempty"` // to sites that are not in play
	Pictures    []Picture               `json:"pictures,omitempty"`
}

// Part places one file of an export that needed several. The first has the game and packs, and any can have sites, journal and pictures.
type Part struct {
	Export string `json:"export"`
	Number int    `json:"number"`
	Of     int    `json:"of,omitempty"`    // given in the first
	Newer  int    `json:"newer,omitempty"` // how many journal entries follow this part's
}

// Continues reports whether the file is a later part of an export, which adds to the table that the first one made.
func (e *File) Continues() bool { return e.Part != nil && e.Part.Number > 1 }

// Settings is what a referee can tune. Zero is the default.
type Settings struct {
	IdleMinutes int  `json:"idle_minutes,omitempty"` // without a move, before a wandering check; 0 is never
	PromptHours int  `json:"prompt_hours,omitempty"`
	WalkUnasked bool `json:"walk_unasked,omitempty"` // players take an open exit with no request to the referee
}

// Limits on settings.
const (
	MaxIdleMinutes = 7 * 24 * 60
	MaxPromptHours = 14 * 24
)

func (s Settings) validate() error {
	return errors.Join(check.Within("idle_minutes", s.IdleMinutes, 0, MaxIdleMinutes), check.Within("prompt_hours", s.PromptHours, 0, MaxPromptHours))
}

// PromptTime is how long a Prompt stays open.
func (s Settings) PromptTime() time.Duration {
	if s.PromptHours == 0 {
		return 24 * time.Hour
	}
	return time.Duration(s.PromptHours) * time.Hour
}
