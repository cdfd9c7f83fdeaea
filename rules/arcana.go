package rules

import (
	"errors"
	"slices"

	"oddbot/rules/arcana"
	"oddbot/rules/check"
	"oddbot/rules/company"
	"oddbot/rules/dice"
	"oddbot/rules/duration"
	"oddbot/rules/goods"
	"oddbot/rules/odd"
)

// Use uses an item or an Arcanum, on creatures and on any ships or buildings that it works on.
func (g *Game) Use(s *odd.Scene, u arcana.Use, structures ...company.Combatant) error {
	for _, target := range u.Named() {
		if err := g.mustReach(s, u.By, goods.Holding(target)); err != nil {
			return err
		}
	}
	if u.Item.Repairs > 0 && len(structures) > 1 {
		return check.Refuse("%s mends one thing at a time.", u.Item.Name)
	}
	if u.Item.Repairs > 0 && len(structures) > 0 && g.Fighting() {
		if err := s.Forbid(odd.CarryOnFight, "%s needs %d minutes, and a fight is going on.", u.Item.Name, u.Item.Repairs); err != nil {
			return err
		}
	}
	u.OnStructures = func() (err error) {
		for _, structure := range structures {
			err = errors.Join(err, g.useOnStructure(s, u, structure))
		}
		return err
	}
	g.spend(s, u.By, "use "+u.Item.Name)
	return g.placed(u).Play(s)
}

// WorksOn reports whether an item does anything to one of a Company's forces.
func WorksOn(item odd.Item, f *company.Force) bool {
	return (item.Structures != "" || item.Repairs > 0) && (f.Kind == company.Ship || f.Kind == company.Structure)
}

func (g *Game) useOnStructure(s *odd.Scene, u arcana.Use, target company.Combatant) error {
	f := target.Force
	if !WorksOn(u.Item, f) {
		return check.Refuse("%s does nothing to %s.", u.Item.Name, f.Name)
	}
	if u.Item.Repairs == 0 {
		u.Item.Effect = odd.Effect{Damage: u.Item.Structures}
		return company.Battle(s, company.Assault{By: company.Combatant{Creature: u.By}, Target: target, Weapon: u.Item})
	}
	duration.Pass(s, u.Item.Repairs)
	f.HP = odd.Full(f.HP.Max)
	s.Narrate("After %d minutes of work, %s is as good as new.", u.Item.Repairs, f.Name)
	return nil
}

// placed tells a use who is out of its reach.
func (g *Game) placed(u arcana.Use) arcana.Use {
	u.Afar = g.Creatures.Where(func(c *odd.Creature) bool { return !g.Together(u.By, c) })
	return u
}

// Bend uses an Arcanum for a purpose that it was not made for.
func (g *Game) Bend(s *odd.Scene, u arcana.Use, purpose string, byHand int) error {
	if err := g.MustReach(s, u.By, u.Named()...); err != nil {
		return err
	}
	g.spend(s, u.By, "bend "+u.Item.Name)
	return g.placed(u).Bend(s, purpose, byHand)
}

// Misfire sets an Arcanum off at the victim whom the referee has picked.
func (g *Game) Misfire(s *odd.Scene, u arcana.Use) error { return g.placed(u).Misfire(s) }

// Identify has a creature study an Arcanum that it holds, or that it takes from the stash to do so.
func (g *Game) Identify(s *odd.Scene, c *odd.Creature, id odd.ID, byHand int) error {
	if g.Stash.Item(id) != nil {
		item, err := g.Stash.Take(id, 1)
		if err != nil {
			return err
		}
		if err := c.Add(item); err != nil {
			return err
		}
		id = c.Items[len(c.Items)-1].ID
	}
	g.spend(s, c, "study an Arcanum")
	return arcana.Identify(s, g.placed(arcana.Use{By: c, Item: odd.Item{ID: id}}), byHand)
}

// GiveUnidentified hands out an Arcanum that goes by its looks: those given, or else its own or new ones.
func (g *Game) GiveUnidentified(s *odd.Scene, to goods.Holder, arcanum odd.Item, looks string) error {
	disguised := arcana.Disguise(s, arcanum, looks)
	s.Whisper(odd.Aside{Fact: odd.Sentence("The %s is the %s.", disguised.Name, arcanum.Name)})
	return g.AddItem(s, to, disguised)
}

// RollArcanum picks one of a tier's Arcana.
func RollArcanum(s *odd.Scene, tier []odd.Item) (odd.Item, dice.Result) {
	die := dice.Die(len(tier))
	roll := dice.Result{Formula: die.Formula(), Total: s.Roll(die)}
	return tier[roll.Total-1], roll
}

// Destroy is Drop for an item that has been broken, which may harm its owner.
func (g *Game) Destroy(s *odd.Scene, from goods.Holder, id odd.ID, count int) error {
	owner := from.Creature
	if owner == nil || owner.Dead() {
		return g.Drop(s, from, id, count)
	}
	usable := arcana.Usable(owner)
	if err := g.Drop(s, from, id, count); err != nil {
		return err
	}
	item := usable[slices.IndexFunc(usable, func(i odd.Item) bool { return i.ID == id })]
	if item.Destroyed == nil {
		return nil
	}
	s.NarrateOf(owner, "%s is destroyed, and %s feels it.", item.Name, owner.Name)
	return s.Apply(*item.Destroyed, owner, odd.Cause{Name: item.Name}, odd.Hand{})
}

// settleArcana is what follows every action for what has been summoned, and for the newly dead.
func (g *Game) settleArcana(s *odd.Scene) {
	g.markBodies(s)
	arcana.Settle(s)
}
