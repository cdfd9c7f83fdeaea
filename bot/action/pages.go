package action

import (
	"oddbot/bot/chat"
)

// Pages is a private reply with one of several cards, and buttons that turn to the others in the same message.
func (a *Action) Pages(cards []*chat.Card, buttons ...chat.Button) Reply {
	n := min(max(PageOption.Of(a), 1), len(cards))
	if len(cards) > 1 {
		cards[n-1].Footer = chat.Textf("Page %d of %d", n, len(cards)).Plain()
	}
	return a.Page(cards[n-1], n, n < len(cards), "Previous page", "Next page", buttons...)
}

func (a *Action) Page(card *chat.Card, n int, more bool, back, on string, buttons ...chat.Button) Reply {
	if n > 1 {
		buttons = append(buttons, a.AgainButton(back, chat.Lasting, PageOption.Is(n-1)))
	}
	if more {
		buttons = append(buttons, a.AgainButton(on, chat.Lasting, PageOption.Is(n+1)))
	}
	return Reply{To: ForUser, Message: chat.Message{Card: card, Buttons: buttons}, Replaces: a.Pressed() && PageOption.Given(a)}
}
