// Package tables runs a channel's game: its seats, secrets, undo and data.
package tables

import (
	"oddbot/bot/action"
	"oddbot/bot/command/journal"
)

// Topic is its commands.
func Topic() action.Topic {
	return action.NewTopic("The table", tableCommands, statusCommands, seatCommands, screenCommands, removeCommands, settingsCommands, luckCommands, secretCommands, journal.Commands, undoCommands, exportCommands, deleteCommands, privacyCommands, answerCommands)
}
