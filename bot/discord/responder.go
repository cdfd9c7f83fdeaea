package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"sync"

	"github.com/bwmarrin/discordgo"

	"oddbot/bot/chat"
)

const (
	seeBelow    chat.Text = "That took a moment. The result follows."
	formTooLate chat.Text = "That took too long for a form to open. Please try again."
	allRefused  chat.Text = "Discord refused my reply, even as plain text. If that changed the game, `/journal` has it."
	formRefused chat.Text = "Discord refused to open the form, so nothing was changed. Give the text in the command’s options instead."
)

// stage is how far an interaction has been answered.
type stage uint8

const (
	unanswered stage = iota
	// While a placeholder shows, the next message fills it and takes its audience, whatever that message asks for.
	privatePlaceholder
	publicPlaceholder
	answered // or deferred with no placeholder
)

func placeholderFor(private bool) stage {
	if private {
		return privatePlaceholder
	}
	return publicPlaceholder
}

// responder answers one interaction.
type responder struct {
	client     *Client
	receipt    string // the interaction's id, a slash and its token
	token      string
	hasMessage bool // whether it came from a control on a message
	// messagePath leads to that message without the token. A private one has no such path, nor one where the bot may not post.
	messagePath string

	mu    sync.Mutex // keeps a deferral from crossing an answer
	stage stage
	// menuInUse is whether that message has a menu that still shows the user's pick.
	menuInUse bool
	added     chat.MessageID
}

func newResponder(c *Client, i *interaction) *responder {
	r := &responder{client: c, receipt: i.receipt(), token: i.Token, hasMessage: i.Message.ID != "", menuInUse: i.usesMenu()}
	if r.hasMessage && i.Message.Flags&discordgo.MessageFlagsEphemeral == 0 {
		r.messagePath = messagePath(i.ChannelID, i.Message.ID)
	}
	return r
}

// loseChannel leaves the responder only its token to work with.
func (r *responder) loseChannel() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.messagePath = ""
}

type callback[T any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data T                                 `json:"data,omitempty"`
}

func (r *responder) Reply(ctx context.Context, m chat.Message, private bool) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.reply(ctx, m, private)
}

func (r *responder) reply(ctx context.Context, m chat.Message, private bool) error {
	err := r.answer(ctx, m, func(m chat.Message) error {
		if err := r.deferFor(ctx, m, private); err != nil {
			return err
		}
		return r.show(ctx, m, private)
	})
	if err == nil && r.menuInUse {
		// After the reply, since Client.Answered takes an edit of a private message to mean that the pick has been answered.
		r.clearMenu(ctx, cmp.Or(r.messagePath, r.client.originalPath(r.token)))
	}
	return err
}

// answer sends a message in the fullest form that Discord takes, or else tells the user that it took none.
func (r *responder) answer(ctx context.Context, m chat.Message, send func(chat.Message) error) error {
	err := r.client.withFallback(ctx, m, send)
	if err != nil {
		r.client.failedAnswers.Add(r.receipt, struct{}{})
	}
	if errors.Is(err, chat.ErrUnsendable) {
		return errors.Join(err, r.show(ctx, chat.Message{Text: allRefused}, true))
	}
	return err
}

// show adds a message. It never touches the one whose control was used, which may have another audience.
func (r *responder) show(ctx context.Context, m chat.Message, private bool) error {
	switch r.stage {
	case placeholderFor(private):
		return r.editOriginal(ctx, m)
	case placeholderFor(!private):
		if err := r.editOriginal(ctx, chat.Message{Text: seeBelow}); err != nil {
			return err
		}
	}
	body := bodyOf(m)
	if private {
		body.Flags |= discordgo.MessageFlagsEphemeral
	}
	live := !private && len(body.Components) > 0
	if r.stage == unanswered && !live {
		return r.first(ctx, answered, callback[*messageBody]{discordgo.InteractionResponseChannelMessageWithSource, body})
	} else if r.stage == unanswered {
		return r.firstLive(ctx, body)
	}
	return r.add(ctx, http.MethodPost, r.client.followUpPath(r.token), payload{body, m.Files})
}

