package command

import (
	"oddbot/bot/chat"
)

// Reference is the manual's page of every command.
func Reference() string {
	parts := []chat.Text{"# Commands", "Made from the declarations by `go test ./bot/command -update`."}
	for _, t := range topics {
		parts = append(parts, chat.Textf("## %s", t.Name))
		for _, c := range t.Typed() {
			parts = append(parts, headline(c), optionLines(c, true))
		}
	}
	return string(chat.Join("\n\n", parts...)) + "\n"
}
