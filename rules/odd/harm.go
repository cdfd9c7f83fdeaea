package odd

import "slices"

// Blow is damage on its way to a creature.
type Blow struct {
	Damage       int
	IgnoreArmour bool
	Ordinary     bool   // from a weapon that is no Arcanum, which some monsters ignore
	Spares       bool   // it leaves at least 1 STR, as the mishaps of a journey do
	From         ID     // the attacker, if any
	Cause        string // for the roll of the dead
	SaveRolled   int    // a d20 thrown by hand for the STR Save
}

// Harm is the one place where damage lands. It takes a blow off Armour and then HP, and the target takes the rest as
// its kind does. It returns whether the blow felled a creature, by Critical Damage or by death.
func (s *Scene) Harm(target Target, b Blow) (felled bool) {
	if c, ok := target.(*Creature); ok {
		if b.Ordinary && c.Nature.Immune {
			s.tellNumbers(c, Told{Text: c.Name + " is immune to ordinary weapons."}, FoeSeen{Who: c.Name, Look: c.Sighting().Look})
			s.Whisper(Shrugged{ID: c.ID, Who: c.Name, Damage: b.Damage})
			return false
		}
		b.Damage = s.soak(c, b)
	}
	guard := target.Guard()
	harmed := Harmed{Who: guard.Name, Several: guard.Several}
	if !b.IgnoreArmour {
		harmed.Armour = guard.Armour
	}
	harmed.Damage = max(b.Damage-harmed.Armour, 0)
	excess := harmed.Damage - guard.HP.Lower(harmed.Damage)
	harmed.HP = *guard.HP
	return target.Wound(s, b, harmed, excess)
}

// Wound takes the excess off STR, and rolls the STR Save if any was lost.
func (c *Creature) Wound(s *Scene, b Blow, harmed Harmed, excess int) (felled bool) {
	if b.Spares {
		excess = min(excess, c.STR.Now-1)
	}
	harmed.LostSTR = c.STR.Lower(excess)
	harmed.Wounded = harmed.LostSTR > 0
	harmed.STR = c.STR
	s.tellNumbers(c, harmed, FoeSeen{Who: c.Name, Look: c.Sighting().Look})

	switch {
	case c.STR.Drained(), c.STR.Max == 0 && excess > 0, c.Nature.Fragile && c.HP.Now == 0:
		s.Kill(c, b.Cause)
	case !harmed.Wounded, c.Critical != nil, c.isSteadfast():
		return false
	case s.SaveTo("stay up", c, STR, b.SaveRolled):
		return false
	default:
		done := s.Failed(c, STR, Stake{})
		s.Fell(c, b.Cause)
		done()
	}
	return true
}

// soak lets a shield that stands between the two take what it can, and returns the damage that gets past.
func (s *Scene) soak(c *Creature, b Blow) int {
	i := slices.IndexFunc(c.Conditions, func(k Condition) bool { return k.Soak > 0 && k.Other == b.From })
	if i < 0 {
		return b.Damage
	}
	shield := &c.Conditions[i]
	soaked := min(shield.Soak, max(b.Damage, 0))
	s.NarrateOf(c, "The shield soaks %d.", soaked)
	if soaked == shield.Soak {
		s.Lift(c, named(shield.Name))
	} else {
		shield.Soak -= soaked
	}
	return b.Damage - soaked
}

// Fell deals Critical Damage.
func (s *Scene) Fell(c *Creature, cause string) {
	c.Critical = &Critical{Since: s.Time, Cause: cause}
	s.TellOf(c, Fell{ID: c.ID, Who: c.Name, Plight: CriticalDamage})
	s.Release(c)
	if c.has(func(k Condition) bool { return k.Bursts }) {
		s.NarrateOf(c, "%s bursts.", c.Name)
		s.Kill(c, cause)
	}
}

// Lose takes points straight off an ability: no HP, no Armour, no Save. It returns how many were lost.
func (s *Scene) Lose(c *Creature, a Ability, points int, cause string) int {
	lost := c.Score(a).Lower(points)
	s.tellChange(c, a, -lost)
	switch {
	case lost == 0 || c.Score(a).Now > 0:
	case a == STR:
		s.Kill(c, cause)
	case a == DEX:
		s.TellOf(c, Fell{ID: c.ID, Who: c.Name, Plight: Paralysed})
		s.Release(c)
	case a == WIL:
		s.TellOf(c, Fell{ID: c.ID, Who: c.Name, Plight: Broken})
		s.Release(c)
	}
	return lost
}

func (s *Scene) tellChange(c *Creature, a Ability, by int) {
	s.tellNumbers(c, ScoreChanged{Who: c.Name, Ability: a, By: by, Score: *c.Score(a)},
		FoeSeen{Who: c.Name, Look: c.Sighting().Look})
}

// Kill ends a life. The gear stays on the body.
func (s *Scene) Kill(c *Creature, cause string) {
	if c.Dead() {
		return
	}
	s.Revert(c)
	c.Death = &Death{When: s.Time, Where: s.Where, Cause: cause}
	c.Critical, c.Conditions, c.Mounted = nil, nil, false
	s.TellOf(c, Fell{ID: c.ID, Who: c.Name, Plight: Dead})
	s.Release(c)
}

// Release frees whoever a creature was holding.
func (s *Scene) Release(holder *Creature) {
	for _, c := range s.Creatures {
		s.Lift(c, func(k Condition) bool { return k.heldBy(holder) })
	}
}
