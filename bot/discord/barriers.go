package discord

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"

	"github.com/bwmarrin/discordgo"

	"oddbot/bot/chat"
)

// barriers is what keeps the bot from posting or pinning where an interaction was made. It is kept for withCause.
func (c *Client) barriers(ctx context.Context, i *interaction) chat.Barriers {
	b := c.findBarriers(ctx, i)
	if b.CanPost() {
		c.blocked.Remove(i.ChannelID)
	} else {
		c.blocked.Add(i.ChannelID, b)
	}
	return b
}

// withCause adds what is known of a channel to its refusal of a message, as Discord does not say what is missing.
func (c *Client) withCause(err error, in chat.ChannelID) error {
	b, known := c.blocked.Get(in)
	if known && errors.Is(err, chat.ErrForbidden) {
		return fmt.Errorf("%w: %w", chat.Blocked{Barriers: b}, err)
	}
	return err
}

func (c *Client) findBarriers(ctx context.Context, i *interaction) chat.Barriers {
	if i.GuildID == "" || !i.Permissions.known() {
		return chat.Barriers{}
	}
	// Commands work in a server that never added the bot. Their permissions then look like those of a hidden channel.
	_, serverInstalled := i.Installs[serverInstall]
	if !c.servers.has(i.GuildID) || len(i.Installs) > 0 && !serverInstalled {
		return chat.Barriers{NotInServer: true, InviteLink: inviteLink(c.appID)}
	}
	b := chat.Barriers{Lacks: i.Permissions.lacking(i.Channel)}
	switch {
	case !i.Permissions.allow(discordgo.PermissionViewChannel):
		b.InviteLink = inviteLink(c.appID)
	case i.Channel.isPrivateThread() && !i.Permissions.allow(discordgo.PermissionManageThreads):
		b.NotInThread = c.shutOutOf(ctx, i.ChannelID)
	}
	return b
}

// shutOutOf asks Discord for a private thread, since an interaction does not say whether the bot is a member.
// A refusal is not remembered, so that an @mention works at once.
func (c *Client) shutOutOf(ctx context.Context, thread chat.ChannelID) bool {
	ctx, cancel := context.WithTimeout(ctx, c.waits.probe)
	defer cancel()
	_, err := c.lookUp(ctx, thread)
	return errors.Is(err, chat.ErrForbidden)
}

// servers is the set of servers that have the bot as a member, as the gateway has told it.
type servers struct {
	mu  sync.Mutex
	ids map[chat.GuildID]bool
}

func (s *servers) has(id chat.GuildID) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.ids[id]
}

func (s *servers) add(id chat.GuildID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ids[id] = true
}

func (s *servers) remove(id chat.GuildID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.ids, id)
}

// reset replaces the servers of one shard.
func (s *servers) reset(onShard func(chat.GuildID) bool, ids []chat.GuildID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.ids, func(id chat.GuildID, _ bool) bool { return onShard(id) })
	for _, id := range ids {
		s.ids[id] = true
	}
}
