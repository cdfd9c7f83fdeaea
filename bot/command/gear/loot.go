package gear

import (
	"slices"

	"oddbot/bot/action"

	"oddbot/bot/call"

	"oddbot/bot/view"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
)

func lootCommands() []action.Command {
	return []action.Command{
		action.SceneControl(action.Referees, loot),
	}
}

// bodies is the fallen who did not run.
func bodies(a *action.Action) odd.Creatures {
	return fight.Fallen(&a.Game.World).Where(func(c *odd.Creature) bool { return !c.Fled })
}

// loot puts what the fallen carried in the party's stash.
func loot(a *action.Action, _ call.Loot) error {
	if len(bodies(a)) == 0 {
		return odd.Refusal("No foe lies here. A body stays where it fell, until the expedition ends.")
	}
	defer OfferFinds(a, slices.Clone(a.Game.Stash.Items))
	var found odd.Bag
	for _, body := range bodies(a) {
		for _, held := range slices.Clone(body.Items) {
			item := asFound(a, held)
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
		a.ToTable("The fallen have nothing worth taking.")
		return nil
	}
	a.ToTable("Taken from the fallen, and put in the stash: %s.", view.Bag(found))
	for _, item := range found.Items {
		if err := a.Game.Stash.Add(item); err != nil {
			return err
		}
	}
	return a.Game.Stash.Earn(found.Coin)
}

// asFound is a foe's item as the party comes by it. An Arcanum that they have never seen used is unidentified,
// and an attack with a known weapon is that weapon.
func asFound(a *action.Action, item odd.Item) odd.Item {
	found := item
	if item.Natural {
		if weapon, known := a.Library().Weapon(item.Name); known {
			found = weapon
		}
	} else if item.Tier != "" && !a.Game.HasMet(item.Name) {
		found = item.Unidentified("")
	}
	found.ID = item.ID
	return found
}
