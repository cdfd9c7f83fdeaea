// Package tables runs a channel's game: its seats, secrets, journal, undo and data.
package tables

import (
	"oddbot/bot/action"
)

// Topic is its commands.
func Topic() action.Topic {
	return action.NewTopic("The table", tableCommands, statusCommands, seatCommands, removeCommands, settingsCommands, luckCommands, secretCommands, journalCommands, undoCommands, exportCommands, deleteCommands, privacyCommands, answerCommands)
}
