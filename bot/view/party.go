package view

import (
	"reflect"

	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/odd"
)

var standings = map[rules.Standing]chat.Text{
	rules.Joined:     "**%s** joins the party.",
	rules.SittingOut: "Sitting out: **%s**. `/char away` brings them back.",
	rules.Back:       "Back with the party: **%s**.",
	rules.Retired:    "Retired: **%s**. The sheet is kept, and `/char away` calls them back.",
	rules.Erased:     "Gone from the table: **%s**.",
	rules.Abroad:     "Gone to another table: **%s**.",
}

func partyChanged(e rules.PartyChanged) chat.Text {
	if e.Now == rules.Joined && len(e.Names) > 1 {
		return chat.Textf("**%s** join the party.", Names(e.Names))
	}
	return chat.Textf(standings[e.Now], Names(e.Names))
}

// Newcomers is the sheets of characters who ask to join, with what each of their things can do.
func Newcomers(newcomers odd.Known[odd.Creatures]) *chat.Card {
	group := newcomers.Get()
	var lines []chat.Text
	for _, c := range group {
		for _, page := range sheetPages(c, group, false) {
			lines = append(lines, "**"+page.Title+"**", page.Text)
		}
		for _, item := range c.Items {
			if doesMoreThanItSays(item) {
				lines = append(lines, Small(chat.Textf("%s: %s", item.Name, chat.Join(" ", itemCard(item).Text, chat.Whenf(item.Power != "", "(power: %s)", item.Power)))))
			}
		}
	}
	return &chat.Card{Text: chat.Lines(lines...)}
}

// doesMoreThanItSays reports whether an item has an effect that its line on a sheet leaves out.
func doesMoreThanItSays(i odd.Item) bool {
	var shown odd.Effect
	if i.IsWeapon() {
		shown.Damage = i.Damage
	}
	return i.Critical != nil || !reflect.DeepEqual(i.Effect, shown)
}
