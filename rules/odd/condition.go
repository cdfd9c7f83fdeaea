package odd

import (
	"slices"

	"oddbot/rules/words"

	"oddbot/rules/dice"
)

// Condition is anything that lasts on a creature: an ailment, a ward, a hold.
// With no end of its own, it lasts until it is lifted or until a Full Rest.
type Condition struct {
	Name string `json:"name" toml:"name"`
	Text string `json:"text,omitempty" toml:"text"`

	// While it lasts.
	Impairs   bool            `json:"impairs,omitempty" toml:"impairs"`   // the creature's attacks
	Helpless  bool            `json:"helpless,omitempty" toml:"helpless"` // it cannot act, and attacks on it are Enhanced
	Armour    int             `json:"armour,omitempty" toml:"armour"`
	Claws     dice.Formula    `json:"claws,omitempty" toml:"claws"`         // an attack that it grants
	Steadfast bool            `json:"steadfast,omitempty" toml:"steadfast"` // no Critical Damage
	Bursts    bool            `json:"bursts,omitempty" toml:"bursts"`       // Critical Damage kills
	Unmending bool            `json:"unmending,omitempty" toml:"unmending"` // nothing heals
	Soak      int             `json:"soak,omitempty" toml:"soak"`           // damage from Other that it will yet absorb
	Withholds map[Ability]int `json:"withholds,omitempty" toml:"-"`         // lost points that cannot come back

	// As each of the creature's turns begins, or else each hour.
	Save         Ability      `json:"save,omitempty" toml:"save"` // a pass ends it, before any harm
	Damage       dice.Formula `json:"damage,omitempty" toml:"damage"`
	To           Ability      `json:"to,omitempty" toml:"to"`
	IgnoreArmour bool         `json:"ignore_armour,omitempty" toml:"ignore_armour"`
	Hourly       bool         `json:"hourly,omitempty" toml:"hourly"`

	// How it ends.
	Rounds    int     `json:"rounds,omitempty" toml:"rounds"`   // turns left
	Minutes   Minutes `json:"minutes,omitempty" toml:"minutes"` // time left
	Until     Until   `json:"until,omitempty" toml:"until"`
	Fatal     bool    `json:"fatal,omitempty" toml:"fatal"`         // running out of rounds or minutes kills
	Permanent bool    `json:"permanent,omitempty" toml:"permanent"` // a Full Rest does not end it

	Source ID    `json:"source,omitempty" toml:"-"` // the item that caused it
	Other  ID    `json:"other,omitempty" toml:"-"`  // the creature at its other end
	Own    *Body `json:"own,omitempty" toml:"-"`    // the body to go back to
}

// Until is an occasion that ends a Condition.
type Until string

// The occasions.
const (
	UntilAttack     Until = "attack"
	UntilFightEnd   Until = "fight ends"
	UntilNightEnd   Until = "day ends"
	UntilMakerFalls Until = "its maker falls"
	UntilNextUse    Until = "next use"
	UntilGone       Until = "they leave" // the district, as whoever spends days on anything has
)

// MaxConditions is how many one creature holds.
const MaxConditions = 25

func (c *Creature) has(test func(Condition) bool) bool {
	return slices.ContainsFunc(c.Conditions, test)
}

// Has reports whether it has the named Condition.
func (c *Creature) Has(name string) bool { return c.has(named(name)) }

func named(name string) func(Condition) bool {
	name = words.Fold(name)
	return func(k Condition) bool { return words.Fold(k.Name) == name }
}

// Afflict puts a Condition on a creature, in place of any of the same name.
func (s *Scene) Afflict(c *Creature, k Condition) error {
	if c.Dead() {
		return nil
	}
	c.Conditions = append(slices.DeleteFunc(c.Conditions, named(k.Name)), k)
	if len(c.Conditions) > MaxConditions {
		return EndCondition.Refuse("%s can't have more than %d Conditions.", c.Name, MaxConditions)
	}
	s.TellOf(c, ConditionChanged{Who: c.Name, Condition: k.Name})
	return nil
}

// Lift ends the Conditions that pass a test.
func (s *Scene) Lift(c *Creature, test func(Condition) bool) {
	c.Conditions = slices.DeleteFunc(c.Conditions, func(k Condition) bool {
		if !test(k) {
			return false
		}
		if k.Own != nil {
			c.Body = *k.Own
		}
		s.TellOf(c, ConditionChanged{Who: c.Name, Condition: k.Name, Ended: true})
		return true
	})
}

// LiftNamed ends the named Condition.
func (s *Scene) LiftNamed(c *Creature, name string) { s.Lift(c, named(name)) }

// BeginTurn works the Conditions that act by the round: the creature's own, and those by which it holds others fast.
func (s *Scene) BeginTurn(actor *Creature) {
	for _, c := range s.Creatures {
		for _, k := range slices.Clone(c.Conditions) {
			if k.turnOf(c) != actor.ID {
				continue
			}
			if !k.Hourly {
				s.work(c, k)
			}
			if k.Rounds == 1 {
				s.runOut(c, k)
			} else if i := slices.IndexFunc(c.Conditions, named(k.Name)); i >= 0 && k.Rounds > 1 {
				c.Conditions[i].Rounds--
			}
		}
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

func (k Condition) heldBy(maker *Creature) bool {
	return k.Until == UntilMakerFalls && k.Other == maker.ID
}

// HoldBy names the Condition by which one of some creatures holds it fast, or is empty.
func (c *Creature) HoldBy(holders Creatures) string {
	for _, k := range c.Conditions {
		if slices.ContainsFunc(holders, k.heldBy) {
			return k.Name
		}
	}
	return ""
}

// maxHoursWorked bounds the hourly rolls of one long wait. Few outlive so many.
const maxHoursWorked = 24

// age works the time since from on the creature's Conditions.
func (s *Scene) age(c *Creature, from Minutes) {
	span := s.Time - from
	s.payWage(c, span)
	for _, k := range slices.Clone(c.Conditions) {
		if k.Until == UntilGone && span >= Day {
			s.LiftNamed(c, k.Name)
		}
		for hours := min(s.Time/Hour-from/Hour, maxHoursWorked); k.Hourly && hours > 0; hours-- {
			s.work(c, k)
		}
		if k.lastsOnlyRounds() || k.Minutes > 0 && k.Minutes <= span || k.Until == UntilNightEnd && s.Time.Day() > from.Day() {
			s.runOut(c, k)
		} else if i := slices.IndexFunc(c.Conditions, named(k.Name)); i >= 0 && k.Minutes > 0 {
			c.Conditions[i].Minutes -= span
		}
	}
}

func (s *Scene) work(c *Creature, k Condition) {
	if !k.rolls() || !c.Has(k.Name) {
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

func (s *Scene) runOut(c *Creature, k Condition) {
	if k.Fatal && c.Has(k.Name) {
		s.Kill(c, k.Name)
	}
	s.LiftNamed(c, k.Name)
}
