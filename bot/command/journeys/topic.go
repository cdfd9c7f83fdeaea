// Package journeys runs journeys and their events.
package journeys

import (
	"oddbot/bot/action"
)

// Topic is its commands.
func Topic() action.Topic {
	return action.NewTopic("Journeys", travelCommands, questionCommands, eventCommands, loreCommands)
}
