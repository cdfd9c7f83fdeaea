package view

import (
	"oddbot/bot/chat"
	"oddbot/rules/oracle"
)

// Oracle is a yes or a no, with its working.
func Oracle(o oracle.Answer) chat.Text {
	answers := map[oracle.Twist]chat.Text{"": "**No.**", oracle.And: "**No, and** far from it.", oracle.But: "**No, but** something close to it."}
	if o.Yes {
		answers = map[oracle.Twist]chat.Text{"": "**Yes.**", oracle.And: "**Yes, and** more besides.", oracle.But: "**Yes, but** only in part, or with a catch."}
	}
	working := chat.Textf("Luck: %s (%s, so yes on %d+). Twist: %s.", Roll(o.Luck), string(o.Odds), o.Needed, Roll(o.TwistRoll))
	return chat.Lines(answers[o.Twist], Small(working))
}
