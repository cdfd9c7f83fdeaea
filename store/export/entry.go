package export

import (
	"time"

	"oddbot/rules/odd"
	"oddbot/rules/story"
)

// Entry is what one action showed to one audience.
type Entry struct {
	At     time.Time  `json:"at"`
	By     odd.Player `json:"by,omitempty"`
	Text   string     `json:"text"` // Markdown
	Secret bool       `json:"secret,omitempty"`
	// Only narrows a secret to one reader: a hidden roll at a table with no referee.
	Only odd.Player `json:"only,omitempty"`

	Story  *story.Story `json:"story,omitempty"` // what a recap tells of it
	Note   bool         `json:"note,omitempty"`  // someone wrote it, or kept it from the chat
	Undone bool         `json:"undone,omitempty"`
}

// Reword passes all of its words through a function.
func (e *Entry) Reword(reword func(string) string) {
	e.Text = reword(e.Text)
	if e.Story != nil {
		e.Story.Reword(reword)
	}
}
