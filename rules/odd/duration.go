package odd

import (
	"slices"

	"oddbot/rules/words"
)

// BeginTurn works the Conditions that act by the round: the creature's own, and those by which it holds others fast.
func (s *Scene) BeginTurn(actor *Creature) {
	for _, c := range s.Creatures {
		for _, k := range slices.Clone(c.Conditions) {
			if k.Shoves != "" && k.Other == actor.ID && actor.Stands() {
				s.shove(actor, c, k.Shoves)
			}
			if k.turnOf(c) != actor.ID {
				continue
			}
			if !k.Hourly {
				s.work(c, k)
			}
			if k.Rounds == 1 {
				s.runOut(c, k)
			} else if held := c.condition(k.Name); held != nil && k.Rounds > 1 {
				held.Rounds--
			}
		}
	}
}

func (s *Scene) shove(pushed, from *Creature, save Ability) {
	if s.Save(pushed, save, 0) {
		s.NarrateOf(from, "%s is not shoved back from %s.", pushed.Name, from.Name)
	} else {
		s.NarrateOf(from, "%s is shoved 10ft back from %s.", pushed.Name, from.Name)
	}
}

// SuffersEachRound reports whether BeginTurn would roll for it.
func (c *Creature) SuffersEachRound() bool {
	return c.has(func(k Condition) bool { return k.rolls() && !k.Hourly && k.turnOf(c) == c.ID })
}

func (k Condition) rolls() bool { return k.Save != "" || k.Damage != "" }

// lastsOnlyRounds reports whether any time at all outlasts it, since rounds take none. A Save each round passes in the end.
func (k Condition) lastsOnlyRounds() bool {
	return k.Rounds > 0 || k.Save != "" && !k.Hourly && k.Minutes == 0 && k.Until != UntilMakerFalls && !k.Permanent && !k.Fatal
}

// turnOf is whose turn works the Condition. A hold with no Save goes by its maker's, so friends have a turn to help.
func (k Condition) turnOf(victim *Creature) ID {
	if k.Until == UntilMakerFalls && k.Save == "" && k.Other != "" {
		return k.Other
	}
	return victim.ID
}

// PassElsewhere is Pass for time that is spent far from here, as on a journey. It leaves behind what clings to a place.
func (s *Scene) PassElsewhere(span Minutes) {
	for _, c := range s.Creatures {
		s.Lift(c, func(k Condition) bool { return k.Until == UntilGone || k.Until == UntilMoved })
	}
	s.Pass(span)
}

// Moved ends what lasts only while creatures stay where they are.
func (s *Scene) Moved(movers Creatures) {
	for _, c := range movers {
		s.Lift(c, func(k Condition) bool { return k.Until == UntilMoved })
	}
}

// age works the time since from on a creature.
func (s *Scene) age(c *Creature, from Minutes) {
	span := s.Time - from
	s.payWage(c, span)
	for _, k := range slices.Clone(c.Conditions) {
		lasted, over := k.lastsOf(span, from)
		if k.Hourly {
			s.workHours(c, k, int((k.intoHour(from)+lasted)/Hour))
		}
		if over || k.lastsOnlyRounds() {
			s.runOut(c, k)
		} else if held := c.condition(k.Name); held != nil && k.Minutes > 0 {
			held.Minutes -= span
		}
	}
}

// lastsOf is how much of a span the Condition lasts, and whether that is the end of it.
func (k Condition) lastsOf(span, from Minutes) (lasted Minutes, over bool) {
	left := span + 1
	if k.Minutes > 0 {
		left = min(left, k.Minutes)
	}
	if k.Until == UntilNightEnd {
		left = min(left, Day-(from+Dawn)%Day)
	}
	return min(left, span), left <= span
}

// intoHour is how far the Condition is through its hour. One of a set length keeps its own, and its last ends with it.
func (k Condition) intoHour(now Minutes) Minutes {
	if k.Minutes > 0 {
		return (Hour - k.Minutes%Hour) % Hour
	}
	return now % Hour
}

// hoursTold is how many hours of one wait are reported in full. Of the rest, only the last is, and any that changes things.
const hoursTold = 12

func (s *Scene) workHours(c *Creature, k Condition, hours int) {
	untold := 0
	for hour := 1; hour <= hours && k.rolls() && c.Has(k.Name); hour++ {
		told := len(s.Events)
		plight := c.Plight()
		s.work(c, k)
		if hour > hoursTold && hour < hours && c.Has(k.Name) && c.Plight() == plight {
			s.Events = s.Events[:told]
			untold++
		}
	}
	if untold > 0 {
		s.NarrateOf(c, "That includes %s, rolled but not shown.", words.Count(untold, "more hour"))
	}
}

func (s *Scene) work(c *Creature, k Condition) {
	if !k.rolls() || !c.Has(k.Name) {
		return
	}
	if s.shrugsOff(c, k.HarmType()) {
		s.LiftNamed(c, k.Name)
		return
	}
	s.NarrateOf(c, "%s is still %s.", c.Name, k.Name)
	if k.Save != "" && s.Save(c, k.Save, 0) {
		s.LiftNamed(c, k.Name)
		return
	}
	if k.Save != "" {
		done := s.Failed(c, k.Save, Stake{Prize: Relief, Of: k.Name})
		defer done()
	}
	if k.Damage != "" {
		roll := k.Damage.Roll(s)
		s.TellOf(c, Rolled{Roll: roll})
		s.hurt(c, k.To, Blow{Damage: roll.Total, IgnoreArmour: k.IgnoreArmour, Cause: k.Name})
	}
}

// Became is a creature that is lost for good, having turned into a monster. The referee may bring that on.
type Became struct {
	Private
	Who, Monster string
}

func (s *Scene) runOut(c *Creature, k Condition) {
	switch {
	case !c.Has(k.Name):
	case k.Becomes != "":
		s.NarrateOf(c, "%s is lost for good, and only a %s is left.", c.Name, k.Becomes)
		s.Whisper(Became{Who: c.Name, Monster: k.Becomes})
		s.Kill(c, "turned into a "+k.Becomes)
		c.Death.Final = true
	case k.Fatal:
		s.Kill(c, k.Name)
	default:
		s.LiftNamed(c, k.Name)
	}
}
