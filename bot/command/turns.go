package command

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
)

// callPlayers pings those whose character has fallen, and those whose turn has come.
func callPlayers(a *action.Action) {
	fell := action.Happened[odd.Fell](a)
	for _, c := range a.Game.Creatures {
		if c.IsCharacter() && slices.ContainsFunc(fell, func(e odd.Fell) bool { return e.ID == c.ID }) {
			news := "is down"
			if c.Dead() {
				news = "has died"
			}
			a.Summon(odd.Creatures{c}, "%s: %s %s.", c.Name, news)
		}
	}
	if len(action.Happened[fight.TurnBegan](a)) > 0 {
		a.Summon(a.Game.Awaited(), "Your turn: %s")
	}
}
