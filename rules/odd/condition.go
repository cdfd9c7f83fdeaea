package odd

import (
	"cmp"
	"slices"

	"oddbot/rules/dice"
	"oddbot/rules/words"
)

// Condition is anything that lasts on a creature: an ailment, a ward, a hold.
// With no end of its own, it lasts until it is lifted or until a Full Rest.
type Condition struct {
	Name string   `json:"name" toml:"name"`
	Text string   `json:"text,omitempty" toml:"text"`
	Type HarmType `json:"type,omitempty" toml:"type"` // if left out, that of the Effect that caused it

	// While it lasts.
	Impairs   bool            `json:"impairs,omitempty" toml:"impairs"`   // the creature's attacks
	Helpless  bool            `json:"helpless,omitempty" toml:"helpless"` // it cannot act, and attacks on it are Enhanced
	Pins      bool            `json:"pins,omitempty" toml:"pins"`         // it cannot leave, unless someone takes it along
	Armour    int             `json:"armour,omitempty" toml:"armour"`
	Wards     []HarmType      `json:"wards,omitempty" toml:"wards"`         // harm that it is immune to
	Claws     dice.Formula    `json:"claws,omitempty" toml:"claws"`         // an attack that it grants
	Critical  *Effect         `json:"critical,omitempty" toml:"critical"`   // its ordinary weapons add this to Critical Damage
	Steadfast bool            `json:"steadfast,omitempty" toml:"steadfast"` // Critical Damage does not stop it
	Bursts    bool            `json:"bursts,omitempty" toml:"bursts"`       // Critical Damage kills
	Unmending bool            `json:"unmending,omitempty" toml:"unmending"` // nothing heals
	Soak      int             `json:"soak,omitempty" toml:"soak"`           // damage from Other that it will yet absorb
	Shoves    Ability         `json:"shoves,omitempty" toml:"shoves"`       // Other's Save each turn, against being pushed back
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
	Becomes   string  `json:"becomes,omitempty" toml:"becomes"`     // or turns it into this monster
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
	UntilMoved      Until = "moved"      // out of the room
	UntilGone       Until = "they leave" // the district
)

// MaxConditions is how many one creature holds.
const MaxConditions = 25

func (c *Creature) has(test func(Condition) bool) bool {
	return slices.ContainsFunc(c.Conditions, test)
}

// Has reports whether it has the named Condition.
func (c *Creature) Has(name string) bool { return c.has(named(name)) }

// condition finds the named Condition, or returns nil.
func (c *Creature) condition(name string) *Condition {
	if i := slices.IndexFunc(c.Conditions, named(name)); i >= 0 {
		return &c.Conditions[i]
	}
	return nil
}

func named(name string) func(Condition) bool {
	name = words.Fold(name)
	return func(k Condition) bool { return words.Fold(k.Name) == name }
}

func (c *Creature) isSteadfast() bool { return c.has(func(k Condition) bool { return k.Steadfast }) }

// PinnedBy names the Condition that keeps it from leaving, or is empty.
func (c *Creature) PinnedBy() string {
	if i := slices.IndexFunc(c.Conditions, func(k Condition) bool { return k.Pins }); i >= 0 {
		return c.Conditions[i].Name
	}
	return ""
}

// Afflict puts a Condition on a creature, in place of any of the same name.
func (s *Scene) Afflict(c *Creature, k Condition) error {
	if c.Dead() {
		return nil
	}
	if old := c.condition(k.Name); old != nil {
		k.Own = cmp.Or(old.Own, k.Own)
	}
	wasDown := c.Plight() == CriticalDamage
	c.Conditions = append(slices.DeleteFunc(c.Conditions, named(k.Name)), k)
	if len(c.Conditions) > MaxConditions {
		return EndCondition.Refuse("%s can't have more than %d Conditions.", c.Name, MaxConditions)
	}
	s.TellOf(c, ConditionChanged{Who: c.Name, Condition: k.Name})
	if wasDown && c.Plight() == "" {
		s.NarrateOf(c, "%s gets up, and fights on through Critical Damage.", c.Name)
	}
	return nil
}

// Lift ends the Conditions that pass a test.
func (s *Scene) Lift(c *Creature, test func(Condition) bool) {
	heldUp := c.Critical != nil && c.isSteadfast()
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
	if heldUp && !c.isSteadfast() {
		s.TellOf(c, Fell{ID: c.ID, Who: c.Name, Plight: CriticalDamage})
	}
}

// LiftNamed ends the named Condition.
func (s *Scene) LiftNamed(c *Creature, name string) { s.Lift(c, named(name)) }

// Revert gives a creature in a borrowed form its own body back. If the borrowed one had no STR left, nor has that.
func (s *Scene) Revert(c *Creature) {
	slain := c.STR.Drained()
	s.Lift(c, func(k Condition) bool { return k.Own != nil })
	if slain {
		c.STR.Now = 0
	}
}

func (k Condition) heldBy(maker *Creature) bool {
	return k.Until == UntilMakerFalls && k.Other == maker.ID
}

// Hold names the Condition by which another creature holds it fast, or is empty.
func (c *Creature) Hold() string {
	if i := slices.IndexFunc(c.Conditions, func(k Condition) bool { return k.Until == UntilMakerFalls && k.Other != "" }); i >= 0 {
		return c.Conditions[i].Name
	}
	return ""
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
