package discord

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"oddbot/bot/chat"
)

type deferral struct {
	Flags discordgo.MessageFlags `json:"flags"`
}

// postpone is for an answer that is running late, and whose audience is not known yet.
func (r *responder) postpone(ctx context.Context) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.deferUnseen(ctx)
}

// deferFor defers if a reply cannot be the first answer.
func (r *responder) deferFor(ctx context.Context, m chat.Message, private bool) error {
	switch {
	case r.stage != unanswered:
		return nil
	case r.menuInUse && r.messagePath == "": // which keeps the picked message within reach of clearMenu
		return r.deferUnseen(ctx)
	case len(m.Files) == 0: // only an upload could outlast the three seconds
		return nil
	case len(m.Pings) > 0 && !private: // filling a placeholder is an edit, which notifies nobody
		return r.deferUnseen(ctx)
	}
	return r.showPlaceholder(ctx, private)
}

// deferUnseen buys time without showing the channel anything.
func (r *responder) deferUnseen(ctx context.Context) error {
	switch {
	case r.stage != unanswered:
		return nil
	case r.hasMessage:
		return r.first(ctx, answered, callback[*deferral]{Type: discordgo.InteractionResponseDeferredMessageUpdate})
	}
	return r.showPlaceholder(ctx, true)
}

func (r *responder) showPlaceholder(ctx context.Context, private bool) error {
	data := new(deferral)
	if private {
		data.Flags = discordgo.MessageFlagsEphemeral
	}
	return r.first(ctx, placeholderFor(private), callback[*deferral]{discordgo.InteractionResponseDeferredChannelMessageWithSource, data})
}
