package rules

import (
	"regexp"
	"strconv"
	"strings"

	"oddbot/rules/odd"
	"oddbot/rules/words"
)

var spanPart = regexp.MustCompile(`^(\d{1,5}|an?\b) ?(?:(m)(?:in(?:ute)?s?)?|(h)(?:(?:ou)?rs?)?|(t)urns?|(d)(?:ays?)?|)(?:,? and |,? |)`)

// ParseMinutes reads a span of up to a week: "30", "1h 20m", "an hour", "3 turns".
func ParseMinutes(text string) (span odd.Minutes, err error) {
	for rest := strings.ToLower(words.OneLine(text)); rest != ""; {
		m := spanPart.FindStringSubmatch(rest)
		if m == nil {
			return 0, odd.Refusal("I can't read that as a length of time. Try 30, 2h or 3 turns.")
		}
		n, err := strconv.Atoi(m[1])
		if err != nil { // "an hour"
			n = 1
		}
		unit := map[string]odd.Minutes{"": 1, "m": 1, "h": odd.Hour, "t": odd.Turn, "d": odd.Day}[strings.Join(m[2:], "")]
		span, rest = span+odd.Minutes(n)*unit, rest[len(m[0]):]
	}
	return span, odd.Within("The time in minutes", int(span), 1, int(odd.Week))
}
