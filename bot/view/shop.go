package view

import (
	"oddbot/bot/chat"
	"oddbot/content"
	"oddbot/rules/odd"
)

// Price reads "2s", or "5s a day".
func Price(w odd.Ware) chat.Text {
	return chat.Textf("%s", w.Price) + chat.Whenf(w.Per != "", " a %s", w.Per)
}

// PriceList is the whole list, with wares of one price on one line.
func PriceList(shop []content.Aisle) *chat.Card {
	var lines []chat.Text
	for _, aisle := range shop {
		lines = append(lines, chat.Textf("**%s**", aisle.Name))
		for i, w := range aisle.Wares {
			if i > 0 && Price(aisle.Wares[i-1]) == Price(w) {
				lines[len(lines)-1] += ", " + chat.Escape(w.Name)
			} else {
				lines = append(lines, chat.Bracketed(Price(w), chat.When(w.Item.IsWeapon(), damage(w.Item.Effect)))+": "+chat.Escape(w.Name))
			}
		}
	}
	return &chat.Card{Title: "Prices", Text: chat.Lines(lines...), Footer: "100p = 1s, 100s = 1g. Buy with /shop buy. For ships and buildings, see /company buy."}
}

// WareCard is something from the price list that is no more than that, or a follower.
func WareCard(w odd.Ware) *chat.Card {
	card := &chat.Card{Title: chat.Escape(w.Name), Text: "Costs " + Price(w)}
	if w.Follower != nil {
		card.Text = chat.Lines(Referee.MonsterCard(*w.Follower).Text, card.Text)
	}
	return card
}
