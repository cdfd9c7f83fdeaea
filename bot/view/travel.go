package view

import (
	"cmp"
	"strings"

	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
	"oddbot/rules/weather"
	"oddbot/rules/words"
)

func travelEvent(e odd.Event) (chat.Text, bool) {
	switch e := e.(type) {
	case travel.SetOut:
		return setOut(e), true
	case travel.Dawned:
		return chat.Join(dot, chat.Textf("**Day %d**", e.Day), forecast(e.Weather)), true
	case travel.Forecast:
		return chat.Lines(Weather(e.Weather), chat.When(e.Roll.Formula != "", Small(Roll(e.Roll)))), true
	case travel.Happened:
		return chat.Lines(chat.Join(dot, chat.Textf("**%s**", e.Name), chat.Escape(e.Clock)), chat.Prose(e.Text)), true
	case travel.Consulted:
		return chat.Textf("%s: %s", Roll(e.Roll), e.Text), true
	case travel.Tested:
		return tested(e), true
	case travel.Chosen:
		return chat.When(e.Option.Label != "", chat.Join(" ", chat.Textf("**%s.**", e.Option.Label), chat.Escape(e.Option.Outcome))), true
	case travel.Travelled:
		return travelled(e), true
	case travel.Arrived:
		return chat.Textf("**The party arrives%s**, after %s.", chat.Whenf(e.To != "", " at %s", e.To), words.Count(e.Days, "day")), true
	case rules.Struck:
		return chat.Textf("Struck from the lore: %s", Story(e.Story)), true
	case travel.Drawn:
		return eventDrawn(e), true
	case travel.Lurking:
		return lurking(e), true
	}
	return "", false
}

// journeyStatus is the journey as players may know it, or empty.
func journeyStatus(t *travel.State) chat.Text {
	j := t.Journey
	if j == nil {
		return ""
	}
	var waiting chat.Text
	if t.Challenge != nil {
		waiting = chat.Escape(t.Challenge.Name) + " is open"
	} else if t.Choice != nil {
		waiting = "a choice is open"
	}
	return chat.Lines(
		chat.Textf("**On the way%s**, %s", chat.Whenf(j.To != "", " to %s", j.To), way(j.Route)),
		ProgressBar(j.Progress()),
		Small(chat.Join(dot, forecast(j.Leg.Today.Weather), manner(j.Route), chat.When(j.Lost > 0, "Lost"), chat.When(j.Damaged, "damaged"), waiting)))
}

func forecast(w weather.Weather) chat.Text {
	return chat.Bracketed(chat.Escape(w.String()), chat.When(w.Harsh(), "harsh"))
}

func way(r travel.Route) chat.Text {
	switch {
	case r.Vessel != "":
		return chat.Textf("aboard %s (%s)", r.Vessel, r.Way)
	case r.Way.Mode() == travel.Underground:
		return chat.Textf("through %s", r.Way)
	case r.Way.Mode() == travel.Overland && r.Way != travel.Road:
		return chat.Textf("over %s", r.Way)
	}
	return chat.Textf("by %s", r.Way)
}

// manner is whatever is unusual in how the party goes.
func manner(r travel.Route) chat.Text {
	pace := chat.Escape(string(r.Pace)) + chat.When(r.Pace != travel.Forced, " pace")
	return chat.Join(dot, chat.When(r.Pace != travel.Normal, pace), chat.When(r.Mounted, "mounted"), chat.When(r.Burdened, "burdened"),
		chat.When(r.Night, "by night"), chat.When(r.Oars, "oars aboard"), chat.Whenf(r.Interval != "" && r.Interval != "1", "legs of %s days", r.Interval))
}

func goal(r travel.Route, underWay bool) chat.Text {
	return chat.Whenf(r.To != "", " %s %s", cmp.Or(chat.When(underWay, "to"), "for"), r.To)
}

func distance(r travel.Route) chat.Text {
	return chat.Textf("%s %s", words.Count(r.Miles, "mile"), way(r))
}

func particulars(r travel.Route) chat.Text {
	return chat.Join(dot, manner(r), chat.Escape(string(r.Climate)), chat.Escape(string(r.Season)))
}

