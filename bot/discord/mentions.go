package discord

import (
	"regexp"
	"strings"

	"oddbot/bot/chat"
)

// mentionable has the id of each command that can be typed, by its whole name: "save", "foe add".
type mentionable map[string]string

// registered is a command as Discord gives it back.
type registered struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

func mentionablesOf(specs []chat.Spec, commands []registered) mentionable {
	ids := map[string]string{}
	for _, c := range commands {
		ids[c.Name] = c.ID
	}
	known := mentionable{}
	for _, spec := range specs {
		if len(spec.Subs) == 0 {
			known[spec.Name] = ids[spec.Name]
		}
		for _, sub := range spec.Subs {
			known[spec.Name+" "+sub.Name] = ids[spec.Name]
		}
	}
	return known
}

// commandName is a command in code type, with no options. In a user's words the backticks are escaped, and so do not match.
var commandName = regexp.MustCompile("`/[a-z ]+`")

// tappable turns the names of commands in a message into mentions, which start the command when they are tapped.
func (known mentionable) tappable(m chat.Message) chat.Message {
	m.Text = known.mention(m.Text, chat.MaxContent)
	if m.Card != nil {
		card := *m.Card
		card.Text = known.mention(card.Text, chat.MaxCardText)
		m.Card = &card
	}
	return m
}

// mention leaves a text as it is if the ids would take it past its limit.
func (known mentionable) mention(text chat.Text, limit int) chat.Text {
	if !strings.Contains(string(text), "`/") {
		return text
	}
	mentioned := commandName.ReplaceAllStringFunc(string(text), func(code string) string {
		name := strings.Trim(code, "`/")
		if known[name] == "" {
			return code
		}
		return "</" + name + ":" + known[name] + ">"
	})
	if chat.Length(mentioned) > limit {
		return text
	}
	return chat.Text(mentioned)
}
