package command

import (
	"slices"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
)

func lootCommands() []Command {
	return []Command{
		{Name: "loot", Internal: true, Referee: true, Run: loot},
	}
}

// bodies is the fallen who did not run.
func (a *Action) bodies() odd.Creatures {
	return fight.Fallen(&a.game.World).Where(func(c *odd.Creature) bool { return !c.Fled })
}

func (a *Action) offerLoot() {
	if slices.ContainsFunc(a.bodies(), func(c *odd.Creature) bool { return !c.Looted }) {
		a.offer(button("Loot the fallen", chat.Once, call("loot")))
	}
}

// loot puts what the fallen carried in the party's stash.
func loot(a *Action) error {
	if len(a.bodies()) == 0 {
		return odd.Refusal("No foe lies here. A body stays where it fell, until the expedition ends.")
	}
	defer a.offerFinds(slices.Clone(a.game.Stash.Items))
	var found odd.Bag
	for _, body := range a.bodies() {
		for _, held := range slices.Clone(body.Items) {
			item := a.asFound(held)
			if item.Natural || item.Touches() && item.Worth == 0 && !item.IsWeapon() && !item.IsArcanum() { // a power, and no thing
				continue
			}
			if _, err := body.Take(held.ID, held.Number()); err != nil {
				return err
			}
			if err := found.Add(item); err != nil {
				return err
			}
		}
		found.Coin, body.Coin, body.Looted = found.Coin+body.Coin, 0, true
	}
	if view.Bag(found) == "" {
		a.say("The fallen have nothing worth taking.")
		return nil
	}
	a.say("Taken from the fallen, and put in the stash: %s.", view.Bag(found))
	for _, item := range found.Items {
		if err := a.game.Stash.Add(item); err != nil {
			return err
		}
	}
	return a.game.Stash.Earn(found.Coin)
}

// asFound is a foe's item as the party comes by it. An Arcanum that they have never seen used is unidentified,
// and an attack with a known weapon is that weapon.
func (a *Action) asFound(item odd.Item) odd.Item {
	found := item
	if item.Natural {
		if weapon, known := a.library().Weapon(item.Name); known {
			found = weapon
		}
	} else if item.Tier != "" && !a.game.HasMet(item.Name) {
		found = item.Unidentified("")
	}
	found.ID = item.ID
	return found
}
