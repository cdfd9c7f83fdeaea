package rules

import (
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// BringOut tells a detail of a place, opens a secret exit, brings on its creatures or hands over its treasure.
// It returns the creatures. A hazard needs victims, and is for Spring.
func (g *Game) BringOut(s *odd.Scene, at site.Spot, f site.Feature) (odd.Creatures, error) {
	v := g.Explored.Visit(at.Visit)
	if f == site.AllTreasure {
		treasure := v.Treasure(at.Key)
		if len(treasure) == 0 {
			return nil, check.Refusal("It has all been handed over.")
		}
		return nil, v.HandOver(s, at.Key, treasure...)
	}
	secret, found := v.Secret(at.Key, f)
	if !found || secret.Hazard != nil {
		return nil, check.Refusal("That place holds no such thing to bring out.")
	}
	foes, err := v.BringOut(s, at.Key, secret)
	g.Explored.Expedition.Station(&g.World, foes, at)
	return foes, err
}

// ReadOut tells the players one paragraph of a place's text, counted from 1.
func (g *Game) ReadOut(s *odd.Scene, at site.Spot, paragraph int) error {
	paragraphs := g.Explored.Place(at).Paragraphs()
	if paragraph < 1 || paragraph > len(paragraphs) {
		return check.Refusal("That place has no such paragraph.")
	}
	s.Tell(odd.ReadOut{Text: paragraphs[paragraph-1]})
	return nil
}
