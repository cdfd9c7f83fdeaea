package command

import (
	"oddbot/bot/chat"
)

// pages is a private reply with one of several cards, and buttons that turn to the others in the same message.
func (a *Action) pages(cards []*chat.Card, again chat.Call, buttons ...chat.Button) Reply {
	n := min(max(pageOption.of(a), 1), len(cards))
	if len(cards) > 1 {
		cards[n-1].Footer = chat.Textf("Page %d of %d", n, len(cards)).Plain()
	}
	return a.page(cards[n-1], again, n, n < len(cards), "Back", "More", buttons...)
}

func (a *Action) page(card *chat.Card, again chat.Call, n int, more bool, back, on string, buttons ...chat.Button) Reply {
	if n > 1 {
		buttons = append(buttons, button(back, chat.Lasting, with(again, pageOption.is(n-1))))
	}
	if more {
		buttons = append(buttons, button(on, chat.Lasting, with(again, pageOption.is(n+1))))
	}
	return Reply{To: User, Message: chat.Message{Card: card, Buttons: buttons}, Replaces: a.pressed() && pageOption.given(a)}
}
