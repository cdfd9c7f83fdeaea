package view

import (
	"cmp"
	"slices"
	"strings"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

func siteEvent(e odd.Event) (chat.Text, bool) {
	switch e := e.(type) {
	case site.Arrived:
		return chat.Lines(chat.Textf("### %s", e.Title), chat.Escape(e.Seen), Exits(e.Exits),
			Small(chat.Join(dot, Names(e.Who), Moment(e.Time)))), true
	case site.LeftBehind:
		return chat.Textf("Left behind: %s.", Names(e.Names)), true
	case site.StillHere:
		return chat.Textf("Still here: **%s**.", Names(e.Names)), true
	case site.Wandered:
		return wandered(e), true
	}
	return "", false
}

// Exits lists the ways on, with where those that have been tried lead.
func Exits(ways []site.Way) chat.Text {
	lead, between := chat.Text(""), dot
	if len(ways) > 2 && slices.ContainsFunc(ways, func(w site.Way) bool { return w.Label != w.Direction }) { // bare directions fit on a line
		lead = "\n"
		between = "\n"
	}
	return Labelled("Exits", lead+chat.Join(between, Each(ways, func(w site.Way) chat.Text {
		if w.Label == site.NamelessExit {
			return chat.Escape(cmp.Or(w.Leads, w.Label))
		}
		return bracketed(chat.Escape(w.Label), flag(!strings.HasSuffix(w.Label, w.Leads), chat.Escape(w.Leads)))
	})...))
}

func wandered(e site.Wandered) chat.Text {
	m := e.Meeting
	heading := chat.Textf("Wandering check: d6 → **%d**, ", e.Face)
	switch {
	case e.Face == 0:
		heading = "**An encounter**, as always here."
	case e.SignOnly():
		heading += "a **sign** of something near."
	default:
		heading += "an **encounter**."
	}
	if m.Empty() {
		return heading + " What it is, is up to you."
	} else if e.SignOnly() {
		return chat.Lines(heading, chat.Escape(m.Omen()), Small(chat.Textf("It would be: %s", cmp.Or(m.Text, m.Referee))))
	}
	return chat.Lines(heading, chat.Escape(m.Text), chat.Escape(m.Referee), Crowd(m.Creatures))
}

// Whereabouts is where the party stands.
func Whereabouts(w *site.Whereabouts) chat.Text {
	if w == nil {
		return ""
	}
	lines := []chat.Text{chat.Textf("**%s**, %s in", w.Site, Span(w.Elapsed))}
	for _, g := range w.Groups {
		place := chat.Escape(g.Title)
		if len(w.Groups) > 1 {
			place = chat.Textf("%s: %s%s", Names(g.Names), place, flagf(len(g.Foes) > 0, ", with %s", Names(g.Foes)))
		}
		lines = append(lines, place, Exits(g.Exits))
	}
	return chat.Lines(lines...)
}

// PlaceCard is the referee's notes on a place.
func PlaceCard(v *site.Visit, key site.Key) *chat.Card {
	p := v.Place(key)
	lines := []chat.Text{chat.Escape(p.Referee), Labelled("Notes", chat.Escape(v.Notes[key]))}
	for _, s := range v.Secrets(key) {
		label, text := secret(s)
		if s.Foes != nil {
			text = chat.Join(": ", text, chat.Join(", ", StatLine(s.Foes.Monster), defences(s.Foes.Nature))) + flagf(s.Foes.Drive != "", ". Drive: %s", s.Foes.Drive)
		}
		if s.Exit == nil {
			lines = append(lines, Labelled(label, text+flag(s.Spent, " *(done)*")))
		}
	}
	exits := Each(v.Exits(key), func(l site.Link) chat.Text {
		leads := l.Site
		if leads == "" {
			leads = v.Place(l.To).RefereeTitle()
		}
		return chat.Textf("%s%s → %s", flag(v.Hides(l), "**secret door**, "), l.Label(), leads) + flagf(l.Lock != "", ". %s", l.Lock)
	})
	lines = append(lines, Small(chat.Lines(exits...)))
	return &chat.Card{Title: chat.Escape(p.RefereeTitle()), Text: chat.Lines(lines...)}
}

func secret(s site.Secret) (label string, text chat.Text) {
	switch {
	case s.Detail != nil:
		return s.Detail.Name + ":", chat.Escape(s.Detail.Text)
	case s.Hazard != nil:
		return "Hazard:", chat.Join(". ", Hazard(*s.Hazard), chat.Escape(s.Hazard.Text))
	case s.Foes != nil:
		return "Creature:", Group(*s.Foes)
	case s.Loot != nil:
		return "Treasure:", Item(*s.Loot)
	case s.Exit != nil:
		return "Secret door:", chat.Escape(s.Exit.Label())
	}
	return "Treasure:", chat.Textf("%s", s.Coin)
}

// SecretChoice is a line of the referee's menu for a place.
func SecretChoice(s site.Secret) chat.Choice {
	_, text := secret(s)
	choice := chat.Choice{Value: string(s.Feature)}
	switch {
	case s.Detail != nil:
		choice.Label = "Tell: " + s.Detail.Name
		choice.Note = s.Detail.Text
	case s.Hazard != nil:
		choice.Label = "Spring: " + s.Hazard.Name
		choice.Note = Effect(s.Hazard.Effect).Plain()
	case s.Foes != nil:
		choice.Label = "Bring on: " + text.Plain()
	case s.Exit != nil:
		choice.Label = "Reveal secret door: " + text.Plain()
	default:
		choice.Label = "Hand over: " + text.Plain()
	}
	return choice
}

// Wanderers shows the referee how their wandering table was read.
func Wanderers(w site.Wanderers) chat.Text {
	const most = 12
	rows := Each(w.Encounters[:min(len(w.Encounters), most)], func(e site.Encounter) chat.Text {
		foes := Each(e.Foes, func(g odd.Group) chat.Text { return chat.Textf("%s, %s HP", Group(g), g.HP) })
		return "- " + cmp.Or(chat.Join("; ", foes...), chat.Textf("%s (words only)", cmp.Or(e.Text, e.Referee)))
	})
	return chat.Lines("**What wanders here**", chat.Lines(rows...), flagf(len(w.Encounters) > most, "…and %d more.", len(w.Encounters)-most))
}

// Standing says who is where on a chart.
func Standing(chart site.Chart) chat.Text {
	return chat.Lines(Each(chart.Marks, func(m site.Mark) chat.Text {
		return flagf(m.Here != nil, "%s: %s", cmp.Or(Names(m.Here), "The party"), m.Title)
	})...)
}
