// Package sheet changes a creature's sheet by hand.
package sheet

import (
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// Footing is how a creature is, as an Edit overrules it.
type Footing string

// The footings.
const (
	OnTheirFeet Footing = "on their feet"
	Felled      Footing = "Critical Damage"
	Killed      Footing = "dead"
)

// FootingOf is how a creature is now.
func FootingOf(c *odd.Creature) Footing {
	switch {
	case c.Dead():
		return Killed
	case c.Critical != nil:
		return Felled
	}
	return OnTheirFeet
}

// Edit is changes to a sheet. What is nil or empty stays as it is.
type Edit struct {
	Name, Notes, Portrait *string
	Traits                *[]string
	STR, DEX, WIL, HP     *ScoreEdit
	Armour                *int
	Mounted               *bool
	Rerolls               *int
	Level, Expeditions    *int
	Footing               Footing

	// Of a foe.
	Damage                 dice.Formula // of its usual attack
	Leader, Immune, Hidden *bool
}

// Edited is a sheet of the party's before and after an Edit, and the scores that were set.
type Edited struct {
	odd.Public
	Before, After odd.Known[*odd.Creature]
	Scores        []odd.Ability
}

// FoeEdited is Edited for a foe.
type FoeEdited struct {
	odd.Private
	Before, After *odd.Creature
	Scores        []odd.Ability
}

// Apply changes a sheet, but does not bring on a hidden foe. It forbids what only play can win: life, recovery from Critical Damage, levels and Rerolls.
func (e Edit) Apply(s *odd.Scene, c *odd.Creature) error {
	if err := e.mustBeFair(s, c); err != nil {
		return err
	}
	// A foe is edited while out of sight, so that the table never hears its new name.
	if e.Hidden != nil && *e.Hidden {
		s.NarrateOf(c, "%s is lost to sight.", c.Name)
		c.Hidden = true
	}
	before := c.Clone()
	var set []odd.Ability
	changes := map[odd.Ability]*ScoreEdit{odd.STR: e.STR, odd.DEX: e.DEX, odd.WIL: e.WIL, "": e.HP}
	for _, a := range []odd.Ability{odd.STR, odd.DEX, odd.WIL, ""} {
		change := changes[a]
		if change != nil {
			change.Apply(c.Score(a))
			set = append(set, a)
		}
	}
	if err := e.setFields(c); err != nil {
		return err
	}
	if c.Name != before.Name {
		s.NarrateOf(c, "%s is now called %s.", before.Name, c.Name)
	}
	if c.IsFoe() {
		s.Whisper(FoeEdited{Before: before, After: c.Clone(), Scores: set})
	} else {
		s.Tell(Edited{Before: odd.Know(before), After: odd.Know(c), Scores: set})
	}
	setFooting(s, c, e.Footing)
	return nil
}

func (e Edit) mustBeFair(s *odd.Scene, c *odd.Creature) error {
	raises := func(to *int, from int) bool { return to != nil && *to > from }
	switch {
	case c.Dead() && (e.Footing == OnTheirFeet || e.Footing == Felled):
		return s.Forbid(odd.NoRemedy, "%s is dead, and only the referee can overrule that.", c.Name)
	case c.Critical != nil && (e.Footing == OnTheirFeet || e.Footing == Felled): // which would start the hour again
		return s.Forbid(odd.TendAndRest, "%s has Critical Damage, and only the referee can overrule that.", c.Name)
	case raises(e.Level, int(c.Career.Level)), raises(e.Expeditions, c.Career.Expeditions):
		return s.Forbid(odd.NoRemedy, "Levels are earned on expeditions, and only the referee can give them.")
	case raises(e.Rerolls, c.Rerolls):
		return s.Forbid(odd.NoRemedy, "Rerolls are won on journeys, and only the referee can give them.")
	}
	return nil
}

func (e Edit) setFields(c *odd.Creature) error {
	if e.Portrait != nil && *e.Portrait != c.Portrait {
		if err := odd.CheckNewPortrait(*e.Portrait); err != nil {
			return err
		}
	}
	SetIfGiven(&c.Name, e.Name)
	SetIfGiven(&c.Notes, e.Notes)
	SetIfGiven(&c.Portrait, e.Portrait)
	SetIfGiven(&c.Traits, e.Traits)
	SetIfGiven(&c.Armour, e.Armour)
	SetIfGiven(&c.Mounted, e.Mounted)
	SetIfGiven(&c.Rerolls, e.Rerolls)
	SetIfGiven(&c.Career.Expeditions, e.Expeditions)
	SetIfGiven(&c.Nature.Leader, e.Leader)
	SetIfGiven(&c.Nature.Immune, e.Immune)
	if e.Level != nil {
		c.Career.Level = odd.Level(*e.Level)
	}
	if e.Damage != "" {
		if err := rearm(c, e.Damage); err != nil {
			return err
		}
	}
	return c.Validate()
}

func rearm(c *odd.Creature, damage dice.Formula) error {
	usual := c.Item(c.UsualWeapon().ID)
	if usual == nil {
		return c.Add(odd.Item{Name: "attack", Natural: true, Effect: odd.Effect{Damage: damage}})
	}
	usual.Damage = damage
	c.LastWeapon = usual.ID
	return nil
}

func setFooting(s *odd.Scene, c *odd.Creature, f Footing) {
	if f == Killed || f == "" && c.STR.Drained() {
		s.Kill(c, "")
		return
	}
	if f == "" {
		return
	}
	c.Death, c.Critical = nil, nil
	c.Fled = false
	if c.STR.Drained() {
		c.STR.Now = 1
	}
	if f == Felled {
		s.Fell(c, "")
	} else {
		s.NarrateOf(c, "%s is on their feet.", c.Name)
	}
}

// ScoreEdit is a change to a score by hand: "9", "9/12", "+1" or "-2".
type ScoreEdit struct {
	Now      int
	Max      *int
	Relative bool
}

// Apply raises the maximum along with a score that is set above it.
func (e ScoreEdit) Apply(s *odd.Score) {
	switch {
	case e.Max != nil:
		*s = odd.Score{Now: e.Now, Max: *e.Max}
		return
	case e.Relative:
		s.Now = max(s.Now+e.Now, 0)
	default:
		s.Now = e.Now
	}
	s.Max = max(s.Max, s.Now)
}

// SetIfGiven changes a field, unless the edit leaves it out.
func SetIfGiven[T any](field, given *T) {
	if given != nil {
		*field = *given
	}
}
