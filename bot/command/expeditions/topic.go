// Package expeditions explores a site.
package expeditions

import (
	"oddbot/bot/action"
	"oddbot/bot/command/clocks"
	"oddbot/bot/command/sites"
)

// Topic is its commands.
func Topic() action.Topic {
	return action.NewTopic("Expeditions", expeditionCommands, moveCommands, placeCommands, wanderCommands, sites.Commands, clocks.Commands)
}
