package discord

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"oddbot/bot/chat"
)

// Error codes that discordgo has no name for.
const codeNoMutualGuilds = 50278

// refusal is a response that is not a success. It keeps nothing of the request, whose path may hold a token.
type refusal struct {
	status int
	code   int           // Discord's own; 0 if something in front of it answered
	wait   time.Duration // after a 429
	global bool          // whether the wait is for every route
}

func refusalOf(status int, retryAfter string, data []byte) *refusal {
	var body struct {
		Code       int     `json:"code"`
		RetryAfter float64 `json:"retry_after"`
		Global     bool    `json:"global"`
	}
	if json.Unmarshal(data, &body) != nil {
		// A web page comes from Cloudflare, whose limits are on the whole address.
		body.Global = true
	}
	if body.RetryAfter == 0 {
		body.RetryAfter, _ = strconv.ParseFloat(retryAfter, 64)
	}
	return &refusal{status, body.Code, time.Duration(body.RetryAfter * float64(time.Second)), body.Global}
}

func (r *refusal) Error() string {
	return fmt.Sprintf("Discord answered %d %s (code %d)", r.status, http.StatusText(r.status), r.code)
}

// Unwrap is the failure in the game's terms, or nil if it may pass.
func (r *refusal) Unwrap() error {
	switch r.code {
	case discordgo.ErrCodeUnknownChannel, discordgo.ErrCodeUnknownGuild:
		return chat.ErrNoChannel
	case discordgo.ErrCodeUnknownMessage:
		return chat.ErrNoMessage
	case discordgo.ErrCodeUnknownInteraction, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged,
		discordgo.ErrCodeUnknownWebhook, discordgo.ErrCodeInvalidWebhookTokenProvided:
		return chat.ErrUnreachable
	case discordgo.ErrCodeCannotSendMessagesToThisUser, codeNoMutualGuilds, discordgo.ErrCodeUnknownUser,
		discordgo.ErrCodePerformedOperationOnArchivedThread, discordgo.ErrCodeThreadIsLocked, discordgo.ErrCodeMaximumPinsReached:
		return chat.ErrForbidden
	case discordgo.ErrCodeOpeningDirectMessagesTooFast:
		return nil
	}
	switch {
	case r.status == http.StatusForbidden && r.code != 0:
		return chat.ErrForbidden
	case r.status == http.StatusBadRequest, r.status == http.StatusRequestEntityTooLarge:
		return chat.ErrUnsendable
	}
	return nil
}

// statusOf is the HTTP status behind an error, or 0 if there was no response.
func statusOf(err error) int {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r.status
	}
	return 0
}

// outcomeUnknown reports whether a request that failed may have been carried out all the same.
func outcomeUnknown(err error) bool {
	status := statusOf(err)
	return status == 0 || status >= http.StatusInternalServerError
}

// mayPass reports whether a request that failed is worth sending again.
func mayPass(err error) bool {
	return outcomeUnknown(err) || statusOf(err) == http.StatusTooManyRequests
}
