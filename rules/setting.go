package rules

import (
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
	"oddbot/rules/site"
	"oddbot/rules/travel"
)

// Atlas is the content that expeditions and journeys draw on.
type Atlas interface {
	Site(name string) (*site.Site, bool)
	Table(name string) (dice.Table, bool)
	Encounter(row string) odd.Encounter
	Events() []travel.Row
	Tier(odd.Tier) []odd.Item
}

// Setting is what a journey needs from outside the Game.
type Setting struct {
	Atlas Atlas
	Book  *travel.Book
	Terms prompt.Terms // of any question that the action puts
}

// Guide runs the journey for one action.
func (g *Game) Guide(s *odd.Scene, in Setting) *travel.Guide {
	return &travel.Guide{
		Scene: s, State: &g.Travel, Book: in.Book, Terms: in.Terms,
		Own: in.Atlas.Events(), Arcana: in.Atlas.Tier(odd.Starting), Read: in.Atlas.Encounter,
		Draw: func(name string) (string, error) {
			table, found := in.Atlas.Table(name)
			if !found {
				return "", odd.AddPack.Refuse("This event draws on “%s”, but no pack here has that table.", name)
			}
			drawn, err := table.Draw(s, in.Atlas.Table)
			return drawn.Text, err
		},
		Hull: func(id odd.ID) *odd.Score {
			ship := g.Ship(id)
			if ship == nil {
				return nil
			}
			return &ship.HP
		},
	}
}
