package discord

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

var _ chat.Courier = (*Client)(nil)

// Post sends a message to a channel. The nonce makes it safe to send again when a response is lost.
func (c *Client) Post(ctx context.Context, to chat.ChannelID, m chat.Message, nonce string) (chat.MessageID, error) {
	var posted struct {
		ID chat.MessageID `json:"id"`
	}
	err := c.withFallback(ctx, m, func(m chat.Message) error {
		body := bodyOf(m)
		if nonce != "" {
			sum := sha256.Sum256([]byte(nonce)) // Discord takes 25 characters at most
			body.Nonce = hex.EncodeToString(sum[:12])
			body.EnforceNonce = true
		}
		return c.rest.fetch(ctx, http.MethodPost, messagesPath(to), payload{body, m.Files}, &posted)
	})
	return posted.ID, c.withCause(err, to)
}

// DM sends a message to one person. A refusal is not remembered, so DMs that are opened again work at once.
func (c *Client) DM(ctx context.Context, to odd.Player, m chat.Message, nonce string) (chat.Posted, error) {
	if isNobody(to) {
		return chat.Posted{}, chat.ErrForbidden
	}
	id, known := c.dmChannels.Get(to)
	if !known {
		var opened channel
		body := payload{json: map[string]odd.Player{"recipient_id": to}}
		if err := c.rest.fetch(ctx, http.MethodPost, "/users/@me/channels", body, &opened); err != nil {
			return chat.Posted{}, err
		}
		id = opened.ID
		c.dmChannels.Add(to, id)
	}
	sent, err := c.Post(ctx, id, m, nonce)
	if known && errors.Is(err, chat.ErrNoChannel) {
		c.dmChannels.Remove(to)
		return chat.Posted{}, errors.New("the DM channel has to be opened again")
	}
	return chat.Posted{Channel: id, Message: sent}, err
}

// Edit replaces the whole of a message.
func (c *Client) Edit(ctx context.Context, at chat.Posted, m chat.Message) error {
	return c.withFallback(ctx, m, func(m chat.Message) error { return c.patch(ctx, at, payload{editOf(m), m.Files}) })
}

// SetControls replaces only the controls of a message.
func (c *Client) SetControls(ctx context.Context, at chat.Posted, m chat.Message) error {
	return c.patch(ctx, at, payload{json: controlsOf(m)})
}

// tokenLife is a little less than the 15 minutes for which an interaction's token works.
const tokenLife = 14 * time.Minute

// patch uses an interaction's token while it can, since that needs no permission and spares the channel's rate limit.
func (c *Client) patch(ctx context.Context, at chat.Posted, body payload) error {
	idText, token, _ := strings.Cut(at.Receipt, "/")
	if id, err := strconv.ParseUint(idText, 10, 64); err == nil && c.clock.since(madeAt(id)) < tokenLife {
		err := c.rest.send(ctx, http.MethodPatch, c.followUpPath(token)+"/messages/"+string(at.Message), body)
		if !errors.Is(err, chat.ErrUnreachable) {
			return err
		}
	}
	return c.withCause(c.rest.send(ctx, http.MethodPatch, messagePath(at.Channel, at.Message), body), at.Channel)
}

// Pin pins a message. discordgo knows only the route that Discord has deprecated.
func (c *Client) Pin(ctx context.Context, in chat.ChannelID, id chat.MessageID) error {
	return c.rest.send(ctx, http.MethodPut, messagesPath(in)+"/pins/"+string(id), payload{})
}

// Deleted takes only Unknown Channel for an answer. A channel that the bot may not see, or an outage, says nothing.
func (c *Client) Deleted(ctx context.Context, id chat.ChannelID) bool {
	r, refused := errors.AsType[*refusal](c.rest.get(ctx, "/channels/"+string(id), &channel{}))
	return refused && r.code == discordgo.ErrCodeUnknownChannel
}

// Answered looks at the message that an interaction's first answer made or rewrote. A deferral is not an answer.
func (c *Client) Answered(ctx context.Context, receipt string, rewrites bool) bool {
	idText, token, _ := strings.Cut(receipt, "/")
	id, err := strconv.ParseUint(idText, 10, 64)
	if err != nil || c.failedAnswers.Contains(receipt) { // whatever has changed since, it was not by that answer
		return false
	}
	var original struct {
		ID      uint64                 `json:"id,string"`
		Content chat.Text              `json:"content"`
		Flags   discordgo.MessageFlags `json:"flags"`
		Edited  time.Time              `json:"edited_timestamp"`
	}
	if err := c.rest.get(ctx, c.originalPath(token), &original); err != nil {
		return false
	}
	deferred := original.Flags&discordgo.MessageFlagsLoading != 0 || original.Content == seeBelow
	// After a deferred press, the original is the message that was pressed, as it was before.
	edited := !original.Edited.Before(madeAt(id))
	// Anyone's action may edit a public message, so that is no sign that a reply was added below it.
	ours := rewrites || original.Flags&discordgo.MessageFlagsEphemeral != 0
	return !deferred && (original.ID > id || edited && ours)
}

func messagesPath(in chat.ChannelID) string { return "/channels/" + string(in) + "/messages" }

func messagePath(in chat.ChannelID, id chat.MessageID) string {
	return messagesPath(in) + "/" + string(id)
}

func (c *Client) followUpPath(token string) string { return "/webhooks/" + c.appID + "/" + token }

func (c *Client) originalPath(token string) string {
	return c.followUpPath(token) + "/messages/@original"
}
