package view

import (
	"cmp"
	"slices"
	"strings"

	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/site/chart"
)

func siteEvent(e odd.Event) (chat.Text, bool) {
	switch e := e.(type) {
	case rules.Began:
		return "", true
	case site.Arrived:
		return chat.Lines(chat.Textf("### %s", e.Title), chat.Prose(e.Seen), Exits(e.Exits),
			Small(chat.Join(dot, Names(e.Who), Moment(e.Time)))), true
	case site.Pictured:
		return "", true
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
	if len(ways) > 1 && slices.ContainsFunc(ways, func(w site.Way) bool { return w.Label != w.Direction }) { // bare directions fit on a line
		lead = "\n"
		between = "\n"
	}
	return Labelled("Exits", lead+chat.Join(between, Each(ways, func(w site.Way) chat.Text {
		if w.Nameless() {
			return chat.Escape(cmp.Or(w.Leads, w.Label))
		}
		return chat.Bracketed(chat.Escape(w.Label), chat.When(!strings.HasSuffix(w.Label, w.Leads), chat.Escape(w.Leads)))
	})...))
}

// Going words the taking of an exit, to follow "asks to".
func Going(w site.Way) chat.Text {
	via := strings.TrimPrefix(w.Label, w.Direction+": ")
	switch {
	case w.Leads != "":
		return chat.Join(" ", "go", chat.Escape(w.Direction), chat.Textf("to %s", w.Leads)) + chat.Whenf(w.Direction == "" && !w.Nameless(), " (%s)", via)
	case w.Direction == "":
		return chat.Textf("take the exit “%s”", via)
	}
	return chat.Textf("go %s", w.Direction) + chat.Whenf(via != w.Direction, " (%s)", via)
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
			place = chat.Textf("%s: %s%s", Names(g.Names), place, chat.Whenf(len(g.Foes) > 0, ", with %s", Names(g.Foes)))
		}
		lines = append(lines, place, Exits(g.Exits))
	}
	return chat.Lines(lines...)
}

// Standing says who is where on a chart.
func Standing(charted chart.Chart) chat.Text {
	return chat.Lines(Each(charted.Marks, func(m chart.Mark) chat.Text {
		return chat.Whenf(m.Here != nil, "%s: %s", cmp.Or(Names(m.Here), "The party"), m.Title)
	})...)
}
