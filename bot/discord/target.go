package discord

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"oddbot/bot/chat"
)

// target is the message on which a command of its context menu was used. Its text comes with no need of an intent.
type target struct {
	Author   user                   `json:"author"`
	Webhook  string                 `json:"webhook_id"`
	Content  string                 `json:"content"`
	Flags    discordgo.MessageFlags `json:"flags"`
	Mentions []user                 `json:"mentions"`
	Embeds   []struct {
		Type        discordgo.EmbedType `json:"type"`
		Title       string              `json:"title"`
		Description string              `json:"description"`
	} `json:"embeds"`
}

// fill makes the request one about this message.
func (m target) fill(r *chat.Request, members map[string]member) {
	author := m.Author.called(members[string(m.Author.ID)].Nick)
	author.Bot = author.Bot || m.Webhook != ""
	parts := []string{m.Content}
	for _, e := range m.Embeds {
		if author.Bot && e.Type != discordgo.EmbedTypeLink { // a person's are only previews of links
			parts = append(parts, e.Title, e.Description)
		}
	}
	text := strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
	r.Kind = chat.OnMessage
	r.Target = &chat.Target{Author: author, Text: text, Private: m.Flags&discordgo.MessageFlagsEphemeral != 0}
	if !author.Bot {
		r.Mentioned = append(r.Mentioned, author)
	}
	for _, u := range m.Mentions {
		if !u.Bot {
			r.Mentioned = append(r.Mentioned, u.called(members[string(u.ID)].Nick))
		}
	}
}
