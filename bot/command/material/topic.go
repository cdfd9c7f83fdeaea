// Package material takes in the referee's own monsters, tables and sites.
package material

import (
	"oddbot/bot/action"
)

// Topic is its commands.
func Topic() action.Topic {
	return action.NewTopic("Your own material", packCommands, copyCommands, drawCommands)
}
