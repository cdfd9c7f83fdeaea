// Package campaigns ends expeditions, and runs Companies and their battles.
package campaigns

import (
	"oddbot/bot/action"
)

// Topic is its commands.
func Topic() action.Topic {
	return action.NewTopic("Campaigns", campaignCommands, companyCommands, companyEditCommands, battleCommands)
}
