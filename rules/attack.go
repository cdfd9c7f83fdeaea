package rules

import (
	"oddbot/rules/odd"
)

// Attack plays an attack with a weapon. With no target it only rolls, and ApplyAttack lands the roll later.
func (g *Game) Attack(s *odd.Scene, a odd.Attack, target *odd.Creature) error {
	if target == nil {
		g.spend(s, a.By, "attack")
		return s.Swing(a)
	}
	if err := a.By.MustAct(); err != nil {
		return err
	}
	if err := g.mustBeAbleToHit(s, a.By, target); err != nil {
		return err
	}
	g.spend(s, a.By, "attack "+target.Name)
	return s.Attack(a, target)
}

// ApplyAttack lands the damage that an attack rolled when it had no target.
func (g *Game) ApplyAttack(s *odd.Scene, a odd.Attack, target *odd.Creature, damage int) error {
	if err := g.mustBeAbleToHit(s, a.By, target); err != nil {
		return err
	}
	return s.Land(a, target, damage)
}

func (g *Game) mustBeAbleToHit(s *odd.Scene, by, target *odd.Creature) error {
	switch {
	case target == by:
		return odd.DealDamage.Refuse("%s can't be their own target.", by.Name)
	case target.Fled:
		return s.Forbid(odd.NoRemedy, "%s has fled, and is out of reach.", target.Name)
	}
	return g.MustReach(s, by, target)
}

// CountAnyway deals damage that a creature's nature ignored.
func (g *Game) CountAnyway(s *odd.Scene, c *odd.Creature, damage int) {
	s.NarrateOf(c, "The attack harms %s after all.", c.Name)
	s.Harm(c, odd.Blow{Damage: damage})
}
