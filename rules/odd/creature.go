package odd

import (
	"slices"

	"oddbot/rules/dice"
	"oddbot/rules/words"
)

// Kind is what a creature is to the party.
type Kind string

// The kinds of creature.
const (
	Explorer   Kind = "explorer"
	Companion  Kind = "companion"
	Apprentice Kind = "apprentice"
	Hireling   Kind = "hireling"
	Beast      Kind = "beast"
	Summoned   Kind = "summoned"
	Foe        Kind = "foe"
)

// Creature is a character, a follower or a foe: the same rules serve them all.
type Creature struct {
	ID     ID     `json:"id"`
	Name   string `json:"name"` // what the players call it
	Kind   Kind   `json:"kind"`
	Player Player `json:"player,omitempty"`

	Body
	WIL Score `json:"wil"`
	Bag
	Nature     Nature      `json:"nature,omitzero"`
	Traits     []string    `json:"traits,omitempty"`
	Conditions []Condition `json:"conditions,omitempty"`
	Career     Career      `json:"career,omitzero"`
	Wage       Wage        `json:"wage,omitzero"`
	Called     Called      `json:"called,omitzero"`
	Stance     Stance      `json:"stance,omitzero"`

	Critical *Critical `json:"critical,omitempty"`
	Death    *Death    `json:"death,omitempty"`
	Away     bool      `json:"away,omitempty"`
	Retired  bool      `json:"retired,omitempty"`
	Fled     bool      `json:"fled,omitempty"`
	Hidden   bool      `json:"hidden,omitempty"` // a foe that has not appeared
	Mounted  bool      `json:"mounted,omitempty"`
	Looted   bool      `json:"looted,omitempty"` // a fallen foe that the party has been through

	Numbered   bool   `json:"numbered,omitempty"` // the number in its name is the bot's doing
	Band       ID     `json:"band,omitempty"`     // the foes that it keeps or loses its nerve with
	LastWeapon ID     `json:"last_weapon,omitempty"`
	Package    int    `json:"package,omitempty"` // which starter package, from 1
	MaySwap    bool   `json:"may_swap,omitempty"`
	Rerolls    int    `json:"rerolls,omitempty"`
	Notes      string `json:"notes,omitempty"`
	Portrait   string `json:"portrait,omitempty"`
}

// Inhabit gives the creature another body. A character's scores keep to the book's range, whatever a monster's were.
func (c *Creature) Inhabit(b Body) {
	c.Body = b
	for _, score := range []*Score{&c.STR, &c.DEX} {
		if c.Kind == Explorer && (score.Max == 0 || score.Max > MaxScore) {
			lost := score.Lost()
			*score = Full(min(max(score.Max, 1), MaxScore))
			score.Lower(min(lost, score.Max-1))
		}
	}
}

// Body is what stays behind when a mind moves to another one.
type Body struct {
	STR    Score `json:"str"`
	DEX    Score `json:"dex"`
	HP     Score `json:"hp"`
	Armour int   `json:"armour,omitempty"` // its own hide; Protection counts what it wears
}

// Nature is how a monster differs from a person. On a foe, all of it is secret.
type Nature struct {
	TrueName string `json:"true_name,omitempty" toml:"-"` // when it goes by another
	Drive    string `json:"drive,omitempty" toml:"drive"`
	Lore     string `json:"lore,omitempty" toml:"lore"`

	// Manner and Says are how the bot plays it, where there is no referee.
	Manner Manner `json:"manner,omitempty" toml:"manner"`
	Says   string `json:"says,omitempty" toml:"says"` // told when the party wins it over

	Immune       bool     `json:"immune,omitempty" toml:"immune"`               // to ordinary weapons
	ImpairsBelow dice.Die `json:"impairs_below,omitempty" toml:"impairs_below"` // smaller dice are Impaired against it
	Fearless     bool     `json:"fearless,omitempty" toml:"fearless"`           // mindless or rooted: it cannot rout
	Leader       bool     `json:"leader,omitempty" toml:"leader"`               // its WIL stands in for its band's
	Mount        bool     `json:"mount,omitempty" toml:"mount"`
	Fragile      bool     `json:"fragile,omitempty" toml:"fragile"`   // gone at 0 HP
	WeakTo       HarmType `json:"weak_to,omitempty" toml:"weak_to"`   // such attacks on it are Enhanced
	Deflects     HarmType `json:"deflects,omitempty" toml:"deflects"` // it turns such damage on whoever dealt it
}

