package view

import (
	"cmp"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

func wandered(e site.Wandered) chat.Text {
	m := e.Meeting
	heading := chat.Textf("Wandering check: d6 → **%d**, ", e.Face)
	switch {
	case e.Face == 0:
		heading = "**An encounter**, as always here."
	case e.Face == site.Summoned:
		heading = "**An encounter**, as you asked."
	case e.SignOnly():
		heading += "a **sign** of something near."
	default:
		heading += "an **encounter**."
	}
	if m.Empty() {
		return heading + " You decide what it is."
	} else if e.SignOnly() {
		return chat.Lines(heading, chat.Escape(m.Omen()), Small(chat.Textf("It would be: %s", cmp.Or(m.Text, m.Referee))))
	}
	return chat.Lines(heading, chat.Prose(m.Text), chat.Prose(m.Referee), Referee.Crowd(m.Creatures))
}

// Wanderers shows the referee how their wandering table was read.
func (referee) Wanderers(w site.Wanderers) chat.Text {
	const most = 12
	rows := Each(w.Encounters[:min(len(w.Encounters), most)], func(e site.Encounter) chat.Text {
		foes := Each(e.Foes, func(g odd.Group) chat.Text { return chat.Textf("%s, %s HP", groupLine(g), g.HP) })
		return "- " + cmp.Or(chat.Join("; ", foes...), chat.Textf("%s (words only)", cmp.Or(e.Text, e.Referee)))
	})
	return chat.Lines("**What wanders here**", chat.Lines(rows...), chat.Whenf(len(w.Encounters) > most, "…and %d more.", len(w.Encounters)-most))
}

// Wandering is what a check has found, with the referee's choices.
func (referee) Wandering(w site.Wandered) chat.Message {
	verdict := func(v rules.Verdict, life chat.Life) chat.Button {
		return call.Button(string(v), life, call.Encounter{ID: w.Meeting.ID, Verdict: v})
	}
	appear := verdict(rules.Appear, chat.Either)
	omen := verdict(rules.Omen, chat.Once)
	ignore := verdict(rules.Ignore, chat.Either)
	buttons := []chat.Button{appear, omen, ignore}
	switch {
	case w.Meeting.Empty():
		buttons = []chat.Button{omen}
	case w.SignOnly():
		buttons = []chat.Button{omen, appear, ignore}
	}
	buttons[0].Style = chat.Primary
	return chat.Message{Text: wandered(w), Buttons: buttons}
}
