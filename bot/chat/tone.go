package chat

// Tone is the colour of a card's edge. It adds to the card's words, which must say the same without it.
type Tone uint8

// The tones. They are stored with messages that wait to be sent, so new ones go at the end.
const (
	Neutral Tone = iota
	Place        // somewhere to explore
	Journey
	Caution // foes are in sight, or something is at stake
	Fight
	Success
	Secret // for the referee's eyes
)

const lock = "🔒 "

// Secretly is a copy of the card that is marked as for the referee's eyes. That of nil is nil.
func (c *Card) Secretly() *Card {
	if c == nil || c.Tone == Secret {
		return c
	}
	marked := *c
	marked.Tone = Secret
	marked.Title = prefixed(lock, c.Title)
	return &marked
}
