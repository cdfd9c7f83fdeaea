package rules

import (
	"fmt"
	"slices"

	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// Camp is the scene in which no fight, journey or expedition is going on.
const Camp = "camp"

// SceneName tells the scene from every other: a round of a fight, a leg or the end of a journey, a place, or the camp.
// It follows from what the players know. It is empty while a journey's question holds everything up.
func (g *Game) SceneName() string {
	switch {
	case g.Travel.Question() != "":
		return ""
	case g.Fight.On():
		return fmt.Sprint("fight ", g.Fight.ID, " ", g.Fight.PartyTurns())
	case g.Travel.Journey != nil:
		return fmt.Sprint("leg ", g.Travel.Journey.Leg.ID)
	case g.Travel.Landfall != nil:
		return "landfall"
	case g.Explored.Expedition != nil:
		return fmt.Sprint("place ", g.SpotInPlay())
	}
	return Camp
}

// SpotInPlay is the place of the group that moved last.
func (g *Game) SpotInPlay() site.Spot {
	e := g.Explored.Expedition
	if len(e.Standing(&g.World, e.Reached)) > 0 {
		return e.Reached
	}
	return e.At
}

// Asks reports whether a group Save or a journey's question is still open.
func (g *Game) Asks(id odd.ID) bool {
	return g.Travel.Question() == id || slices.ContainsFunc(g.Saves, func(save GroupSave) bool { return save.ID == id })
}
