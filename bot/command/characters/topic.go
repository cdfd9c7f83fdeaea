// Package characters makes, shows, changes and carries characters.
package characters

import (
	"oddbot/bot/action"
)

// Topic is its commands.
func Topic() action.Topic {
	return action.NewTopic("Characters", newcharCommands, sheetCommands, charCommands, conditionCommands, editCommands, transferCommands)
}
