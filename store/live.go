package store

import (
	"slices"
	"time"

	"oddbot/rules/odd"
)

// Live is a table's public messages whose controls still work. Each has a number, which its custom ids carry.
type Live struct {
	Count  uint64        `json:"count,omitempty"` // the numbers given out so far
	Board  *Board        `json:"board,omitempty"`
	Others []LiveMessage `json:"others,omitempty"` // oldest first
}

// NextNumber is for one more message.
func (l *Live) NextNumber() uint64 {
	l.Count++
	return l.Count
}

// Has reports whether a message is still live.
func (l *Live) Has(number uint64) bool {
	return l.Board != nil && l.Board.Number == number || slices.ContainsFunc(l.Others, func(m LiveMessage) bool { return m.Number == number })
}

// LiveMessage is a message with controls that is not the board.
type LiveMessage struct {
	Number uint64 `json:"number"`
	Asks   odd.ID `json:"asks,omitempty"` // the question that it waits on, whatever becomes of the scene
	// Offer has its controls, and Controls counts those that it still shows.
	Offer    string `json:"offer,omitempty"`
	Controls int    `json:"controls,omitempty"`
	// Wish tells apart a request that others can join, and Askers is the characters who have.
	Wish   string   `json:"wish,omitempty"`
	Askers []odd.ID `json:"askers,omitempty"`
	Copied bool     `json:"copied,omitempty"` // to the referee's screen
}

// Board is the message that shows the scene.
type Board struct {
	Number  uint64 `json:"number"`
	First   uint64 `json:"first"` // the number of the scene's first board: a tap on any since still counts
	Scene   string `json:"scene"`
	Channel string `json:"channel"`
	Lost    bool   `json:"lost,omitempty"`   // it can no longer be edited
	Buried  bool   `json:"buried,omitempty"` // the bot has posted news below it

	Round   int    `json:"round,omitempty"` // of the fight that it shows
	Steps   uint32 `json:"steps,omitempty"` // the checksum of the controls that the referee was last given
	Log     string `json:"log,omitempty"`   // what has happened on it, in Markdown
	Shown   uint32 `json:"shown,omitempty"` // the checksum of the rest of it
	Version uint64 `json:"version,omitempty"`

	EditAt time.Time `json:"edit_at,omitzero"` // set while it may be out of date
	Edited time.Time `json:"edited,omitzero"`  // when it was posted, or last followed a typed command
}
