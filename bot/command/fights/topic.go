// Package fights runs attacks, harm, rests, foes and the order of a fight.
package fights

import (
	"oddbot/bot/action"
)

// Topic is its commands.
func Topic() action.Topic {
	return action.NewTopic("Fights", attackCommands, harmCommands, harmFormCommands, restCommands, foeAddCommands, foeEditCommands, fightCommands)
}
