package view

import (
	"errors"

	"oddbot/bot/chat"
)

// Barriers says what the bot cannot do in the user's channel, and the cure. It is empty if all is well.
func Barriers(b chat.Barriers) chat.Text {
	switch {
	case !b.CanPost():
		return "I can answer commands here, but I can’t post on my own or pin the party’s status. " + cure(b)
	case !b.CanPin():
		return "I can’t pin the party’s status here. " + cure(b)
	}
	return ""
}

// CannotPost introduces a message that goes to one person, because err kept it from its channel.
func CannotPost(channel chat.ChannelID, err error) chat.Text {
	return chat.Textf("I couldn’t post this in %s, but it is in the journal. %s", chat.Link(channel), CureFor(err))
}

// StatusNotShown says that err kept the pinned status from being posted or brought up to date.
func StatusNotShown(channel chat.ChannelID, err error) chat.Text {
	return chat.Textf("I couldn’t keep the party’s status current in %s. %s I’ll try again when the status changes.",
		chat.Link(channel), CureFor(err))
}

// StatusNotPinned says that the status was posted, and no more.
func StatusNotPinned(channel chat.ChannelID) chat.Text {
	return chat.Textf("I’ll keep the party’s status current in %s, but I couldn’t pin it. I need the permission **%s** there, "+
		"and room among the channel’s pins. You can also pin it yourself.", chat.Link(channel), chat.PinMessages)
}

// CureFor says what would let a message that failed with err be posted.
func CureFor(err error) chat.Text {
	blocked, known := errors.AsType[chat.Blocked](err)
	switch {
	case known:
		return cure(blocked.Barriers)
	case errors.Is(err, chat.ErrNoChannel):
		return "That channel is gone."
	case errors.Is(err, chat.ErrForbidden):
		return chat.Textf("In a channel I need the permissions **%s** and **%s**. A thread must be unlocked, and I need **%s**. "+
			"In a private thread, @mention me to add me.", chat.ViewChannel, chat.SendMessages, chat.SendInThreads)
	}
	return "Discord would not take the message."
}

func cure(b chat.Barriers) chat.Text {
	if b.NotInServer {
		return chat.Textf("This server has added my commands without me. Someone with Manage Server can add me with this link: <%s>",
			chat.Text(b.InviteLink))
	}
	var mention, grant, invite chat.Text
	if b.NotInThread {
		mention = "I am not a member of this private thread: @mention me in it to add me."
	}
	if len(b.Lacks) > 0 {
		names := make([]chat.Text, len(b.Lacks))
		for i, permission := range b.Lacks {
			names[i] = chat.Textf("**%s**", permission)
		}
		grant = chat.Textf("Someone who manages the channel’s permissions can give me what I lack: %s.", chat.Join(", ", names...))
	}
	if b.InviteLink != "" {
		invite = chat.Textf("If I am not in the server’s member list, add me with this link: <%s>", chat.Text(b.InviteLink))
	}
	return chat.Join(" ", mention, grant, invite)
}
