package duration

import (
	"regexp"
	"strconv"
	"strings"

	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

var spanPart = regexp.MustCompile(`^(\d{1,5}|an?\b) ?(?:(mo)nths?|(w)(?:eeks?)?|(m)(?:in(?:ute)?s?)?|(h)(?:(?:ou)?rs?)?|(t)urns?|(d)(?:ays?)?|)(?:,? and |,? |)`)

// ParseMinutes reads a span of up to a week: "30", "1h 20m", "an hour", "3 turns".
func ParseMinutes(text string) (odd.Minutes, error) { return ParseSpan(text, odd.Week) }

// ParseSpan is ParseMinutes with another limit, in whole days.
func ParseSpan(text string, most odd.Minutes) (span odd.Minutes, err error) {
	text = strings.TrimPrefix(strings.ToLower(words.OneLine(text)), "in ")
	for rest := strings.ReplaceAll(text, "half an hour", "30m"); rest != ""; {
		m := spanPart.FindStringSubmatch(rest)
		if m == nil {
			return 0, check.Refusal("I can't read that as a length of time. Try 30, 2h or 3 turns.")
		}
		n, err := strconv.Atoi(m[1])
		if err != nil { // "an hour"
			n = 1
		}
		unit := map[string]odd.Minutes{"": 1, "m": 1, "h": odd.Hour, "t": odd.Turn, "d": odd.Day, "w": odd.Week, "mo": odd.Month}[strings.Join(m[2:], "")]
		span += odd.Minutes(n) * unit
		rest = rest[len(m[0]):]
	}
	if span < 1 || span > most {
		return 0, check.Refuse("The time must be from 1 minute to %d days.", most/odd.Day)
	}
	return span, nil
}
