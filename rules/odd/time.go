package odd

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"oddbot/rules/words"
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

var spanPart = regexp.MustCompile(`^(\d{1,5}|an?\b) ?(?:(m)(?:in(?:ute)?s?)?|(h)(?:(?:ou)?rs?)?|(t)urns?|(d)(?:ays?)?|)(?:,? and |,? |)`)

// ParseMinutes reads a span of up to a week: "30", "1h 20m", "an hour", "3 turns".
func ParseMinutes(text string) (span Minutes, err error) {
	for rest := strings.ToLower(words.OneLine(text)); rest != ""; {
		m := spanPart.FindStringSubmatch(rest)
		if m == nil {
			return 0, Refusal("I can't read that as a length of time. Try 30, 2h or 3 turns.")
		}
		n, err := strconv.Atoi(m[1])
		if err != nil { // "an hour"
			n = 1
		}
		unit := map[string]Minutes{"": 1, "m": 1, "h": Hour, "t": Turn, "d": Day}[strings.Join(m[2:], "")]
		span, rest = span+Minutes(n)*unit, rest[len(m[0]):]
	}
	return span, Within("The time in minutes", int(span), 1, int(Week))
}
