package duration

import (
	"testing"

	"oddbot/rules/odd"
)

func TestMinutes(t *testing.T) {
	for typed, want := range map[string]odd.Minutes{"30": 30, "30 min": 30, "2h": 120, "1 hour and 5 minutes": 65, "an hour": 60, "3 turns": 30, "0": 0, "a while": 0, "9 days": 0} {
		if got, err := ParseMinutes(typed); (err != nil) != (want == 0) || err == nil && got != want {
			t.Errorf("%q: got %d, %v", typed, got, err)
		}
	}
}
