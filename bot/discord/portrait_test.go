package discord

import (
	"testing"

	"oddbot/bot/chat"
)

func TestOnlyAPortraitOnDiscordsOwnServersIsFetched(t *testing.T) {
	for link, want := range map[string]bool{
		"https://cdn.discordapp.com/attachments/1/2/toku.png?ex=1": true,
		"https://media.discordapp.net/attachments/1/2/toku.png":    true,
		"https://example.org/toku.png":                             false,
		"https://cdn.discordapp.com.example.org/attachments/1/2/a": false,
		"https://cdn.discordapp.com@example.org/attachments/1/2/a": false,
		"http://cdn.discordapp.com/attachments/1/2/toku.png":       false,
	} {
		var i interaction
		i.Data.Options = []option{{Name: chat.PortraitOption, Type: 3, Value: optionValue(link)}}
		_, file := i.request()
		equal(t, file != nil && file.URL == link, want)
	}
}
