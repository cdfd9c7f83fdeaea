// Package gear moves items and coin.
package gear

import (
	"oddbot/bot/action"
)

// Topic is its commands.
func Topic() action.Topic {
	return action.NewTopic("Gear and coin", itemCommands, stashCommands, menuCommands, carriedCommands, moneyCommands, shopCommands, lootCommands)
}
