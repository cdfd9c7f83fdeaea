package discord

import (
	"encoding/json"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"oddbot/bot/chat"
)

// owns reports whether a server's events come to this shard. Those of DMs all come to shard 0.
func (s *shard) owns(guild chat.GuildID) bool {
	id, err := strconv.ParseUint(string(guild), 10, 64)
	return err == nil && int(id>>22%uint64(s.client.shards)) == s.id
}

// receive passes on the events that the game cares about.
func (s *shard) receive(e *discordgo.Event, replayed bool) {
	switch e.Type {
	case "INTERACTION_CREATE":
		s.events.interact(e.RawData, replayed)
	case "READY", "GUILD_CREATE", "GUILD_DELETE", "CHANNEL_DELETE", "THREAD_DELETE":
		var about guildOrChannel
		if err := json.Unmarshal(e.RawData, &about); err != nil {
			s.client.log.Warn().Str("event", e.Type).Msg("an event could not be read")
			return
		}
		s.events.notify(func(h Handler) { s.announce(h, e.Type, about) })
	}
}

// guildOrChannel is the server or channel that an event is about.
type guildOrChannel struct {
	ID          string `json:"id"`
	Unavailable bool   `json:"unavailable"`
	Guilds      []struct {
		ID chat.GuildID `json:"id"`
	} `json:"guilds"`
}

func (s *shard) announce(h Handler, event string, about guildOrChannel) {
	switch event {
	case "READY": // its list shows which servers removed the bot while it was away
		guilds := make([]chat.GuildID, len(about.Guilds))
		for i, g := range about.Guilds {
			guilds[i] = g.ID
		}
		s.client.servers.reset(s.owns, guilds)
		h.Serving(s.owns, guilds)
	case "GUILD_CREATE":
		s.client.servers.add(chat.GuildID(about.ID))
		h.Joined(chat.GuildID(about.ID))
	case "GUILD_DELETE":
		if !about.Unavailable { // which is an outage
			s.client.servers.remove(chat.GuildID(about.ID))
			h.Left(chat.GuildID(about.ID))
		}
	default:
		h.ChannelDeleted(chat.ChannelID(about.ID))
	}
}
