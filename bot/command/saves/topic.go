// Package saves rolls Saves and dice, and counts their odds.
package saves

import (
	"oddbot/bot/action"
)

// Topic is its commands.
func Topic() action.Topic {
	return action.NewTopic("Saves and dice", saveCommands, groupSaveCommands, reactionCommands, rollCommands, oddsCommands)
}
