// Package expeditions explores a site.
package expeditions

import (
	"oddbot/bot/action"
)

// Topic is its commands.
func Topic() action.Topic {
	return action.NewTopic("Expeditions", expeditionCommands, moveCommands, placeCommands, wanderCommands, siteCommands)
}
