package duration

import (
	"slices"

	"oddbot/rules/odd"
)

// BeginTurn works the Conditions that act by the round: the creature's own, and those by which it holds others fast.
func BeginTurn(s *odd.Scene, actor *odd.Creature) {
	for _, c := range s.Creatures {
		for _, k := range slices.Clone(c.Conditions) {
			if k.Shoves != "" && k.Other == actor.ID && actor.Stands() {
				shove(s, actor, c, k.Shoves)
			}
			if turnOf(k, c) != actor.ID {
				continue
			}
			if !k.Hourly {
				work(s, c, k)
			}
			if k.Rounds == 1 {
				runOut(s, c, k)
			} else if held := find(c, k.Name); held != nil && k.Rounds > 1 {
				held.Rounds--
			}
		}
	}
}

func shove(s *odd.Scene, pushed, from *odd.Creature, save odd.Ability) {
	if s.SaveTo("stand firm", pushed, save, 0) {
		s.NarrateOf(from, "%s is not shoved back from %s.", pushed.Name, from.Name)
	} else {
		s.NarrateOf(from, "%s is shoved 10ft back from %s.", pushed.Name, from.Name)
	}
}

// SuffersEachRound reports whether BeginTurn would roll for a creature.
func SuffersEachRound(c *odd.Creature) bool {
	return slices.ContainsFunc(c.Conditions, func(k odd.Condition) bool { return rolls(k) && !k.Hourly && turnOf(k, c) == c.ID })
}

func rolls(k odd.Condition) bool { return k.Save != "" || k.Damage != "" }

// lastsOnlyRounds reports whether any time at all outlasts it, since rounds take none. A Save each round passes in the end.
func lastsOnlyRounds(k odd.Condition) bool {
	return k.Rounds > 0 || k.Save != "" && !k.Hourly && k.Minutes == 0 && k.Until != odd.UntilMakerFalls && !k.Permanent && !k.Fatal
}

// turnOf is whose turn works the Condition. A hold with no Save goes by its maker's, so friends have a turn to help.
func turnOf(k odd.Condition, victim *odd.Creature) odd.ID {
	if k.Until == odd.UntilMakerFalls && k.Save == "" && k.Other != "" {
		return k.Other
	}
	return victim.ID
}

func work(s *odd.Scene, c *odd.Creature, k odd.Condition) {
	if !rolls(k) || !c.Has(k.Name) {
		return
	}
	if s.ShrugsOff(c, k.HarmType()) {
		s.LiftNamed(c, k.Name)
		return
	}
	s.NarrateOf(c, "%s is still %s.", c.Name, k.Name)
	if k.Save != "" && s.SaveTo("shake it off", c, k.Save, 0) {
		s.LiftNamed(c, k.Name)
		return
	}
	if k.Save != "" {
		done := s.Failed(c, k.Save, odd.Stake{Prize: odd.Relief, Of: k.Name})
		defer done()
	}
	if k.Damage != "" {
		s.Suffer(c, k)
	}
}

// Became is a creature that is lost for good, having turned into a monster. The referee may bring that on.
type Became struct {
	odd.Private
	Who, Monster string
}

func runOut(s *odd.Scene, c *odd.Creature, k odd.Condition) {
	switch {
	case !c.Has(k.Name):
	case k.Becomes != "":
		s.NarrateOf(c, "%s is lost for good, and only a %s is left.", c.Name, k.Becomes)
		s.Whisper(Became{Who: c.Name, Monster: k.Becomes})
		s.Kill(c, "turned into a "+k.Becomes)
		c.Death.Final = true
	case k.Name == Torchlight.Name:
		c.Conditions = slices.DeleteFunc(c.Conditions, func(held odd.Condition) bool { return held.Name == k.Name })
		s.NarrateOf(c, "%s’s torch burns out.", c.Name)
	case k.Fatal:
		s.Kill(c, k.Name)
	default:
		s.LiftNamed(c, k.Name)
	}
}

// find is the named Condition as it now stands on a creature, or nil.
func find(c *odd.Creature, name string) *odd.Condition {
	if i := slices.IndexFunc(c.Conditions, func(k odd.Condition) bool { return k.Name == name }); i >= 0 {
		return &c.Conditions[i]
	}
	return nil
}
