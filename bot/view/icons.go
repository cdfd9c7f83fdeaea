package view

import (
	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

// Icons go beside the words for an outcome, and never stand in for them.

// outcome is how a Save went.
func outcome(passed bool) chat.Text {
	if passed {
		return "**passed** ✅"
	}
	return "**failed** ❌"
}

// plightIcons mark the worst that can happen to a creature.
var plightIcons = map[odd.Plight]chat.Text{odd.CriticalDamage: "🩸 ", odd.Dead: "💀 "}
