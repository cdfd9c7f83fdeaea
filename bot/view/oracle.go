package view

import (
	"oddbot/bot/chat"
	"oddbot/rules"
)

// Oracle is a yes or a no, with its working.
func Oracle(o rules.Oracle) chat.Text {
	answers := map[rules.Twist]chat.Text{"": "**No.**", rules.And: "**No, and** far from it.", rules.But: "**No, but** something close to it."}
	if o.Yes {
		answers = map[rules.Twist]chat.Text{"": "**Yes.**", rules.And: "**Yes, and** more besides.", rules.But: "**Yes, but** only in part, or with a catch."}
	}
	working := chat.Textf("Luck: %s (%s, so yes on %d+). Twist: %s.", Roll(o.Luck), string(o.Odds), o.Needed, Roll(o.TwistRoll))
	return chat.Lines(answers[o.Twist], Small(working))
}