func setOut(e travel.SetOut) chat.Text {
	return chat.Lines(
		chat.Textf("**The party %s%s**: %s.", cmp.Or(chat.When(e.Changed, "goes on"), "sets out"), goal(e.Route, e.Changed), distance(e.Route)),
		Small(chat.Join(dot, chat.Textf("%d miles a day", e.Way.Speed()), particulars(e.Route), chat.When(e.Short, "a short trip"))))
}

// TravelWish is a route as a player asks for it: "set out for Hopesend: 90 miles by good road (careful pace)".
func TravelWish(r travel.Route, underWay bool) chat.Text {
	return chat.Bracketed(chat.Textf("%s%s: %s", cmp.Or(chat.When(underWay, "travel on"), "set out"), goal(r, underWay), distance(r)), particulars(r))
}

// ProgressBar reads "▰▰▱▱▱▱▱▱▱▱ 36/200 miles". It is empty only at the start, and full only at the end.
func ProgressBar(p travel.Progress) chat.Text {
	const width = 10
	full := max(width*p.Covered/p.Miles, min(p.Covered, 1))
	return chat.Textf("%s%s %d/%d miles", strings.Repeat("▰", full), strings.Repeat("▱", width-full), p.Covered, p.Miles)
}

func travelled(e travel.Travelled) chat.Text {
	made := chat.Textf("%s today", words.Count(e.Made, "mile"))
	switch {
	case e.Days == 1 && e.Wasted == 1:
		made = "No miles today"
	case e.Days == e.Wasted:
		made = chat.Textf("No miles in %d days", e.Days)
	case e.Days > 1:
		made = chat.Bracketed(chat.Textf("%s in %d days", words.Count(e.Made, "mile"), e.Days), chat.Whenf(e.Wasted > 0, "%d lost", e.Wasted))
	}
	working := Each(e.Factors, func(f travel.Factor) chat.Text {
		return chat.Textf("%s ×%d%s", f.Why, f.Times, chat.Whenf(f.Over > 1, "/%d", f.Over))
	})
	return chat.Lines(ProgressBar(e.Progress), Small(chat.Join(dot, made, chat.Join(dot, working...))))
}

func eventDrawn(e travel.Drawn) chat.Text {
	switch {
	case e.Face == 0:
		return "The event is skipped. The table sees a quiet day."
	case e.Picked:
		return chat.Textf("Event **%d**, as picked: %s.", e.Face, e.Name)
	}
	passed := chat.Join(", ", Each(e.Passed, func(face int) chat.Text { return chat.Textf("%d", face) })...)
	return chat.Bracketed(chat.Textf("Event: d20 → **%d**, %s", e.Face, e.Name), chat.When(passed != "", passed+" did not apply")) + "."
}

func lurking(e travel.Lurking) chat.Text {
	m := e.Meeting
	var reaction chat.Text
	if m.Reaction != "" {
		reaction = chat.Textf("%s: %s", Roll(m.ReactionRoll), m.Reaction)
	}
	return chat.Lines(
		chat.Join(" ", cmp.Or(chat.Whenf(m.Clock != "", "**At %s.**", m.Clock), chat.Textf("**%s.**", m.Name)), chat.Prose(m.Text)),
		Referee.Crowd(e.Foes), reaction, Small("The table knows nothing of this yet. The next leg leaves it behind."))
}

// Story is a piece of lore, quoted under its teller's name.
func Story(s travel.Story) chat.Text {
	verb := map[travel.Kind]chat.Text{travel.WorldBuilding: "says", travel.Bonds: "confides", travel.Tale: "tells a tale"}[s.Kind]
	return chat.Textf("**%s** %s:\n> %s", s.Teller, verb, words.OneLine(s.Text))
}

// Stories numbers the pieces of a table's lore.
func Stories(lore []travel.Story) (lines []chat.Text) {
	for i, story := range lore {
		lines = append(lines, chat.Textf("No. %d, day %d. %s", i+1, story.Day, Story(story)))
	}
	return lines
}

// Weather is the day's weather on a line.
func Weather(w weather.Weather) chat.Text { return Labelled("Weather", forecast(w)) }
