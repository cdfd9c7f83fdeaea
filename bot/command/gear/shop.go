package gear

import (
	"strings"

	"oddbot/bot/action"

	"oddbot/bot/call"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/rules/odd"
)

var wareOption = action.LineOption("buy", "What to buy; leave it out for the price list").Public().Suggesting(func(_ *action.Action, typed string) []chat.Choice {
	return Wares().Suggest(typed)
})

func shopCommands() []action.Command {
	return []action.Command{
		{Name: "shop", For: action.Anyone, Help: "See the price list, or buy gear, beasts and hirelings", Options: []action.AnyOption{wareOption, action.CountOption, action.WhoOption}, Run: shop},
	}
}

func Wares() action.Picker[content.Ware] {
	p := action.Picker[content.Ware]{
		Name: func(w content.Ware) string { return w.Name }, Note: func(w content.Ware) string { return view.Price(w).Plain() },
		Unknown: "The price list has no “%s”. Lanterns, rations and camping gear are free. /shop shows the rest, /company buy has ships and cannon, and /item add takes anything.",
	}
	for _, aisle := range content.TheBook().Shop {
		p.Things = append(p.Things, aisle.Wares...)
	}
	return p
}

// showPrices is the price list, with as many aisles to a menu as fit.
func showPrices(a *action.Action) {
	shop, all := content.TheBook().Shop, Wares()
	if own := a.Game.Character(a.User); own != nil {
		a.ToUser("%s has **%s**.", own.Name, own.Coin)
	}
	a.Private.Card = view.PriceList(shop)
	for len(shop) > 0 {
		var aisles []string
		var shelf []content.Ware
		for ; len(shop) > 0 && (shelf == nil || len(shelf)+len(shop[0].Wares) <= chat.MaxChoices); shop = shop[1:] {
			aisles, shelf = append(aisles, strings.ToLower(shop[0].Name)), append(shelf, shop[0].Wares...)
		}
		hint := "Buy " + strings.Join(aisles, ", ") + "…"
		a.Private.Menus = append(a.Private.Menus, call.Menu(hint, chat.Lasting, call.Buy{Who: action.WhoOption.Of(a), Buy: call.Picked}, all.Choices(shelf)))
	}
}

// maxHired keeps one purchase from filling the party.
const maxHired = 10

func shop(a *action.Action) error {
	if !wareOption.Given(a) {
		showPrices(a)
		return nil
	}
	if err := a.Must(action.Players); err != nil {
		return err
	}
	ware, count, err := Wares().Counted(a, wareOption)
	if err != nil {
		return err
	}
	buyer, err := action.Alive(a.Member())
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
	case action.ConfirmedOption.Of(a):
		from = stash(a)
	case buyer.Coin >= cost:
	case a.Game.Stash.Coin >= cost:
		return a.Confirmation("Pay from the stash", chat.Textf("That costs %s. %s has %s, and the stash %s.", cost, buyer.Name, buyer.Coin, a.Game.Stash.Coin))
	default:
		return odd.Refuse("That costs %s, and %s has only %s.", cost, buyer.Name, buyer.Coin)
	}
	a.ToTable("**%s** %s: %s", buyer.Name, verb, item.Counted())
	if err := pay(a, bagPurse(from), -cost); err != nil || ware.Service {
		return err
	} else if ware.Follower == nil {
		return buyer.Add(item)
	} else if item.Count > maxHired {
		return odd.Refuse("Take on up to %d at a time. For more, found a Company.", maxHired)
	}
	for range item.Count {
		follower, err := a.Scene.Enlist(*ware.Follower, ware.Follower.FollowerKind(), buyer.Player)
		if err != nil {
			return err
		}
		follower.Career.Master = buyer.ID
		a.ToTable("%s", view.Summary(follower))
	}
	if ware.Per != "" {
		a.ToTable("-# That pays for one %s.", ware.Per)
	}
	return nil
}
