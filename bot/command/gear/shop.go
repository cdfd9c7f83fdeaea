package gear

import (
	"errors"
	"slices"
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/rules/goods"
	"oddbot/rules/odd"
)

var (
	wareOption = action.LineOption("buy", "What to buy; leave it out for the price list").Public().Suggesting(func(a *action.Action, typed string) []chat.Choice {
		return Wares(a).Suggest(typed)
	})
	agreedPriceOption = action.PriceOption("price", "The total price after haggling, if the referee agrees").Public()
)

func shopCommands() []action.Command {
	return []action.Command{
		{Name: "shop", For: action.Anyone, Help: "See the price list, or buy gear, beasts and hirelings", Options: []action.AnyOption{wareOption, action.CountOption, action.WhoOption, agreedPriceOption}, Run: shop},
	}
}

// Wares is the price list, with what each thing costs where the party is.
func Wares(a *action.Action) action.Picker[odd.Ware] {
	p := action.Picker[odd.Ware]{
		Name:    func(w odd.Ware) string { return w.Name },
		Note:    func(w odd.Ware) string { return view.Price(w).Plain() },
		Unknown: "The price list has no “%s”. Lanterns, rations and camping gear are free. /shop shows the rest, /company buy has ships and cannon, and /item add takes anything.",
	}
	for _, aisle := range aisles(a) {
		p.Things = append(p.Things, aisle.Wares...)
	}
	return p
}

func aisles(a *action.Action) []content.Aisle {
	shop := slices.Clone(content.TheBook().Shop)
	for i := range shop {
		shop[i].Wares = a.Game.LocalPrices(shop[i].Wares)
	}
	return shop
}

// showPrices is the price list, with as many aisles to a menu as fit.
func showPrices(a *action.Action) {
	shop := aisles(a)
	all := Wares(a)
	list := chat.Message{Card: view.PriceList(shop)}
	var buyer odd.ID
	if c, err := a.Member(); err == nil {
		buyer = c.ID
		list.Text = chat.Textf("%s has **%s**.", c.Name, c.Coin)
	}
	for len(shop) > 0 {
		var names []string
		var shelf []odd.Ware
		for ; len(shop) > 0 && (shelf == nil || len(shelf)+len(shop[0].Wares) <= chat.MaxChoices); shop = shop[1:] {
			names = append(names, strings.ToLower(shop[0].Name))
			shelf = append(shelf, shop[0].Wares...)
		}
		hint := "Buy " + strings.Join(names, ", ") + "…"
		list.Menus = append(list.Menus, call.Menu(hint, chat.Lasting, call.Buy{Who: action.WhoOption.Of(a), Buy: call.Picked}, all.Choices(shelf)))
	}
	list.Offer(call.Button("More", chat.Lasting, call.More{Who: buyer}))
	a.ShowPanel(buyer, list)
}

func shop(a *action.Action) error {
	if !wareOption.Given(a) {
		showPrices(a)
		return nil
	}
	if err := a.Must(action.Players); err != nil {
		return err
	}
	ware, count, err := Wares(a).Counted(a, wareOption)
	if err != nil {
		return err
	}
	buyer, err := action.Alive(a.Member())
	if err != nil {
		return err
	}
	purchase := goods.Purchase{Buyer: buyer, Ware: ware, Count: count, Price: agreedPriceOption.OrNil(a), FromStash: action.ConfirmedOption.Of(a)}
	if purchase.Price != nil {
		if err := a.AskTable(chat.Textf("pay %s for %d × %s", *purchase.Price, count, ware.Name), a.Call); err != nil {
			return err
		}
	}
	err = a.Game.Buy(a.Scene, purchase)
	if short, ok := errors.AsType[goods.StashCouldPay](err); ok {
		return a.Confirmation("Pay from the stash", chat.Escape(short.Error()))
	}
	return err
}
