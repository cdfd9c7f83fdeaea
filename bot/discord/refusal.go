package discord

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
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
	fields []string      // of the request, that a 400 blames
}

func refusalOf(status int, retryAfter string, data []byte) *refusal {
	var body struct {
		Code       int             `json:"code"`
		RetryAfter float64         `json:"retry_after"`
		Global     bool            `json:"global"`
		Errors     json.RawMessage `json:"errors"`
	}
	if json.Unmarshal(data, &body) != nil {
		// A web page comes from Cloudflare, whose limits are on the whole address.
		body.Global = true
	}
	if body.RetryAfter == 0 {
		body.RetryAfter, _ = strconv.ParseFloat(retryAfter, 64)
	}
	return &refusal{
		status: status,
		code:   body.Code,
		wait:   time.Duration(body.RetryAfter * float64(time.Second)),
		global: body.Global,
		fields: faultyFields("body", body.Errors),
	}
}

// faultyFields lists the paths in Discord's tree of errors, each with its code: "body.embeds.0.url: URL_TYPE_INVALID_URL".
// It leaves out the errors' messages, which can quote what was sent.
func faultyFields(path string, tree json.RawMessage) (fields []string) {
	var branches map[string]json.RawMessage
	if json.Unmarshal(tree, &branches) != nil {
		return nil
	}
	var faults []struct {
		Code string `json:"code"`
	}
	if json.Unmarshal(branches["_errors"], &faults) == nil {
		for _, fault := range faults {
			fields = append(fields, path+": "+fault.Code)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(branches)) {
		fields = append(fields, faultyFields(path+"."+name, branches[name])...)
	}
	return fields
}

func (r *refusal) Error() string {
	text := fmt.Sprintf("Discord answered %d %s (code %d)", r.status, http.StatusText(r.status), r.code)
	if len(r.fields) > 0 {
		text += " for " + strings.Join(r.fields, ", ")
	}
	return text
}

// blamesFiles reports whether the request might be taken without its files.
func (r *refusal) blamesFiles() bool {
	isFile := func(field string) bool {
		return strings.Contains(field, "attachments") || strings.Contains(field, "files")
	}
	return r.status == http.StatusRequestEntityTooLarge || slices.ContainsFunc(r.fields, isFile)
}

// Unwrap is the failure in the game's terms, or nil if trying later may cure it.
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

// worthRetrying reports whether a request that failed is worth sending again.
func worthRetrying(err error) bool {
	return outcomeUnknown(err) || statusOf(err) == http.StatusTooManyRequests
}
