package action

import (
	"slices"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

// Targets lists whom a creature might aim at: the other side's standing, their fallen, and then its own side.
func (a *Action) Targets(by *odd.Creature) odd.Creatures {
	others := a.Game.Creatures.Where(func(c *odd.Creature) bool { return c != by && c.Present() })
	rank := func(c *odd.Creature) int {
		if c.IsFoe() == (by != nil && by.IsFoe()) {
			return 2
		} else if c.Sighting().Look == odd.Down {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(others, func(x, y *odd.Creature) int { return rank(x) - rank(y) })
	return others
}

func SuggestTargets(a *Action, typed string) []chat.Choice {
	by, _ := a.Attacker() // with nobody, the user aims as the party does
	p := a.Creatures()
	p.Things = append(a.Targets(by), odd.Creatures(p.Things).Hidden()...)
	return p.Suggest(typed)
}

// Attacker is who, except that a referee with no character of their own means a foe.
func (a *Action) Attacker() (*odd.Creature, error) {
	foes := a.Creatures().Where(func(c *odd.Creature) bool { return c.IsFoe() && c.CanAct() })
	if !WhoOption.Given(a) && a.Table.Seated(a.User) && a.Game.Character(a.Asker()) == nil && len(foes.Things) > 0 {
		return foes.OrOnly(a, WhoOption, "")
	}
	return a.Who()
}

var TargetsOption = ListOption("target", "The target; for an area, several names with commas").PublicInSight().Suggesting(SuggestList(SuggestTargets, AllFoes))
