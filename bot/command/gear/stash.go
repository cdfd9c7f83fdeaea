package gear

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/goods"
	"oddbot/rules/odd"
)

func stashCommands() []action.Command {
	return []action.Command{{Name: "item stash", For: action.Anyone, Help: "See the stash: the items and money that the party shares", Options: []action.AnyOption{action.PageOption}, Run: showStash}}
}

func showStash(a *action.Action) error {
	stash := a.Game.View().Stash
	lines := append([]chat.Text{chat.Textf("**Coin** %s", stash.Coin)}, view.Each(stash.Items, func(i odd.Item) chat.Text { return view.Item(odd.Know(i)) })...)
	page := a.Pages(view.Cards(chat.Card{Title: "The stash"}, lines))
	page.Menus = []chat.Menu{view.TakeMenu(a.Game.View()), SellMenu(stash.Items)}
	page.Offer(call.Button("Who carries what", chat.Lasting, call.ListItems{}), call.Button("More", chat.Lasting, call.More{}))
	a.ShowPanel("", page.Message)
	return nil
}

// SellMenu offers to sell those of the stash's items that have a worth.
func SellMenu(stashed []odd.Item) chat.Menu {
	treasure := Items(stashed, "").Where(func(i odd.Item) bool { return i.Worth > 0 })
	return call.Menu("Sell, and share the money…", chat.Lasting, call.Sell{Who: goods.StashID, Name: call.Picked}, treasure.Choices(treasure.Things))
}
