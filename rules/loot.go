package rules

import (
	"slices"

	"oddbot/rules/arcana"
	"oddbot/rules/check"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
)

// Armoury knows which ordinary weapon a monster's attack is named for.
type Armoury interface {
	Weapon(attack string) (odd.Item, bool)
}

// Looted is what has gone from the fallen into the stash. It may be nothing.
type Looted struct {
	odd.Public
	Found odd.Known[*odd.Bag] // as players know it
}

// Bodies is the fallen foes who did not run.
func (g *Game) Bodies() odd.Creatures {
	return fight.Fallen(&g.World).Where(func(c *odd.Creature) bool { return !c.Fled })
}

// CanLoot reports whether a body that the party has not been through lies where someone could loot it.
func (g *Game) CanLoot() bool {
	looters := g.Party().Able()
	return slices.ContainsFunc(g.Bodies(), func(c *odd.Creature) bool { return !c.Looted && len(g.Near(c, looters)) > 0 })
}

// Loot puts in the stash what the fallen carried, of those that lie where a creature is. With nil, anyone of the party does it.
func (g *Game) Loot(s *odd.Scene, by *odd.Creature, armoury Armoury) error {
	bodies, err := g.bodiesInReach(s, by)
	if err != nil {
		return err
	}
	var found odd.Bag
	for _, body := range bodies {
		var left []odd.Item
		for _, item := range body.Items {
			if !Takeable(item, armoury) {
				left = append(left, item)
			} else if err := found.Add(asFound(s, item, armoury)); err != nil {
				return err
			}
		}
		found.Coin += body.Coin
		body.Bag = odd.Bag{Items: left}
		body.Looted = true
	}
	s.Tell(Looted{Found: odd.Know(&found)})
	return s.Stow(found)
}

func (g *Game) bodiesInReach(s *odd.Scene, by *odd.Creature) (odd.Creatures, error) {
	bodies := g.Bodies()
	if len(bodies) == 0 {
		return nil, check.Refusal("No foe lies here. A body stays where it fell, until the expedition ends.")
	}
	looters := g.Party().Able()
	if by != nil {
		looters = odd.Creatures{by}.Able()
	}
	if len(looters) == 0 {
		return bodies, s.Forbid(odd.NoRemedy, "It takes someone who can act to loot the fallen.")
	}
	near := bodies.Where(func(body *odd.Creature) bool { return len(g.Near(body, looters)) > 0 })
	if len(near) == 0 {
		return bodies, s.Forbid(odd.NoRemedy, "The fallen lie in another place, out of reach.")
	}
	return near, nil
}

// Takeable reports whether a foe's item is a thing, rather than a part of its body or one of its powers.
func Takeable(item odd.Item, armoury Armoury) bool {
	if item.Natural {
		_, known := armoury.Weapon(item.Name)
		return known
	}
	return !item.IsKnack() || item.Worth > 0
}

// asFound is a foe's item as the party comes by it. An attack with a known weapon is that weapon,
// and an Arcanum that they have never seen used is unidentified.
func asFound(s *odd.Scene, item odd.Item, armoury Armoury) odd.Item {
	if weapon, known := armoury.Weapon(item.Name); known && item.Natural {
		return weapon
	}
	if item.Tier != "" && !s.HasMet(item.Name) {
		return arcana.Disguise(s, item, "")
	}
	return item
}
