// Package chat is the language between the game and whatever carries it: requests in, messages out.
package chat

import (
	"maps"
	"regexp"

	"oddbot/rules/odd"
)

// Discord's names for things.
type (
	GuildID   string
	ChannelID string
	MessageID string
)

// User is a person, by the name that the channel shows.
type User struct {
	ID   odd.Player
	Name string
	Bot  bool // an app, this one or another
}

// Kind is how a request was made.
type Kind uint8

// The kinds of request.
const (
	Command    Kind = iota + 1
	Completion      // a command that is still being typed
	Press           // of a button, or a pick from a menu
	Submission      // of a form
	OnMessage       // a command from the context menu of a chat message
)

// Request is one thing that someone did.
type Request struct {
	ID   uint64 // the same again if it is replayed; later requests have higher ones
	Kind Kind
	User User
	// Manager is whether the user has the Manage Channels permission here.
	Manager bool

	Guild         GuildID // empty in a DM
	Channel       ChannelID
	ChannelName   string    // empty in a DM
	Parent        ChannelID // set in a thread
	PrivateThread bool
	Barriers

	Call     Call     // of a Command or a Completion; a Submission has only Args, its fields
	Focus    string   // the option that is being completed
	CustomID string   // of a Press or a Submission
	Picked   []string // from a menu

	Target    *Target // of a request that is OnMessage
	Mentioned []User  // the users that options or the Target name
	Upload    *Upload // already downloaded, since no table waits on the network

	// Receipt lets a Courier tell, after a crash, whether the request was answered. It is never logged.
	Receipt string
}

// Target is the chat message on which a command was used.
type Target struct {
	Author  User
	Text    string // as it was typed
	Private bool   // only the user can see it
}

// MaxUpload is the size in bytes of the largest file that is downloaded.
const MaxUpload = 8 << 20

// Upload is a file that came with a request.
type Upload struct {
	Name string
	Data []byte
	Err  error // why there is no Data, in words for the user
}

// Call is a command with its options, as it is typed or as a button stands for it.
type Call struct {
	Command string `json:"command"` // "save", "foe add"
	Args    Args   `json:"args,omitempty"`
}

// Args is the options of a Call, as text: numbers in decimal, "true" or "false", a user's id, a file's name.
type Args map[string]string

// With is a copy of the call with one more option set.
func (c Call) With(option, value string) Call {
	args := make(Args, len(c.Args)+1)
	maps.Copy(args, c.Args)
	args[option] = value
	return Call{c.Command, args}
}

// PortraitOption names the option in which a link to an attachment stands for its file, and comes with an Upload.
const PortraitOption = "portrait"

var attachmentLink = regexp.MustCompile(`^https://(cdn\.discordapp\.com|media\.discordapp\.net)/(ephemeral-)?attachments/\S+$`)

// IsAttachmentLink reports whether a link is to a file that was sent in Discord. Such links soon expire.
func IsAttachmentLink(link string) bool { return attachmentLink.MatchString(link) }
