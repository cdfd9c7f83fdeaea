package view

import (
	"cmp"

	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/company"
	"oddbot/rules/odd"
)

// Referee has the views that may show a secret. Every exported function of this package is for anyone's eyes, and so
// takes only types that cannot hold one: a rules.View, or something that odd.Know has been through.
var Referee referee

type referee struct{}

// Sheet is the sheet of one of the party, in as many pages as it takes. The View is for its Apprentices and followers.
func Sheet(c odd.Known[*odd.Creature], v rules.View, withNotes bool) []*chat.Card {
	return sheetPages(c.Get(), v.Party, withNotes)
}

// Sheet is a foe's sheet.
func (referee) Sheet(foe *odd.Creature) []*chat.Card {
	pages := sheetPages(foe, nil, true)
	for i, page := range pages {
		pages[i] = page.Secretly()
	}
	return pages
}

// Scores reads "STR 9/12 · DEX 10/10 · WIL 8/8".
func Scores(c odd.Known[*odd.Creature]) chat.Text { return scores(c.Get()) }

// Item is an item in a few words: "Musket (d8)".
func Item(i odd.Known[odd.Item]) chat.Text { return itemLine(i.Get()) }

// ItemNote is what Item says of it besides its name.
func ItemNote(i odd.Known[odd.Item]) chat.Text { return itemNote(i.Get()) }

// ItemCard is all that can be known of an item.
func ItemCard(i odd.Known[odd.Item]) *chat.Card { return itemCard(i.Get()) }

// ConditionCard says what the Condition of an item does.
func ConditionCard(i odd.Known[odd.Item]) *chat.Card {
	k := i.Get().Condition
	line := conditionLine(*k)
	text := chat.Lines(chat.Prose(k.Text), chat.When(line != chat.Escape(k.Name), Labelled("Effect", line)))
	return &chat.Card{Title: chat.Escape(k.Name), Text: cmp.Or(text, "The referee says what it does, and when it ends."), Footer: "A Condition"}
}

// CompanyCard is one of the party's Companies.
func CompanyCard(c odd.Known[*company.Company]) *chat.Card { return companyCard(c.Get()) }

// CompanyCard is an enemy Company with its numbers.
func (referee) CompanyCard(c *company.Company) *chat.Card { return companyCard(c).Secretly() }

// Item is an item in a few words, whether or not the party has it.
func (referee) Item(i odd.Item) chat.Text { return itemLine(i) }

// Effect is what an Effect does, in the game's shorthand.
func (referee) Effect(e odd.Effect) chat.Text { return effectLine(e) }

// Group reads "d6 Looters".
func (referee) Group(g odd.Group) chat.Text { return groupLine(g) }

// Defences is what a monster is proof against, or weak to.
func (referee) Defences(n odd.Nature) chat.Text { return defences(n) }
