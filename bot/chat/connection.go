package chat

import (
	"context"
	"errors"

	"oddbot/rules/odd"
)

// Responder answers one request. Its methods are called one at a time, and retry for as long as that can help.
type Responder interface {
	// Reply shows a message to the user alone, or to the channel. It can be called again for each further message.
	Reply(ctx context.Context, m Message, private bool) error
	// Replace rewrites the message whose control was used, which keeps its audience. It is the first answer or none.
	Replace(ctx context.Context, m Message) error
	// SetControls leaves the message whose control was used only those of m. It is the first answer or none.
	SetControls(ctx context.Context, m Message) error
	// Added is the newest public message with controls that Reply has added, if its id is known.
	Added() MessageID
	// Ask opens a form. It is the only answer.
	Ask(ctx context.Context, f Form) error
	// Suggest answers a Completion.
	Suggest(ctx context.Context, choices []Choice) error
}

// Courier carries messages that answer no request. Two sends with the same nonce, minutes apart, show once.
type Courier interface {
	Post(ctx context.Context, to ChannelID, m Message, nonce string) (MessageID, error)
	DM(ctx context.Context, to odd.Player, m Message, nonce string) (Posted, error)
	Edit(ctx context.Context, at Posted, m Message) error
	// SetControls leaves a message its words, and only the controls of m.
	SetControls(ctx context.Context, at Posted, m Message) error
	Pin(ctx context.Context, in ChannelID, id MessageID) error
	// Deleted reports whether a channel is known for certain to be gone.
	Deleted(ctx context.Context, channel ChannelID) bool
	// Answered reports whether the request with this Receipt is known to have had its first answer.
	// rewrites is set if that answer was to take the place of the message whose control was used.
	Answered(ctx context.Context, receipt string, rewrites bool) bool
}

// The failures that trying again will not cure. Any other error may pass.
var (
	ErrForbidden   = errors.New("not allowed to write there") // closed DMs, a missing permission, a locked thread
	ErrNoChannel   = errors.New("the channel is gone")
	ErrNoMessage   = errors.New("the message is gone")
	ErrUnsendable  = errors.New("the message was rejected")
	ErrUnreachable = errors.New("the request can no longer be answered")
)

// Posted is where a public message is.
type Posted struct {
	Channel ChannelID
	Message MessageID
	Receipt string // of a request that it answers, with which it can be edited for a while even where the bot may not post
}
