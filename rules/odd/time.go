package odd

import (
	"fmt"
)

// Minutes is game time, as a span or as the time since the campaign began.
type Minutes int64

// Spans of game time.
const (
	Turn  Minutes = 10
	Hour  Minutes = 60
	Day           = 24 * Hour
	Week          = 7 * Day
	Month         = 30 * Day
	Year          = 12 * Month

	// Dawn is the time of day at which a campaign begins.
	Dawn = 8 * Hour
)

// Day is the day of the campaign, from 1.
func (m Minutes) Day() int { return int((m+Dawn)/Day) + 1 }

// Clock is the time of day: "14:30".
func (m Minutes) Clock() string {
	m = (m + Dawn) % Day
	return fmt.Sprintf("%02d:%02d", m/Hour, m%Hour)
}
