package rules

import (
	"cmp"

	"oddbot/rules/fight"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
)

// Peril is a Save and what failing it costs.
type Peril struct {
	Ability odd.Ability `json:"ability"`
	Reason  string      `json:"reason,omitempty"`
	OnFail  *odd.Hazard `json:"on_fail,omitempty"`
}

// SaveReason is what the Saves that follow are for.
type SaveReason struct {
	odd.Public
	Text string
}

// Save has each creature Save, and harms those who fail. byHand is a d20 thrown at the table, or 0.
func (g *Game) Save(s *odd.Scene, p Peril, savers odd.Creatures, byHand int) error {
	if err := (odd.Hand{Save: byHand}).MustServe(savers); err != nil {
		return err
	}
	if p.Reason != "" {
		s.TellOf(savers[0], SaveReason{Text: p.Reason})
	}
	for _, c := range savers {
		if s.Save(c, p.Ability, byHand) {
			continue
		}
		if err := p.befall(s, c, odd.Stake{}); err != nil {
			return err
		}
	}
	return nil
}

// befall is what follows a failed Save.
func (p Peril) befall(s *odd.Scene, c *odd.Creature, stake odd.Stake) error {
	done := s.Failed(c, p.Ability, stake)
	defer done()
	if p.OnFail == nil {
		return nil
	}
	effect := p.OnFail.Effect
	effect.Save = "" // it has just been failed
	return s.Apply(effect, c, odd.Cause{Name: cmp.Or(p.OnFail.Name, p.Reason)}, odd.Hand{})
}

// Reaction is the WIL Save for a first impression. With nobody named to be in front, the best WIL is.
func (g *Game) Reaction(s *odd.Scene, front *odd.Creature, byHand int) error {
	front, err := g.leader(s, front, odd.WIL)
	if err != nil {
		return err
	}
	if s.SaveTo("make a good impression", front, odd.WIL, byHand) {
		impress(s, front)
		return nil
	}
	done := s.Failed(front, odd.WIL, odd.Stake{Prize: odd.Impression})
	defer done()
	s.NarrateOf(front, "%s makes a bad first impression.", front.Name)
	return nil
}

func impress(s *odd.Scene, front *odd.Creature) {
	s.NarrateOf(front, "%s makes a fair first impression, and will be listened to.", front.Name)
}

// leader is who speaks or moves first for the party: the one named, or else the best of the characters who face the foes.
func (g *Game) leader(s *odd.Scene, named *odd.Creature, best odd.Ability) (*odd.Creature, error) {
	if named != nil {
		if named.Plight() != "" {
			return named, s.Forbid(odd.NoRemedy, "%s can't act, and so can't lead the party.", named.Name)
		}
		return named, nil
	}
	able := g.Characters().Able()
	facing := able.Where(func(c *odd.Creature) bool { return len(g.Near(c, g.Foes())) > 0 })
	c := cmp.Or(facing.Best(best), able.Best(best))
	if c != nil {
		return c, nil
	}
	return nil, odd.MakeCharacter.Refuse("Nobody in the party can act.")
}

// Reroll spends a Reroll on an open roll. A Save that now passes wins what was at stake.
func (g *Game) Reroll(s *odd.Scene, open odd.OpenRoll) error {
	switch {
	case open.Force != nil:
		return g.Companies.Reroll(s, open)
	case open.Stake.Prize == odd.Growth:
		travel.RerollAdvance(s, open)
		return nil
	}
	save, err := s.Reroll(open)
	c := g.Creatures.Find(open.Who)
	prize := open.Stake.Prize
	switch {
	case prize == odd.GroupPass:
		g.amendGroupSave(odd.ID(open.Stake.Of), c, save)
	case !save.Passed:
	case prize == odd.Escape:
		g.Fight.GetClear(s, c)
	case prize == odd.FirstTurn:
		g.Fight.Begin(s, fight.Party)
	case prize == odd.Bending:
		s.Narrate("The Arcanum bends after all.")
	case prize == odd.Impression:
		impress(s, c)
	case prize == odd.Command:
		for _, side := range g.Companies.Combatants() {
			if side.ID() == odd.ID(open.Stake.Of) {
				side.Force.Steady(s)
			}
		}
	case prize == odd.Relief:
		s.LiftNamed(c, open.Stake.Of)
	}
	return err
}
