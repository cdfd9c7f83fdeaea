package command

import (
	"slices"
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/career"
	"oddbot/rules/goods"
	"oddbot/rules/odd"
)

// IsMoot reports whether a control that was offered earlier has nothing left to do, whoever uses it.
// It goes by what the players know, since they see the control vanish.
func IsMoot(g *rules.Game, c chat.Call) bool {
	id := func(arg string) odd.ID { return odd.ID(strings.TrimPrefix(c.Args[arg], call.IDMark)) }
	if turn := c.Args[action.TurnOption.Name]; turn != "" && turn != g.Turn() {
		return true
	}
	if action.Overrules(c) {
		return false
	}
	who := g.Creatures.Find(id("who"))
	switch c.Command {
	case call.Name(call.Swap{}):
		return who == nil || !career.CanSwap(who)
	case call.Name(call.Rename{}):
		return who == nil
	case call.Name(call.Rest{}):
		return g.Fighting() || c.Args["kind"] == "full" && g.Travel.Journey != nil
	case call.Name(call.Tend{}):
		return who != nil && (who.Dead() || who.Critical == nil || who.Critical.Tended)
	case call.Name(call.Reroll{}):
		_, err := g.OpenRoll(id("roll"))
		return err != nil
	case call.Name(call.GroupSave{}), call.Name(call.Resolve{}):
		return !g.Asks(id("id"))
	case call.Name(call.Advance{}):
		return c.Args["who"] == "" && !slices.ContainsFunc(g.Creatures, func(c *odd.Creature) bool { return career.CanAdvance(g.Creatures, c) })
	case call.Name(call.EndCondition{}):
		return c.Args["remove"] == "true" && who != nil && !who.Has(c.Args["name"])
	case call.Name(call.Take{}), call.Name(call.Sell{}):
		return id("who") == goods.StashID && strings.HasPrefix(c.Args["name"], call.IDMark) && g.Stash.Item(id("name")) == nil
	case call.Name(call.Identify{}):
		return who == nil || !who.InPlay() || who.Item(id("name")) == nil || who.Item(id("name")).Truth == nil
	case call.Name(call.ApplyAttack{}):
		target := g.Creatures.Find(id("target"))
		return who == nil || target == nil || target.Dead()
	}
	return false
}
