package odd

import (
	"fmt"

	"oddbot/rules/check"
)

// Obstacle is a Refusal that there is a way round.
type Obstacle struct {
	check.Refusal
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
	return Obstacle{check.Refusal(fmt.Sprintf(format, args...)), way, true}
}
