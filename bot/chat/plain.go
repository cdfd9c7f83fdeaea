package chat

import (
	"context"
	"slices"
	"sync/atomic"
)

// AsText is the message with its card's words in its text, and a note at the end. What does not fit goes in a file.
func (m Message) AsText(note Text) Message {
	whole := m.Text
	if card := m.Card; card != nil {
		whole = Lines(whole, prefixed("### ", card.Title), card.Text, prefixed("-# ", Escape(card.Footer)))
	}
	note = prefixed("\n-# ", note)
	shown := clip(whole, MaxContent-Length(note))
	hasOverflow := slices.ContainsFunc(m.Files, func(f File) bool { return f.Name == overflowFile })
	if shown != whole && !hasOverflow {
		m.Files = append(slices.Clone(m.Files), File{Name: overflowFile, Data: []byte(whole.Plain())})
	}
	m.Text = shown + note
	m.Card = nil
	return m
}

func prefixed(prefix, text Text) Text {
	if text == "" {
		return ""
	}
	return prefix + text
}

type simplifiedKey struct{}

// WatchSimplified tells whether any message that is sent with the new context was refused, and shown in a simpler form.
// The sender is not given an error for that, since the message did arrive.
func WatchSimplified(ctx context.Context) (watched context.Context, simplified func() bool) {
	seen := new(atomic.Bool)
	return context.WithValue(ctx, simplifiedKey{}, seen), seen.Load
}

// NoteSimplified is how a Responder or a Courier tells WatchSimplified.
func NoteSimplified(ctx context.Context) {
	if seen, ok := ctx.Value(simplifiedKey{}).(*atomic.Bool); ok {
		seen.Store(true)
	}
}
