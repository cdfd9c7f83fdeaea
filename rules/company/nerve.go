package company

import (
	"cmp"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// standIn is a Force as a creature, to attack in its name and to Save with its WIL.
func (c Combatant) standIn() *odd.Creature {
	kind := odd.Hireling
	if c.Company.Enemy {
		kind = odd.Foe
	}
	wil := cmp.Or(c.Force.WIL, odd.AverageScore)
	if c.Force.Kind == Unit { // its leader's WIL counts only if it is better
		wil = max(wil, odd.AverageScore)
	}
	return odd.Monster{Name: c.Force.Name, WIL: dice.Fixed(wil)}.Make(nil, kind)
}

// Nerve is a WIL Save: morale for a Unit, and a hard manoeuvre for a ship. leader is nil unless a creature commands it.
// A Captain always makes the Save, and a Unit's leader only with the better WIL.
func Nerve(s *odd.Scene, c Combatant, leader *odd.Creature, byHand int) error {
	f := c.Force
	if f.Kind != Unit && f.Kind != Ship {
		return check.Refuse("Only a Unit or a ship makes this Save, and %s is neither.", f.Name)
	} else if f.Plight() != "" {
		return check.Refuse("%s is already %s.", f.Name, f.Plight())
	}
	c.Company.Hidden = false
	saver := c.standIn()
	if leader != nil && (f.Kind == Ship || leader.WIL.Now >= saver.WIL.Now) {
		if err := leader.MustAct(); err != nil {
			return err
		}
		saver = leader
	}
	if s.Save(saver, odd.WIL, byHand) {
		f.Steady(s)
		return nil
	}
	done := s.Failed(saver, odd.WIL, odd.Stake{Prize: odd.Command, Of: string(f.ID)})
	defer done()
	if f.Kind == Ship {
		s.Narrate("%s fails the manoeuvre.", f.Name)
		return nil
	}
	f.Routed = true
	s.Narrate("Routed: %s.", f.Name)
	return nil
}

// Steady is what comes of passing that Save.
func (f *Force) Steady(s *odd.Scene) {
	if f.Kind == Ship {
		s.Narrate("%s makes the manoeuvre.", f.Name)
		return
	}
	f.Routed = false
	s.Narrate("Morale holds.")
}
