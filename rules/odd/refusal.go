package odd

import (
	"fmt"
	"slices"

	"oddbot/rules/words"
)

// Refusal is an error for whoever asked: a sentence with the cause and the way on.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Refuse formats a Refusal.
func Refuse(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }

// Within refuses a number outside its range.
func Within(what string, n, least, most int) error {
	if n < least || n > most {
		return Refuse("%s must be from %d to %d, not %d.", what, least, most, n)
	}
	return nil
}

// OneOf refuses a word that is neither empty nor in the list.
func OneOf[Word ~string](what string, word Word, allowed ...Word) error {
	if word == "" || slices.Contains(allowed, word) {
		return nil
	}
	return Refuse("%s must be %s, not “%s”.", what, words.List(allowed, "or"), words.Clip(string(word), MaxName))
}

// Obstacle is a Refusal that there is a way round.
type Obstacle struct {
	Refusal
	Remedy Remedy
	// Overrulable is set if only a rule stands in the way, and the referee may go on regardless.
	Overrulable bool
}

func (o Obstacle) Unwrap() error { return o.Refusal }

// Forbid is a rule of the game stopping an action. It is nil if the referee has overruled such rules for this one.
func (s *Scene) Forbid(way Remedy, format string, args ...any) error {
	if s.Overruled {
		return nil
	}
	return Obstacle{Refusal(fmt.Sprintf(format, args...)), way, true}
}
