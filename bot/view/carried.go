package view

import (
	"slices"
	"strings"

	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Carried is a line or more for each bag of the party: the living, the stash, and any body that still has something.
// With words to find, it has only the items whose names fit, and is empty if none does.
func Carried(v rules.View, find string) (lines []chat.Text) {
	var coin money.Coin
	add := func(holder chat.Text, bag odd.Bag, always bool) {
		items := slices.DeleteFunc(slices.Clone(bag.Items), func(i odd.Item) bool { return i.Natural || !answersTo(i, find) })
		things := Each(items, itemLine)
		if find == "" && bag.Coin > 0 {
			things = append(things, chat.Textf("%s", bag.Coin))
			coin += bag.Coin
		}
		if len(things) == 0 && always && find == "" {
			things = []chat.Text{"nothing"}
		}
		for some := range slices.Chunk(things, itemsToALine) {
			lines = append(lines, holder+": "+chat.Join(", ", some...))
		}
	}
	for _, c := range v.Party.Where((*odd.Creature).InPlay) {
		add(chat.Bracketed(chat.Textf("**%s**", c.Name), chat.When(c.Away, "away")), c.Bag, c.IsCharacter())
	}
	add("**The stash**", v.Stash, true)
	for _, c := range v.Party.Where((*odd.Creature).Dead) {
		add(chat.Textf("**%s’s body**", c.Name), c.Bag, false)
	}
	if find == "" {
		lines = append(lines, Small(chat.Textf("Coin in all: %s", coin)))
	}
	return lines
}

// itemsToALine keeps a line within a page.
const itemsToALine = 15

func answersTo(i odd.Item, find string) bool {
	return slices.ContainsFunc(words.Singulars(words.Fold(find)), func(form string) bool { return strings.Contains(words.Fold(i.Name), form) })
}
