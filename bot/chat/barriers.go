package chat

import "slices"

// Permission is one of Discord's, by the name that a server's settings show.
type Permission string

// The permissions that the bot uses. Answers to requests need none of them.
const (
	ViewChannel   Permission = "View Channel"
	SendMessages  Permission = "Send Messages"
	SendInThreads Permission = "Send Messages in Threads"
	EmbedLinks    Permission = "Embed Links"
	AttachFiles   Permission = "Attach Files"
	ReadHistory   Permission = "Read Message History"
	PinMessages   Permission = "Pin Messages"
)

// Barriers is what keeps the bot from posting or pinning in a request's channel. The zero value is nothing.
type Barriers struct {
	// NotInServer is whether the server has installed the commands without the bot.
	NotInServer bool
	// NotInThread is whether this is a private thread that the bot has not been added to.
	NotInThread bool
	Lacks       []Permission
	// InviteLink adds the bot to a server. It is set when the bot cannot see the channel.
	InviteLink string
}

// CanPost reports whether the bot can send a whole message here that answers no request.
// A post can fail all the same, as when permissions change.
func (b Barriers) CanPost() bool {
	stopsPosts := func(p Permission) bool { return p != ReadHistory && p != PinMessages }
	return !b.NotInServer && !b.NotInThread && !slices.ContainsFunc(b.Lacks, stopsPosts)
}

// CanPin reports whether the bot can post a message here and pin it.
func (b Barriers) CanPin() bool { return b.CanPost() && len(b.Lacks) == 0 }

// Blocked is ErrForbidden with its likely cause: the Barriers of the latest request from that channel.
type Blocked struct{ Barriers }

func (Blocked) Error() string { return ErrForbidden.Error() }

func (Blocked) Unwrap() error { return ErrForbidden }
