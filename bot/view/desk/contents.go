package desk

import (
	"cmp"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/rules"
	"oddbot/rules/company"
	"oddbot/rules/prep"
	"oddbot/rules/words"
)

// Contents names what people have made at a table, for a referee who is about to replace or delete it.
func Contents(g *rules.Game, packs []content.Pack) chat.Text {
	party := g.View().Party
	details := []chat.Text{
		chat.Textf("day %d", g.Time.Day()),
		labelled("Companies", view.Each(g.Companies.Companies, func(c *company.Company) chat.Text { return chat.Escape(c.Name) })),
		labelled("people", view.Each(g.People, func(p *prep.Person) chat.Text { return chat.Escape(p.Name) })),
		labelled("handouts", view.Each(g.Handouts, func(h prep.Handout) chat.Text { return chat.Escape(h.Name) })),
		labelled("packs", view.Each(packs, func(p content.Pack) chat.Text { return chat.Escape(p.Name) })),
	}
	foes := len(g.Creatures) - len(party)
	if foes > 0 {
		details = append(details, chat.Escape(words.Count(foes, "foe")))
	}
	return chat.Textf("%s (%s)", cmp.Or(view.Names(party.Names()), "no characters"), chat.Join("; ", details...))
}

func labelled(label chat.Text, names []chat.Text) chat.Text {
	if len(names) == 0 {
		return ""
	}
	return label + ": " + chat.Join(", ", names...)
}
