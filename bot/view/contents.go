package view

import (
	"cmp"

	"oddbot/bot/chat"
	"oddbot/content"
	"oddbot/rules"
	"oddbot/rules/company"
	"oddbot/rules/words"
)

// Contents names what people have made at a table, for a referee who is about to replace or delete it.
func (referee) Contents(g *rules.Game, packs []content.Pack) chat.Text {
	party := g.View().Party
	details := []chat.Text{
		chat.Textf("day %d", g.Time.Day()),
		labelled("Companies", Each(g.Companies.Companies, func(c *company.Company) chat.Text { return chat.Escape(c.Name) })),
		labelled("people", Each(g.People, func(p *rules.Person) chat.Text { return chat.Escape(p.Name) })),
		labelled("handouts", Each(g.Handouts, func(h rules.Handout) chat.Text { return chat.Escape(h.Name) })),
		labelled("packs", Each(packs, func(p content.Pack) chat.Text { return chat.Escape(p.Name) })),
	}
	foes := len(g.Creatures) - len(party)
	if foes > 0 {
		details = append(details, chat.Escape(words.Count(foes, "foe")))
	}
	return chat.Textf("%s (%s)", cmp.Or(Names(party.Names()), "no characters"), chat.Join("; ", details...))
}

func labelled(label chat.Text, names []chat.Text) chat.Text {
	if len(names) == 0 {
		return ""
	}
	return label + ": " + chat.Join(", ", names...)
}
