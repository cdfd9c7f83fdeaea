package command

import (
	"strings"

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
		unknown: "The price list has no “%s”. Lanterns, rations and camping gear are free. /shop shows the rest, /company buy has ships and cannon, and /item add takes anything.",
	}
	for _, aisle := range content.TheBook().Shop {
		p.things = append(p.things, aisle.Wares...)
	}
	return p
}

// showPrices is the price list, with as many aisles to a menu as fit.
func (a *Action) showPrices() {
	shop, all := content.TheBook().Shop, wares()
	if own := a.game.Character(a.user); own != nil {
		a.tell("%s has **%s**.", own.Name, own.Coin)
	}
	a.private.Card = view.PriceList(shop)
	for len(shop) > 0 {
		var aisles []string
		var shelf []content.Ware
		for ; len(shop) > 0 && (shelf == nil || len(shelf)+len(shop[0].Wares) <= chat.MaxChoices); shop = shop[1:] {
			aisles, shelf = append(aisles, strings.ToLower(shop[0].Name)), append(shelf, shop[0].Wares...)
		}
		hint := "Buy " + strings.Join(aisles, ", ") + "…"
		a.private.Menus = append(a.private.Menus, menu(hint, chat.Lasting, call("shop", whoOption.kept(a)), wareOption, all.choices(shelf)))
	}
}

// maxHired keeps one purchase from filling the party.
const maxHired = 10

func shop(a *Action) error {
	if !wareOption.given(a) {
		a.showPrices()
		return nil
	}
	ware, count, err := wares().counted(a, wareOption)
	if err != nil {
		return err
	}
	buyer, err := alive(a.member())
	if err != nil {
		return err
	}
	item := ware.Item
	item.Count = count
	verb, cost, from := "buys", ware.Price*odd.Coin(item.Count), holding(buyer)
	if ware.Follower != nil && ware.Per != "" {
		verb = "hires"
	}
	switch {
	case confirmedOption.of(a):
		from = a.stash()
	case buyer.Coin >= cost:
	case a.game.Stash.Coin >= cost:
		return confirmation(a.Call, "Pay from the stash", chat.Textf("That costs %s. %s has %s, and the stash %s.", cost, buyer.Name, buyer.Coin, a.game.Stash.Coin))
	default:
		return odd.Refuse("That costs %s, and %s has only %s.", cost, buyer.Name, buyer.Coin)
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
