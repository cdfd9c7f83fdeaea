package action

import (
	"fmt"

	"oddbot/bot/chat"
	"oddbot/rules/story"
	"oddbot/rules/words"
	"oddbot/store"
)

// Journal records what the table and the referee are told, which follows the words for the action's events.
func (a *Action) Journal(public, secret chat.Text) {
	a.record(store.Entry{Story: story.Of(a.Scene.Events, &a.Game.World)}, transcript(public, a.Public), false)
	a.Record(transcript(secret, a.Secret), true)
}

// Record writes a line in the journal that no message says in so many words.
func (a *Action) Record(text chat.Text, secret bool) { a.record(store.Entry{}, text, secret) }

// Note shows a note to the table or the referee, and writes it in the journal. Undoing the action takes it out again.
func (a *Action) Note(text chat.Text, secret bool) {
	a.record(store.Entry{Note: true}, text, secret)
	a.noted = true
	a.Label = chat.Text(words.OneLine(string(text)))
	if secret {
		a.ShowReferee(chat.Message{Text: text})
	} else {
		a.ShowTable(chat.Message{Text: text})
	}
}

func (a *Action) record(entry store.Entry, text chat.Text, secret bool) {
	if text == "" {
		return
	}
	entry.At = a.Draft.Now
	entry.By = a.User
	entry.Text = string(text)
	entry.Secret = secret || a.Venue.Private
	if secret {
		a.hidden = chat.Lines(a.hidden, text)
	} else {
		a.seen = chat.Lines(a.seen, text)
	}
	if secret && (!a.IsReferee() || a.hasUmpiresWorking()) && a.Private.Text != text {
		entry.By = "" // a player only set it off: it is the referee's, and stays if they are forgotten
	}
	a.Draft.Record(entry)
	a.Outcome.Durable = true
}

// SendFiles gives the user something that may be in parts, a message for each. The first goes with the given message.
func (a *Action) SendFiles(m chat.Message, name string, parts [][]byte, extension func([]byte) string) {
	for i, data := range parts {
		file := chat.File{Name: name + extension(data), Data: data}
		if len(parts) > 1 {
			file.Name = fmt.Sprintf("%s-part-%d-of-%d%s", name, i+1, len(parts), extension(data))
		}
		if i > 0 {
			m = chat.Message{Text: chat.Textf("Part %d of %d.", i+1, len(parts))}
		}
		m.Files = []chat.File{file}
		a.Send(Reply{To: ForUser, Message: m})
	}
}
