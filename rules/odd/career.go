package odd

// The experience levels.
const (
	Novice Level = iota
	Professional
	Expert
	Veteran
	Master
)

// Level is how experienced a character is.
type Level int

func (l Level) String() string {
	return [...]string{"Novice", "Professional", "Expert", "Veteran", "Master"}[l]
}

// Career is a character's experience.
type Career struct {
	Level       Level `json:"level,omitempty"`
	Expeditions int   `json:"expeditions,omitempty"` // those that count towards the next level
	Master      ID    `json:"master,omitempty"`      // whose Apprentice or follower it is
}
