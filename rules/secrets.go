package rules

import (
	"oddbot/rules/check"
	"oddbot/rules/odd"
)

// HiddenSave has each creature Save, and tells only the referee. Nothing comes of it, since the table would see that.
func (g *Game) HiddenSave(s *odd.Scene, p Peril, savers odd.Creatures, byHand int) error {
	if p.OnFail != nil {
		return check.Refusal("A hidden Save can't have a cost, since the table would see who paid it. Leave the cost out, and deal it when it shows.")
	}
	if err := (odd.Hand{Save: byHand}).MustServe(savers); err != nil {
		return err
	}
	if p.Reason != "" {
		s.Whisper(odd.Aside{Fact: SaveReason{Text: p.Reason}})
	}
	for _, c := range savers {
		s.Whisper(odd.Aside{Fact: odd.Saved{Who: c.Name, Save: s.RollSave(c, p.Ability, byHand)}})
	}
	return nil
}

// ShowFoesNumbers sets whether players see the scores, HP and Armour of the foes that have appeared.
func (g *Game) ShowFoesNumbers(s *odd.Scene, shown bool) {
	switch {
	case shown == g.OpenNumbers:
	case shown:
		s.Narrate("From now on, everyone sees the foes’ numbers.")
	default:
		s.Narrate("From now on, the foes’ numbers are secret.")
	}
	g.OpenNumbers = shown
}