// Critical is Critical Damage: no actions until tended and rested.
type Critical struct {
	Since  Minutes `json:"since"`
	Cause  string  `json:"cause,omitempty"`
	Tended bool    `json:"tended,omitempty"`
	Asked  bool    `json:"asked,omitempty"` // the referee has heard that the hour is up
}

// Death is an entry in the roll of the dead.
type Death struct {
	When  Minutes `json:"when"`
	Where string  `json:"where,omitempty"`
	Cause string  `json:"cause,omitempty"`
	Final bool    `json:"final,omitempty"` // nothing is left to raise
}

// MaxRerolls is how many of a journey's Rerolls a character can hold.
const MaxRerolls = 2

// Score is the named ability, or HP for none.
func (c *Creature) Score(a Ability) *Score {
	switch a {
	case STR:
		return &c.STR
	case DEX:
		return &c.DEX
	case WIL:
		return &c.WIL
	}
	return &c.HP
}

// IsFoe reports whether its numbers are secret.
func (c *Creature) IsFoe() bool { return c.Kind == Foe }

// IsCharacter reports whether it is a player character, rather than a follower or a foe.
func (c *Creature) IsCharacter() bool {
	return c.Kind == Explorer || c.Kind == Companion || c.Kind == Apprentice
}

// Dead reports whether it has died.
func (c *Creature) Dead() bool { return c.Death != nil }

// InPlay reports whether it is neither dead nor retired, wherever it is.
func (c *Creature) InPlay() bool { return !c.Dead() && !c.Retired }

// Present reports whether it is alive and in the scene, standing or not.
func (c *Creature) Present() bool { return c.InPlay() && !c.Away && !c.Fled && !c.Hidden }

// CanAct reports whether it is present and able to take a turn.
func (c *Creature) CanAct() bool { return c.Present() && c.Plight() == "" }

// Plight is why a creature cannot act.
type Plight string

// The plights.
const (
	Dead           Plight = "dead"
	CriticalDamage Plight = "Critical Damage"
	Paralysed      Plight = "paralysed"
	Broken         Plight = "mentally broken"
	Helpless       Plight = "helpless"
)

// Plight is the worst that ails it, or empty if it can act.
func (c *Creature) Plight() Plight {
	switch {
	case c.Dead():
		return Dead
	case c.Critical != nil && !c.isSteadfast():
		return CriticalDamage
	case c.DEX.Drained():
		return Paralysed
	case c.WIL.Drained():
		return Broken
	case c.has(func(k Condition) bool { return k.Helpless }):
		return Helpless
	}
	return ""
}

// maxWornArmour is the most that gear and a mount add up to.
const maxWornArmour = 3

// Protection is its Armour against damage: the best single source, and 1 more when mounted.
func (c *Creature) Protection() int {
	best := c.Armour
	for _, item := range c.Items {
		best = max(best, item.Armour)
	}
	for _, k := range c.Conditions {
		best = max(best, k.Armour)
	}
	if c.Mounted && best < maxWornArmour {
		best++
	}
	return best
}

// Clone is a copy that can be changed without touching the original. Effects are never changed, so they are shared.
func (c *Creature) Clone() *Creature {
	clone := *c
	clone.Items, clone.Conditions, clone.Traits = slices.Clone(c.Items), slices.Clone(c.Conditions), slices.Clone(c.Traits)
	if c.Critical != nil {
		clone.Critical = new(*c.Critical)
	}
	if c.Death != nil {
		clone.Death = new(*c.Death)
	}
	return &clone
}

// isSeveral is true of one foe that stands for many, such as Rats.
func (c *Creature) isSeveral() bool { return c.IsFoe() && words.IsPlural(c.Name) }
