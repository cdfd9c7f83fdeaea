package command

import (
	"cmp"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/rules/odd"
)

var wareOption = lineOption("buy", "What to buy; leave it out for the price list").suggesting(func(_ *Action, typed string) []chat.Choice {
	return wares().suggest(typed)
})

func shopCommands() []Command {
	return []Command{
		{Name: "shop", Help: "See the price list, or buy gear, beasts and hirelings", Options: []AnyOption{wareOption, countOption, whoOption}, Run: shop},
	}
}

func wares() picker[content.Ware] {
	p := picker[content.Ware]{
		name: func(w content.Ware) string { return w.Name }, note: func(w content.Ware) string { return view.Price(w).Plain() },
		unknown: "The price list has no “%s”. /shop shows it all, /company buy has ships and cannon, and /item add takes anything.",
	}
	for _, aisle := range content.TheBook().Shop {
		p.things = append(p.things, aisle.Wares...)
	}
	return p
}

// maxHired keeps one purchase from filling the party.
const maxHired = 10

func shop(a *Action) error {
	if !wareOption.given(a) {
		a.private.Card = view.PriceList(content.TheBook().Shop)
		return nil
	}
	ware, err := wares().one(a, wareOption)
	if err != nil {
		return err
	}
	buyer, err := alive(a.member())
	if err != nil {
		return err
	}
	item := ware.Item
	item.Count = cmp.Or(countOption.of(a), 1)
	verb, cost, from := "buys", ware.Price*odd.Coin(item.Count), holding(buyer)
	if ware.Follower != nil && ware.Per != "" {
		verb = "hires"
	}
	if confirmedOption.of(a) {
		from = a.stash()
	} else if buyer.Coin < cost && a.game.Stash.Coin >= cost {
		return confirmation(a.Call, "Pay from the stash", chat.Textf("That costs %s. %s has %s, and the stash %s.", cost, buyer.Name, buyer.Coin, a.game.Stash.Coin))
	}
	a.say("**%s** %s: %s", buyer.Name, verb, item.Counted())
	if err := a.pay(bagPurse(from), -cost); err != nil || ware.Service {
		return err
	} else if ware.Follower == nil {
		return buyer.Add(item)
	} else if item.Count > maxHired {
		return odd.Refuse("Take on up to %d at a time. For more, found a Company.", maxHired)
	}
	for range item.Count {
		follower, err := a.scene.Enlist(*ware.Follower, ware.Follower.FollowerKind(), buyer.Player)
		if err != nil {
			return err
		}
		follower.Career.Master = buyer.ID
		a.say("%s", view.Summary(follower))
	}
	if ware.Per != "" {
		a.say("-# That pays for one %s.", ware.Per)
	}
	return nil
}
