package odd

import "slices"

// Recoverable is how many lost points of an ability, or of HP, can come back before a Full Rest.
func (c *Creature) Recoverable(a Ability) int {
	points := c.Score(a).Lost()
	for _, k := range c.Conditions {
		if k.Unmending {
			return 0
		}
		points -= k.Withholds[a]
	}
	return max(points, 0)
}

// Heal gives back lost points of an ability, or of HP, and returns how many.
func (s *Scene) Heal(c *Creature, a Ability, points int) int {
	healed := c.Score(a).Raise(min(points, c.Recoverable(a)))
	s.tellChange(c, a, healed)
	return healed
}

// ShortRest brings back all HP, and ends Critical Damage that has been tended. The untended gain nothing.
// The time that it takes is the caller's to pass.
func (c *Creature) ShortRest() {
	if c.Dead() || c.Critical != nil && !c.Critical.Tended {
		return
	}
	c.Critical = nil
	c.HP.Raise(c.Recoverable(""))
}

// FullRest brings back every score and ends every ailment. It revives nobody.
func (s *Scene) FullRest(c *Creature) {
	if c.Dead() {
		return
	}
	s.Lift(c, func(k Condition) bool { return !k.Permanent })
	c.Critical = nil
	c.HP.Raise(c.Recoverable(""))
	for _, a := range Abilities {
		c.Score(a).Raise(c.Recoverable(a))
	}
}

// NeedsShortRest reports whether one would do it good.
func (c *Creature) NeedsShortRest() bool {
	if c.Critical != nil {
		return c.Critical.Tended
	}
	return c.Recoverable("") > 0
}

// NeedsFullRest reports whether it has lost what only a Full Rest brings back.
func (c *Creature) NeedsFullRest() bool {
	return c.Critical != nil || slices.ContainsFunc(Abilities, func(a Ability) bool { return c.Recoverable(a) > 0 })
}
