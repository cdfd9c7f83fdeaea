package odd

import "errors"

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
	err := Within("The number of clocks", len(w.Clocks), 0, MaxClocks)
	for _, c := range w.Clocks {
		err = errors.Join(err, CheckLength("A clock’s name", c.Name, MaxClockName), CheckLength("A clock’s id", string(c.ID), MaxName))
	}
	return err
}
