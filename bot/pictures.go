package bot

import (
	"slices"

	"oddbot/bot/chat"
	"oddbot/store"
)

// withPictures attaches the kept pictures that a message names. That is left until it is sent, so that no letter holds their bytes.
func (b *Bot) withPictures(table store.TableID, m chat.Message) chat.Message {
	for _, p := range m.Card.Pictures() {
		file, err := b.Store.Picture(table, p)
		b.noteTrouble(err, "cannot read a picture")
		if file != nil {
			m.Files = append(slices.Clip(m.Files), chat.File{Name: string(p), Data: file, Alt: m.Card.Title.Plain()})
		} else if p == m.Card.Picture {
			m.Text = chat.Lines(m.Text, "-# The picture is missing. If this table was imported, a part of its export may be still to come.")
			m = m.Fit()
		}
	}
	return m
}
