// Package lookup answers questions about the rules, as far as the asker may know.
package lookup

import (
	"oddbot/bot/action"
)

// Topic is its commands.
func Topic() action.Topic {
	return action.NewTopic("Looking things up", lookupCommands)
}
