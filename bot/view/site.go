package view

import (
	"cmp"
	"slices"
	"strings"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules"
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
	case site.LeftHidden:
		return chat.Textf("Left hidden in %s: **%s**.", e.Title, Names(e.Names)), true
	case site.StillHere:
		return chat.Textf("Still here: **%s**.", Names(e.Names)), true
	case rules.Searched:
		return chat.Lines(chat.Textf("The party searches **%s** for %s.", e.Title, Span(odd.Turn)), Small(Moment(e.Until))), true
	case rules.Lingered:
		return chat.Lines(chat.Textf("The party lingers for %s.", Span(e.Span)), Small(Moment(e.Until))), true
	case rules.CameHome:
		return cameHome(e), true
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

// PlaceBrief is the referee's notes on a place, with a menu of all that can be brought out of it.
func PlaceBrief(v *site.Visit, key site.Key) chat.Message {
	var choices []chat.Choice
	for _, secret := range v.Secrets(key) {
		if !secret.Spent {
			choices = append(choices, secretChoice(secret))
		}
	}
	if len(v.Treasure(key)) > 1 {
		choices = append(choices, chat.Choice{Label: "Hand over all the treasure", Value: string(site.AllTreasure)})
	}
	m := chat.Message{Card: placeCard(v, key)}
	bringOut := call.BringOut{At: site.Spot{Visit: v.ID, Key: key}, Feature: call.Picked}
	for some := range slices.Chunk(choices, chat.MaxChoices) {
		m.Menus = append(m.Menus, call.Menu("Bring something here into play…", chat.Again, bringOut, some))
	}
	return m
}

func placeCard(v *site.Visit, key site.Key) *chat.Card {
	p := v.Place(key)
	lines := []chat.Text{chat.Escape(p.Referee), Labelled("Notes", chat.Escape(v.Notes[key]))}
	for _, s := range v.Secrets(key) {
		label, text := secret(s)
		if s.Foes != nil {
			text = chat.Join(": ", text, chat.Join(", ", StatLine(s.Foes.Monster), defences(s.Foes.Nature))) + flagf(s.Foes.Drive != "", ". Drive: %s", s.Foes.Drive)
		}
		if s.Foes != nil && p.FoesChance != "" && v.HasSeen(key) {
			text += chat.Textf(" *(%s: %s)*", p.FoesChance, cmp.Or(flag(s.Absent, "not here"), "here"))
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

// secretChoice is a line of the referee's menu for a place.
func secretChoice(s site.Secret) chat.Choice {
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
		choice.Note = flag(s.Absent, "The roll says that they are not here").Plain()
	case s.Exit != nil:
		choice.Label = "Reveal secret door: " + text.Plain()
	default:
		choice.Label = "Hand over: " + text.Plain()
	}
	return choice
}

// Standing says who is where on a chart.
func Standing(chart site.Chart) chat.Text {
	return chat.Lines(Each(chart.Marks, func(m site.Mark) chat.Text {
		return flagf(m.Here != nil, "%s: %s", cmp.Or(Names(m.Here), "The party"), m.Title)
	})...)
}
