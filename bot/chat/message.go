package chat

import (
	"slices"

	"oddbot/rules/odd"
)

// Message is something to show. It goes through Fit before it is sent.
type Message struct {
	Text    Text         `json:"text,omitempty"`
	Card    *Card        `json:"card,omitempty"`
	Menus   []Menu       `json:"menus,omitempty"`
	Buttons []Button     `json:"buttons,omitempty"`
	Files   []File       `json:"files,omitempty"`
	Pings   []odd.Player `json:"pings,omitempty"` // the only mentions in Text that notify
	// Asks is the open question that its controls answer. They last as long as that does.
	Asks odd.ID `json:"-"`
	// Remains is what it shrinks to when it loses its controls, if the rest would no longer be true.
	Remains Text `json:"-"`
}

// Empty reports whether there is nothing to read in it.
func (m *Message) Empty() bool { return m.Text == "" && m.Card == nil && len(m.Files) == 0 }

// Card is a framed part of a message, for a sheet or a place.
type Card struct {
	Tone      Tone        `json:"tone,omitempty"`
	Title     Text        `json:"title,omitempty"`
	Text      Text        `json:"text,omitempty"`
	Footer    string      `json:"footer,omitempty"`
	Thumbnail string      `json:"thumbnail,omitempty"` // a link, or the name of a kept picture
	Picture   odd.Picture `json:"picture,omitempty"`
}

// Pictures lists the kept pictures that a card shows, if there is a card.
func (c *Card) Pictures() (pictures []odd.Picture) {
	if c == nil {
		return nil
	}
	if c.Picture != "" {
		pictures = append(pictures, c.Picture)
	}
	if odd.IsPicture(c.Thumbnail) {
		pictures = append(pictures, odd.Picture(c.Thumbnail))
	}
	return slices.Compact(pictures)
}

// File is an attachment.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
	Alt  string `json:"alt,omitempty"` // describes a picture
}

// Life is how often a control works.
type Life uint8

// The lives of a control.
const (
	// Again works any number of times.
	Again Life = iota
	// Once works once.
	Once
	// Either works once, and spends the message's other Either controls with it.
	Either
	// Lasting works for ever and costs no write, because its Call travels in its custom id.
	// Anyone who sees the message can read that, so it must hold no secret.
	Lasting
)

// Control is what pressing a button, picking from a menu or sending a form does.
type Control struct {
	Call Call `json:"-"`
	Life Life `json:"-"`
	// CustomID is set on the way out, and stands for the rest.
	CustomID string `json:"custom_id"`
}

// Style is how much a button stands out.
type Style uint8

// The styles.
const (
	Plain Style = iota
	Primary
	Danger
)

// Button makes a Call.
type Button struct {
	Label string `json:"label"`
	Style Style  `json:"style,omitempty"`
	Control
}

// Styled is the button in another style.
func (b Button) Styled(s Style) Button {
	b.Style = s
	return b
}

// Menu makes a Call, with the picked values, joined by commas, as one of its options.
type Menu struct {
	Hint    string   `json:"hint"`
	Choices []Choice `json:"choices"`
	Several bool     `json:"several,omitempty"`
	Option  string   `json:"-"`
	Control
}

// Choice is a line of a menu, or a suggestion.
type Choice struct {
	Label string `json:"label"`
	Value string `json:"value"`
	Note  string `json:"note,omitempty"` // shown in a menu only
}

// Ping has the message notify a user, once, if it mentions them.
func (m *Message) Ping(p odd.Player) {
	if p != "" && !slices.Contains(m.Pings, p) {
		m.Pings = append(m.Pings, p)
	}
}

// NewButton makes a call when it is pressed.
func NewButton(label string, life Life, c Call) Button {
	return Button{Label: label, Control: Control{Call: c, Life: life}}
}

// NewMenu makes a call with the pick as one of its options.
func NewMenu(hint string, life Life, c Call, option string, choices []Choice) Menu {
	return Menu{Hint: hint, Choices: choices, Option: option, Control: Control{Call: c, Life: life}}
}

// Offer adds buttons.
func (m *Message) Offer(buttons ...Button) { m.Buttons = append(m.Buttons, buttons...) }

// WordsAlone reports whether it has nothing but its Text.
func (m *Message) WordsAlone() bool {
	return m.Card == nil && len(m.Menus)+len(m.Buttons)+len(m.Files) == 0
}
