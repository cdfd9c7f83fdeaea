package odd

import (
	"errors"

	"oddbot/rules/check"
)

// MaxClocks is how many can run at once.
const MaxClocks = 100

// Clock is the referee's secret reminder, in game time.
type Clock struct {
	ID   ID      `json:"id"`
	Name string  `json:"name"`
	Due  Minutes `json:"due"`
}

// MaxClockName leaves room for a sentence.
const MaxClockName = 300

// ValidateClocks checks the clocks that are running.
func (w *World) ValidateClocks() error {
	err := check.Within("The number of clocks", len(w.Clocks), 0, MaxClocks)
	for _, c := range w.Clocks {
		err = errors.Join(err, check.Length("A clock’s name", c.Name, MaxClockName), check.Length("A clock’s id", string(c.ID), check.MaxName))
	}
	return err
}
