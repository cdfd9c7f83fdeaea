package view

import (
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/company"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

func companyEvent(e odd.Event) (chat.Text, bool) {
	switch e := e.(type) {
	case rules.Founded:
		return chat.Textf("A new Company: **%s**.", e.Name), true
	case rules.MonthSpent:
		return Small(Date(e.Time)), true
	case company.Changed:
		return companyChanged(e.Company.Get(), e.Force), true
	case company.EnemyChanged:
		return companyChanged(e.Company, e.Force), true
	case company.Disbanded:
		if e.Force != "" {
			return chat.Textf("%s no longer has **%s**.", e.Company, e.Force), true
		}
		return chat.Textf("**%s** is disbanded.", e.Company), true
	case company.Struck:
		return struck(e), true
	case company.Shaken:
		return chat.Textf("**Morale** check due: %s.", e.Name), true
	case company.MayStrikeBack:
		return "", true
	}
	return "", false
}

func companyChanged(c *company.Company, force odd.ID) chat.Text {
	for _, f := range c.Forces {
		if f.ID == force {
			return forceLine(f)
		}
	}
	return chat.Textf("**%s**\n%s", c.Name, companyCard(c).Text)
}

func struck(e company.Struck) chat.Text {
	return damageTaken(e.Harmed) + ": " + Score("", e.HP) + chat.Whenf(e.Wounded, ", with %s, leaving %s", words.Count(e.Casualties, "casualty", "casualties"), e.Size) + "."
}

// MonthButtons spend a Company's next month.
func MonthButtons(id odd.ID) []chat.Button {
	return []chat.Button{
		call.Button("A month of funds", chat.Either, call.SpendMonth{Company: id, Pursuit: company.Funds}),
		call.Button("A month of growth", chat.Either, call.SpendMonth{Company: id, Pursuit: company.Growth}),
	}
}

// companyCard is a Company with its numbers.
func companyCard(c *company.Company) *chat.Card {
	soldiers, conscripts := c.Fighters()
	troops, _ := c.Troops()
	lines := []chat.Text{
		chat.Join(dot, chat.Escape(words.Count(c.Members, "member")), chat.Textf("Treasury %s", c.Treasury), chat.When(c.Military, "military"), chat.When(c.Enemy, "enemy")),
		chat.Textf("Soldiers %d · Conscripts %d · In Units %d", soldiers, conscripts, troops),
		Labelled("Leader", chat.Escape(c.Leader)), Labelled("Drive", chat.Escape(c.Drive)),
	}
	lines = append(lines, Each(c.Forces, forceLine)...)
	lines = append(lines, Small(chat.When(len(c.Managers) > 0, "Run by "+chat.Join(", ", Each(c.Managers, chat.Mention)...))))
	return &chat.Card{Title: chat.Escape(c.Name), Text: chat.Lines(lines...)}
}

// forceLine is a Unit, a ship or a building on one line.
func forceLine(f *company.Force) chat.Text {
	return chat.Textf("**%s** %s", f.Name, chat.Join(dot,
		chat.Whenf(f.Kind == company.Unit, "%s strong", f.Size),
		chat.When(f.Kind != company.Cannon, Score("", f.HP)),
		chat.Whenf(f.Armour > 0, "Armour %d", f.Armour),
		chat.Whenf(f.Crew > 0, "crew %d", f.Crew),
		chat.Escape(string(f.Damage)), chat.Escape(f.Plight())))
}

// EnemyCard is an enemy Company as players see it.
func EnemyCard(name string, forces []odd.Sighting) *chat.Card {
	return &chat.Card{Title: chat.Escape(name), Text: chat.Lines(Sightings(forces), Small("Its numbers are the referee’s secret."))}
}

// AssetCard is something that a Company can buy.
func AssetCard(f company.Force) *chat.Card {
	f.HP = odd.Full(f.HP.Max)
	return &chat.Card{Title: chat.Escape(f.Name), Text: chat.Lines(forceLine(&f), chat.Whenf(f.Price > 0, "Costs %s, with `/company buy`", f.Price))}
}
