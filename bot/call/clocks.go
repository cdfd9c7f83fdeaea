package call

import "oddbot/rules/odd"

// RemoveClock stops a clock.
type RemoveClock struct {
	To   `command:"clock remove"`
	Name odd.ID `arg:"name"`
}
