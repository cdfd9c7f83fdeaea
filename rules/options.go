package rules

import (
	"slices"

	"oddbot/rules/arcana"
	"oddbot/rules/odd"
)

// Options is what a creature could do now, with no rule in its way.
type Options struct {
	Opponents odd.Creatures // who stand within its reach
	Arms      []odd.Item    // to attack them with, its usual weapon first
	Usable    []odd.Item    // its other things, with those that have an effect first
	Bendable  []odd.Item    // its Arcana
	Puzzles   []odd.Item    // the unidentified Arcana that it carries
	Patients  odd.Creatures // whom it could tend
	CanFlee   bool
}

// OptionsOf lists a creature's options. One that cannot act, or has fled, has none.
func (g *Game) OptionsOf(c *odd.Creature) (o Options) {
	if !c.CanAct() {
		return o
	}
	opponents := g.Foes()
	if c.IsFoe() {
		opponents = g.Party()
	}
	o.Opponents = g.Near(c, opponents).Where((*odd.Creature).Stands)
	if len(o.Opponents) > 0 {
		o.Arms = g.armsOf(c)
	}
	var plain []odd.Item
	for _, item := range arcana.Usable(c) {
		if item.IsArcanum() && item.Truth == nil && arcana.Charged(item, g.Time) {
			o.Bendable = append(o.Bendable, item)
		}
		switch {
		case item.Truth != nil:
			o.Puzzles = append(o.Puzzles, item)
		case item.IsWeapon(), isThrown(item) && len(o.Arms) > 0, !g.isReady(c, item):
		case item.Touches() || item.IsArcanum() || item.RunsDown() || item.Summon != nil:
			o.Usable = append(o.Usable, item)
		case item.Armour == 0 && !item.Natural:
			plain = append(plain, item)
		}
	}
	o.Usable = append(o.Usable, plain...)
	o.Patients = g.Near(c, g.Party()).Where(func(p *odd.Creature) bool {
		return !c.IsFoe() && c.Kind != odd.Beast && p.Critical != nil && !p.Critical.Tended && p.Hold() == ""
	})
	o.CanFlee = g.Fight.On() && len(o.Opponents) > 0 && c.Hold() == "" && c.PinnedBy() == ""
	return o
}

func (g *Game) armsOf(c *odd.Creature) []odd.Item {
	usual := c.UsualWeapon()
	arms := []odd.Item{usual}
	others := slices.DeleteFunc(c.Weapons(), func(w odd.Item) bool { return w.ID == usual.ID })
	for _, item := range c.Items {
		if isThrown(item) && !item.IsWeapon() {
			arms = append(arms, item)
		}
	}
	return slices.DeleteFunc(append(arms, others...), func(w odd.Item) bool { return !arcana.Charged(w, g.Time) })
}

// isThrown is true of a bomb and its like.
func isThrown(i odd.Item) bool { return i.Consumable && i.Damage != "" && arcana.NeedsTarget(i) }

// isReady reports whether an item has a charge or can be given one, and a corpse if it needs one.
func (g *Game) isReady(c *odd.Creature, item odd.Item) bool {
	if arcana.OnTheDead(item) && item.Holds == "" {
		return slices.ContainsFunc(g.Near(c, g.Creatures.InSight()), func(body *odd.Creature) bool { return body.Dead() && !body.Death.Final })
	}
	return arcana.Charged(item, g.Time) || item.Recharge == 0 && arcana.NeedsTarget(item)
}

// AtHome reports whether the party is between adventures.
func (g *Game) AtHome() bool {
	return g.Explored.Expedition == nil && g.Travel.Journey == nil && !g.Fight.On()
}
