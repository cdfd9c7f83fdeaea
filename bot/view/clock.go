package view

import (
	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/duration"
	"oddbot/rules/odd"
)

func clockEvent(e odd.Event) (chat.Text, bool) {
	switch e := e.(type) {
	case rules.ClockSet:
		return chat.Textf("Clock set: **%s**, in %s (%s).", e.Clock.Name, Span(e.Span), Moment(e.Clock.Due)), true
	case duration.Rang:
		return chat.Textf("⏰ Time is up: **%s**", e.Clock.Name) + chat.Whenf(e.Late > 0, " (due %s ago)", Span(e.Late)), true
	}
	return "", false
}

// Clocks is a line for each clock that is running.
func (referee) Clocks(clocks []odd.Clock, now odd.Minutes) []chat.Text {
	return Each(clocks, func(c odd.Clock) chat.Text {
		return chat.Textf("**%s**: in %s (%s)", c.Name, Span(c.Due-now), Moment(c.Due))
	})
}
