// Package journal is a table's memory: notes, the log, its search and the recap.
package journal

import "oddbot/bot/action"

// Commands belong to the topic of the table.
func Commands() []action.Command {
	return []action.Command{
		{Name: "note", Help: "Write in the journal. Everyone can read a player's note, but a referee's is secret", Options: []action.AnyOption{noteOption.Required()}, Run: note},
		{Name: KeepMessage, OnMessage: true, Run: keepMessage},
		{Name: "journal", For: action.Anyone, Help: "Read what has happened, and what you missed", Options: []action.AnyOption{findOption, recapOption, action.PageOption}, Run: journal},
		{Name: "table secrets", Help: "See the recent secret rolls and notes", Options: []action.AnyOption{action.PageOption}, For: action.Referees, Run: secrets},
		action.Control(action.Anyone, readStory),
		action.Control(action.Players, postStory),
	}
}
