package rules

import (
	"oddbot/rules/fight"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// View is the Game as players may know it. It holds no secret, so nothing made from it can leak one.
type View struct {
	Party      odd.Creatures
	Foes       []odd.Sighting
	Stash      odd.Bag
	Time       odd.Minutes
	Round      int // 0 outside a fight
	Acting     fight.Side
	Expedition *site.Whereabouts
}

// View is the players' view.
func (g *Game) View() View {
	v := View{Stash: g.Stash.Known(), Time: g.Time, Round: g.Fight.Round(), Acting: g.Fight.Acting()}
	for _, c := range g.Creatures {
		if !c.IsFoe() {
			v.Party = append(v.Party, c.Known())
		} else if !c.Hidden {
			v.Foes = append(v.Foes, c.Sighting())
		}
	}
	v.Expedition = g.Explored.Whereabouts(&g.World)
	return v
}
