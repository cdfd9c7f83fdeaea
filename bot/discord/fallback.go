package discord

import (
	"context"
	"errors"

	"oddbot/bot/chat"
)

// withFallback sends a message. While Discord refuses it as faulty, it is sent again in simpler forms,
// so that the reader still gets its words.
func (c *Client) withFallback(ctx context.Context, m chat.Message, send func(chat.Message) error) error {
	simpler := fallback{original: m}
	if commands := c.commands.Load(); commands != nil {
		m = commands.tappable(m)
	}
	for {
		err := send(m)
		refused, ok := errors.AsType[*refusal](err)
		if !ok || !errors.Is(err, chat.ErrUnsendable) {
			return err
		}
		if !simpler.giveUpMore(refused) {
			return err
		}
		c.log.Warn().Err(err).Msg("a message was refused, and goes again in a simpler form")
		chat.NoteSimplified(ctx)
		m = simpler.message()
	}
}

// fallback is what has been given up of a message so far.
type fallback struct {
	original   chat.Message
	noCard     bool
	noControls bool
	noFiles    bool
}

// giveUpMore takes away the part that costs the reader least, and reports whether there was one left.
func (f *fallback) giveUpMore(refused *refusal) bool {
	hasControls := !f.noControls && len(f.original.Menus)+len(f.original.Buttons) > 0
	hasFiles := !f.noFiles && len(f.original.Files) > 0
	switch {
	case hasFiles && refused.blamesFiles():
		f.noFiles = true
	case !f.noCard:
	case hasControls:
		f.noControls = true
	case hasFiles:
		f.noFiles = true
	default:
		return false
	}
	f.noCard = true
	return true
}

func (f *fallback) message() chat.Message {
	m := f.original
	var controlsNote, filesNote chat.Text
	if f.noControls {
		m.Menus = nil
		m.Buttons = nil
		controlsNote = "Discord refused this message’s buttons and menus. Typed commands still work."
	}
	if f.noFiles {
		m.Files = nil
		filesNote = "Discord refused the attached file, which may be too large."
	}
	return m.AsText(chat.Join(" ", controlsNote, filesNote))
}
