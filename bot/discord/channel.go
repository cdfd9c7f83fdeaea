package discord

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"oddbot/bot/chat"
)

type channel struct {
	ID       chat.ChannelID        `json:"id"`
	Type     discordgo.ChannelType `json:"type"`
	ParentID chat.ChannelID        `json:"parent_id"` // the category, unless this is a thread
	Name     string                `json:"name"`
}

func (c channel) isThread() bool { return (&discordgo.Channel{Type: c.Type}).IsThread() }

func (c channel) isPrivateThread() bool { return c.Type == discordgo.ChannelTypeGuildPrivateThread }

// incomplete reports whether too little is known to tell whose table the channel plays at.
func (c channel) incomplete() bool { return c.ID == "" || c.isThread() && c.ParentID == "" }

// locate fills in an interaction's channel, of which Discord promises no more than the id and the type.
func (c *Client) locate(ctx context.Context, i *interaction) (err error) {
	if i.Channel.incomplete() {
		i.Channel, err = c.lookUp(ctx, i.ChannelID)
	}
	return err
}

func (c *Client) lookUp(ctx context.Context, id chat.ChannelID) (channel, error) {
	found, known := c.channels.Get(id)
	if known {
		return found, nil
	}
	if err := c.rest.get(ctx, "/channels/"+string(id), &found); err != nil {
		return channel{}, err
	}
	c.channels.Add(id, found)
	return found, nil
}
