package view

import (
	"oddbot/bot/chat"
	"oddbot/rules/company"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// CompanyCard is a Company with its numbers.
func CompanyCard(c *company.Company) *chat.Card {
	soldiers, conscripts := c.Fighters()
	troops, _ := c.Troops()
	lines := []chat.Text{
		chat.Join(dot, chat.Escape(words.Count(c.Members, "member")), chat.Textf("Treasury %s", c.Treasury), flag(c.Military, "military"), flag(c.Enemy, "enemy")),
		chat.Textf("Soldiers %d · Conscripts %d · In Units %d", soldiers, conscripts, troops),
		Labelled("Leader", chat.Escape(c.Leader)), Labelled("Drive", chat.Escape(c.Drive)),
	}
	lines = append(lines, Each(c.Forces, Force)...)
	lines = append(lines, Small(flag(len(c.Managers) > 0, "Run by "+chat.Join(", ", Each(c.Managers, chat.Mention)...))))
	return &chat.Card{Title: chat.Escape(c.Name), Text: chat.Lines(lines...)}
}

// Force is a Unit, a ship or a building on one line.
func Force(f *company.Force) chat.Text {
	return chat.Textf("**%s** %s", f.Name, chat.Join(dot,
		flagf(f.Kind == company.Unit, "%s strong", f.Size),
		flag(f.Kind != company.Cannon, Score("", f.HP)),
		flagf(f.Armour > 0, "Armour %d", f.Armour),
		flagf(f.Crew > 0, "crew %d", f.Crew),
		chat.Escape(string(f.Damage)), chat.Escape(f.Plight())))
}

// EnemyCard is an enemy Company as players see it.
func EnemyCard(name string, forces []odd.Sighting) *chat.Card {
	return &chat.Card{Title: chat.Escape(name), Text: chat.Lines(Sightings(forces), Small("Its numbers are the referee’s secret."))}
}

// AssetCard is something that a Company can buy.
func AssetCard(f company.Force) *chat.Card {
	f.HP = odd.Full(f.HP.Max)
	return &chat.Card{Title: chat.Escape(f.Name), Text: chat.Lines(Force(&f), flagf(f.Price > 0, "Costs %s, with `/company buy`", f.Price))}
}
