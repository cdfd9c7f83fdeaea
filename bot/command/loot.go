package command

import (
	"slices"

	"oddbot/bot/view"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
)

func lootCommands() []Command {
	return []Command{
		{Name: "loot", Internal: true, Referee: true, Run: loot},
	}
}

// loot puts what the fallen carried in the party's stash.
func loot(a *Action) error {
	var found odd.Bag
	for _, body := range fight.Fallen(&a.game.World).Where(func(c *odd.Creature) bool { return !c.Fled }) {
		for _, item := range slices.Clone(body.Items) {
			if item.Natural || item.Touches() && item.Worth == 0 && !item.IsWeapon() && !item.IsArcanum() { // a power, and no thing
				continue
			}
			if _, err := body.Take(item.ID, item.Number()); err != nil {
				return err
			}
			if err := found.Add(a.asFound(item)); err != nil {
				return err
			}
		}
		found.Coin, body.Coin = found.Coin+body.Coin, 0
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

// asFound is an item as the party comes by it: an Arcanum that they have never seen used is unidentified.
func (a *Action) asFound(item odd.Item) odd.Item {
	if item.Tier != "" && !a.game.HasMet(item.Name) {
		return item.Unidentified("")
	}
	return item
}
