package view

import (
	"oddbot/bot/chat"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
)

func travelEvent(odd.Event) (chat.Text, bool) { return "", false }

// JourneyStatus is the journey as players may know it, or empty.
func JourneyStatus(*travel.State) chat.Text { return "" }
