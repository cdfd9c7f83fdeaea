package gear

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/rules/odd"
)

func lootCommands() []action.Command {
	return []action.Command{action.SceneControl(action.Referees, loot)}
}

func loot(a *action.Action, _ call.Loot) error {
	by := actor(a)
	if by != nil && !by.CanAct() { // then any of the party does it
		by = nil
	}
	return a.Game.Loot(a.Scene, by, a.Library())
}

// actor is the character whose hands do what the user asks. It is nil for a seated referee, who speaks for the whole party.
func actor(a *action.Action) *odd.Creature {
	if a.Table.Seated(a.Asker()) {
		return nil
	}
	return a.Game.Character(a.Asker())
}
