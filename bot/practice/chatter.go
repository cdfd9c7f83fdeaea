package practice

import (
	"errors"
	"slices"

	"oddbot/bot/chat"
)

// say is a person's own message, which the bot is not told of.
func (t *Table) say(words []word) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.chatter = append(t.chatter, said{t.place, t.person, words[0].text})
	return nil
}

// said is a person's own message.
type said struct {
	where     place
	who, text string
}

// useApp uses a command of a message's context menu: app "Name" on "text".
func (t *Table) useApp(words []word) error {
	if len(words) != 3 || words[1].text != "on" {
		return errors.New(`app takes a command and a message: app "Keep in journal" on "text"`)
	}
	req := t.request(chat.OnMessage, t.Channel())
	req.Call = chat.Call{Command: words[0].text}
	req.Target = t.messageWith(words[2].text)
	if req.Target == nil {
		return errors.New("no message has that text")
	}
	if !req.Target.Author.Bot {
		req.Mentioned = []chat.User{req.Target.Author}
	}
	t.send(req, nil)
	return nil
}

// messageWith is the newest message here that has a text, of a person's or else of the bot's.
func (t *Table) messageWith(text string) *chat.Target {
	for _, s := range slices.Backward(t.chatter) {
		if s.where == t.place && contains(s.text, text) {
			return &chat.Target{Author: t.user(s.who), Text: s.text}
		}
	}
	for _, p := range slices.Backward(t.posts) {
		if t.sees(p) && p.Channel == t.Channel() && contains(p.Shown, text) {
			return &chat.Target{Author: chat.User{Bot: true}, Text: string(p.AsText("").Text), Private: p.Audience == Private}
		}
	}
	return nil
}
