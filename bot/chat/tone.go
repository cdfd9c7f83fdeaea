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
