package view

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

// tag matches what only Discord can show, and escapes so as to pass over them.
var tag = regexp.MustCompile(`\\.|<(@[!&]?|#|a?:|t:)([^:>]+)[^>]*>`)

// Markdown turns Discord's Markdown into the ordinary kind, with words in place of mentions, custom emoji and times.
func Markdown(text chat.Text, names map[odd.Player]string) string {
	plain := string(text)
	if strings.Contains(plain, "<") {
		plain = tag.ReplaceAllStringFunc(plain, func(found string) string {
			parts := tag.FindStringSubmatch(found)
			if parts[1] == "" {
				return found
			}
			return string(chat.Escape(tagInWords(parts[1], parts[2], names)))
		})
	}
	return strings.ReplaceAll(strings.ReplaceAll("\n"+plain, "\n-# ", "\n")[1:], "\n", "  \n")
}

func tagInWords(kind, subject string, names map[odd.Player]string) string {
	switch kind {
	case "@", "@!":
		return cmp.Or(names[odd.Player(subject)], "someone")
	case "@&":
		return "a role"
	case "#":
		return "a channel"
	case "t:":
		seconds, _ := strconv.ParseInt(subject, 10, 64) // only digits get past chat.Escape
		return time.Unix(seconds, 0).UTC().Format("2 January 2006, 15:04 UTC")
	}
	return ":" + subject + ":"
}
