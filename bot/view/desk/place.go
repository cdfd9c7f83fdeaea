package desk

import (
	"cmp"
	"fmt"
	"strconv"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

// briefLine is a line of a place's card, with what its menus offer for it.
type briefLine struct {
	text     chat.Text
	readOut  []chat.Choice
	bringOut []chat.Choice
}

// PlaceBrief is a page of the referee's notes on a place, with menus of all on it that can be read or brought out.
func PlaceBrief(v *site.Visit, key site.Key, page int) chat.Message {
	pages := briefPages(briefLines(v, key))
	page = min(max(page, 1), len(pages))
	m := briefPage(v, key, pages[page-1])
	if len(pages) > 1 {
		m.Card.Footer = fmt.Sprintf("Page %d of %d", page, len(pages))
	}
	if page < len(pages) {
		m.Buttons = []chat.Button{call.Button("Next page", chat.Lasting, call.Peek{At: site.Spot{Visit: v.ID, Key: key}, Page: page + 1})}
	}
	return m
}

func briefPage(v *site.Visit, key site.Key, shown briefLine) chat.Message {
	at := site.Spot{Visit: v.ID, Key: key}
	stamp := v.Stamp(key)
	m := chat.Message{Card: &chat.Card{Title: chat.Escape(v.Place(key).RefereeTitle()), Text: shown.text}}
	m.Card = m.Card.Secretly()
	if len(shown.bringOut) > 0 {
		m.Menus = append(m.Menus, call.Menu("Reveal or use something here…", chat.Lasting, call.BringOut{At: at, Feature: call.Picked, Stamp: stamp}, shown.bringOut))
	}
	if len(shown.readOut) > 0 {
		m.Menus = append(m.Menus, call.Menu("Read a paragraph out…", chat.Lasting, call.ReadOut{At: at, Paragraph: call.PickedNumber, Stamp: stamp}, shown.readOut))
	}
	return m
}

// briefPages joins lines into pages that each fit a card and its menus. There is always one.
func briefPages(lines []briefLine) []briefLine {
	pages := []briefLine{{}}
	for _, l := range lines {
		last := pages[len(pages)-1]
		joined := briefLine{chat.Lines(last.text, l.text), append(last.readOut, l.readOut...), append(last.bringOut, l.bringOut...)}
		if last.text != "" && chat.Length(joined.text) > view.PageLength || max(len(joined.readOut), len(joined.bringOut)) > chat.MaxChoices {
			pages = append(pages, l)
		} else {
			pages[len(pages)-1] = joined
		}
	}
	return pages
}

func briefLines(v *site.Visit, key site.Key) (lines []briefLine) {
	p := v.Place(key)
	for i, paragraph := range p.Paragraphs() {
		text := chat.Prose(paragraph)
		lines = append(lines, briefLine{text: text, readOut: []chat.Choice{{Label: text.Plain(), Value: strconv.Itoa(i + 1)}}})
	}
	lines = append(lines, briefLine{text: view.Labelled("Notes", chat.Escape(v.Notes[key]))})
	for _, s := range v.Secrets(key) {
		line := briefLine{text: secretLine(v, p, s)}
		if !s.Spent {
			line.bringOut = []chat.Choice{secretChoice(s)}
		}
		lines = append(lines, line)
	}
	lines = append(lines, briefLine{text: view.Labelled("Waiting here:", view.Names(v.Left[key].Names()))})
	if len(v.Treasure(key)) > 1 {
		lines = append(lines, briefLine{bringOut: []chat.Choice{{Label: "Hand over all the treasure", Value: string(site.AllTreasure)}}})
	}
	exits := v.Exits(key)
	for _, l := range exits {
		text := chat.Textf("%s%s → %s", chat.When(v.Hides(l), "**secret door**, "), l.Label(), v.Beyond(l)) + chat.Whenf(l.Lock != "", ". %s", l.Lock)
		lines = append(lines, briefLine{text: view.Small(text)})
	}
	if len(exits) == 0 && len(v.Site.Places) > 1 {
		lines = append(lines, briefLine{text: "-# No exits are written. `/move` goes to any place by its key, and joins the two."})
	}
	return lines
}

// secretLine is empty for an exit, which is listed with the others.
func secretLine(v *site.Visit, p *site.Place, s site.Secret) chat.Text {
	label, text := secret(s)
	if s.Foes != nil {
		text = chat.Join(": ", text, chat.Join(", ", view.Referee.StatLine(s.Foes.Monster), view.Referee.Defences(s.Foes.Nature))) + chat.Whenf(s.Foes.Drive != "", ". Drive: %s", s.Foes.Drive)
	}
	if s.Foes != nil && p.FoesChance != "" && v.HasSeen(p.Key) {
		text += chat.Textf(" *(%s: %s)*", p.FoesChance, cmp.Or(chat.When(s.Absent, "not here"), "here"))
	}
	line := view.Labelled(label, text+chat.When(s.Spent, " *(done)*"))
	switch {
	case s.Exit != nil:
		return ""
	case s.Detail != nil:
		return chat.Lines(line, view.Small(triggerLine(s.Detail.Trigger)))
	case s.Foes != nil:
		return chat.Lines(line, view.Small(chat.Join(" ", chat.Whenf(s.Foes.Manner != "", "Manner: %s.", string(s.Foes.Manner)), chat.Prose(s.Foes.Says))))
	}
	return line
}

func secret(s site.Secret) (label string, text chat.Text) {
	switch {
	case s.Detail != nil:
		return s.Detail.Name + ":", chat.Prose(s.Detail.Text)
	case s.Nested != nil:
		return s.Nested.Name + ", secretly:", chat.Prose(s.Nested.Secret)
	case s.Hazard != nil:
		return "Hazard:", chat.Join(". ", view.Referee.Hazard(*s.Hazard), chat.Escape(s.Hazard.Text))
	case s.Foes != nil:
		return "Creature:", view.Referee.Group(*s.Foes)
	case s.Loot != nil:
		return "Treasure:", chat.Join(". ", view.Referee.Item(*s.Loot), chat.When(s.Loot.IsArcanum(), chat.Prose(s.Loot.Text)))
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
		choice.Note = text.Plain()
	case s.Nested != nil:
		choice.Label = "Tell the secret: " + s.Nested.Name
		choice.Note = words.OneLine(text.Plain())
	case s.Hazard != nil:
		choice.Label = "Spring: " + s.Hazard.Name
		choice.Note = view.Referee.Effect(s.Hazard.Effect).Plain()
	case s.Foes != nil:
		choice.Label = "Bring on: " + text.Plain()
		choice.Note = chat.When(s.Absent, "The roll says that they are not here").Plain()
	case s.Exit != nil:
		choice.Label = "Reveal secret door: " + text.Plain()
	case s.Loot != nil:
		choice.Label = "Hand over: " + view.Referee.Item(*s.Loot).Plain()
	default:
		choice.Label = "Hand over: " + text.Plain()
	}
	return choice
}