// firstLive is first, for a message that will be edited later. Discord tells its id only if asked.
func (r *responder) firstLive(ctx context.Context, body *messageBody) error {
	answer := callback[*messageBody]{discordgo.InteractionResponseChannelMessageWithSource, body}
	response, err := r.client.rest.call(ctx, http.MethodPost, "/interactions/"+r.receipt+"/callback?with_response=true", payload{json: answer})
	if err != nil {
		return err
	}
	r.stage = answered
	var made struct {
		Interaction struct {
			Message chat.MessageID `json:"response_message_id"`
		} `json:"interaction"`
	}
	if json.Unmarshal(response, &made) == nil { // a response that was lost has no body
		r.added = made.Interaction.Message
	}
	return nil
}

// add makes a call whose response is the message that it shows.
func (r *responder) add(ctx context.Context, method, path string, body payload) error {
	var made struct {
		ID chat.MessageID `json:"id"`
	}
	err := r.client.rest.fetch(ctx, method, path, body, &made)
	r.added = made.ID
	return err
}

func (r *responder) Added() chat.MessageID {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.added
}

func (r *responder) SetControls(ctx context.Context, m chat.Message) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.menuInUse = false
	if r.stage == unanswered {
		return r.first(ctx, answered, callback[*controlsBody]{discordgo.InteractionResponseUpdateMessage, controlsOf(m)})
	}
	return r.client.rest.send(ctx, http.MethodPatch, r.client.originalPath(r.token), payload{json: controlsOf(m)})
}

// clearMenu edits the picked message without changing it. Until then, Discord's app sends nothing for the same pick.
func (r *responder) clearMenu(ctx context.Context, path string) {
	r.menuInUse = false
	unchanged := map[string]mentions{"allowed_mentions": {Parse: []string{}}}
	err := r.client.rest.send(ctx, http.MethodPatch, path, payload{json: unchanged})
	if err != nil && !errors.Is(err, chat.ErrNoMessage) && !errors.Is(err, chat.ErrForbidden) {
		r.client.log.Warn().Err(err).Msg("cannot clear a menu")
	}
}

func (r *responder) Replace(ctx context.Context, m chat.Message) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.hasMessage { // a form that a command opened
		return r.reply(ctx, m, true)
	}
	err := r.answer(ctx, m, func(m chat.Message) error { return r.rewrite(ctx, m) })
	if err == nil {
		r.menuInUse = false
	}
	return err
}

func (r *responder) rewrite(ctx context.Context, m chat.Message) error {
	if r.stage == unanswered && len(m.Files) == 0 {
		return r.first(ctx, answered, callback[*editBody]{discordgo.InteractionResponseUpdateMessage, editOf(m)})
	}
	if err := r.deferUnseen(ctx); err != nil {
		return err
	}
	return r.editOriginal(ctx, m)
}

func (r *responder) Ask(ctx context.Context, f chat.Form) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stage != unanswered {
		return r.reply(ctx, chat.Message{Text: formTooLate}, true)
	}
	err := r.first(ctx, answered, callback[modalBody]{discordgo.InteractionResponseModal, modalOf(f)})
	if errors.Is(err, chat.ErrUnsendable) {
		return errors.Join(err, r.reply(ctx, chat.Message{Text: formRefused}, true))
	}
	if err == nil && r.menuInUse && r.messagePath != "" { // in case the form is cancelled
		r.clearMenu(ctx, r.messagePath)
	}
	return err
}

func (r *responder) Suggest(ctx context.Context, choices []chat.Choice) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	offer := func(choices []chat.Choice) error {
		return r.first(ctx, answered, callback[suggestions]{discordgo.InteractionApplicationCommandAutocompleteResult, suggestionsOf(choices)})
	}
	err := offer(choices)
	if errors.Is(err, chat.ErrUnsendable) {
		return errors.Join(err, offer(nil))
	}
	return err
}

// first gives the one answer that Discord must have within three seconds. It never has files.
func (r *responder) first(ctx context.Context, next stage, body any) error {
	err := r.client.rest.send(ctx, http.MethodPost, "/interactions/"+r.receipt+"/callback", payload{json: body})
	if err == nil {
		r.stage = next
	}
	return err
}

// editOriginal rewrites the first answer, or the pressed message if that answer added none.
func (r *responder) editOriginal(ctx context.Context, m chat.Message) error {
	err := r.add(ctx, http.MethodPatch, r.client.originalPath(r.token), payload{editOf(m), m.Files})
	if err == nil {
		r.stage = answered
	}
	return err
}
