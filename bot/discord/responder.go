package discord

import (
	"context"
	"net/http"
	"sync"

	"github.com/bwmarrin/discordgo"

	"oddbot/bot/chat"
)

const (
	seeBelow    chat.Text = "That took a moment. The result follows."
	formTooLate chat.Text = "That took too long for a form to open. Please try again."
)

// stage is how far an interaction has been answered.
type stage uint8

const (
	unanswered stage = iota
	thinking         // deferred, with a private placeholder that the next message would fill whatever its audience
	answered         // or deferred with no placeholder
)

// responder answers one interaction.
type responder struct {
	client     *Client
	receipt    string // the interaction's id, a slash and its token
	token      string
	hasMessage bool // whether it came from a control on a message

	mu    sync.Mutex // keeps a deferral from crossing an answer
	stage stage
}

type callback[T any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data T                                 `json:"data,omitempty"`
}

type deferral struct {
	Flags discordgo.MessageFlags `json:"flags"`
}

// postpone buys time without showing the channel anything, as the answer's audience is not known yet.
func (r *responder) postpone(ctx context.Context) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.stage != unanswered:
		return nil
	case r.hasMessage:
		return r.first(ctx, answered, payload{json: callback[*deferral]{Type: discordgo.InteractionResponseDeferredMessageUpdate}})
	}
	private := &deferral{discordgo.MessageFlagsEphemeral}
	return r.first(ctx, thinking, payload{json: callback[*deferral]{discordgo.InteractionResponseDeferredChannelMessageWithSource, private}})
}

func (r *responder) Reply(ctx context.Context, m chat.Message, private bool) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.reply(ctx, m, private)
}

func (r *responder) reply(ctx context.Context, m chat.Message, private bool) error {
	if r.stage == thinking {
		if private {
			return r.editOriginal(ctx, m)
		}
		if err := r.editOriginal(ctx, chat.Message{Text: seeBelow}); err != nil {
			return err
		}
	}
	body := bodyOf(m)
	if private {
		body.Flags |= discordgo.MessageFlagsEphemeral
	}
	if r.stage == unanswered {
		return r.first(ctx, answered, payload{callback[*messageBody]{discordgo.InteractionResponseChannelMessageWithSource, body}, m.Files})
	}
	return r.client.rest.send(ctx, http.MethodPost, r.client.followUpPath(r.token), payload{body, m.Files})
}

func (r *responder) Replace(ctx context.Context, m chat.Message) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case !r.hasMessage: // a form that a command opened
		return r.reply(ctx, m, true)
	case r.stage == unanswered:
		return r.first(ctx, answered, payload{callback[*editBody]{discordgo.InteractionResponseUpdateMessage, editOf(m)}, m.Files})
	}
	return r.editOriginal(ctx, m)
}

func (r *responder) Ask(ctx context.Context, f chat.Form) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stage != unanswered {
		return r.reply(ctx, chat.Message{Text: formTooLate}, true)
	}
	return r.first(ctx, answered, payload{json: callback[modalBody]{discordgo.InteractionResponseModal, modalOf(f)}})
}

func (r *responder) Suggest(ctx context.Context, choices []chat.Choice) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	body := callback[suggestions]{discordgo.InteractionApplicationCommandAutocompleteResult, suggestionsOf(choices)}
	return r.first(ctx, answered, payload{json: body})
}

// first gives the one answer that Discord must have within three seconds.
func (r *responder) first(ctx context.Context, next stage, body payload) error {
	err := r.client.rest.send(ctx, http.MethodPost, "/interactions/"+r.receipt+"/callback", body)
	if err == nil {
		r.stage = next
	}
	return err
}

func (r *responder) editOriginal(ctx context.Context, m chat.Message) error {
	err := r.client.rest.send(ctx, http.MethodPatch, r.client.originalPath(r.token), payload{editOf(m), m.Files})
	if err == nil {
		r.stage = answered
	}
	return err
}
