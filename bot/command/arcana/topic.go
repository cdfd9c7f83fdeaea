// Package arcana uses, identifies and hands out Arcana.
package arcana

import "oddbot/bot/action"

// Topic is its commands.
func Topic() action.Topic {
	return action.NewTopic("Arcana", useCommands, giveCommands)
}
