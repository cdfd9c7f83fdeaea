package command

import (
	"slices"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
)

func stashCommands() []Command {
	return []Command{{Name: "item stash", Help: "See what the party holds in common", Run: showStash}}
}

func showStash(a *Action) error {
	stash := a.game.View().Stash
	lines := append([]chat.Text{chat.Textf("**Coin** %s", stash.Coin)}, view.Each(stash.Items, view.Item)...)
	page := a.pages(view.Cards(chat.Card{Title: "The stash"}, lines), call("item stash"))
	page.Menus = []chat.Menu{takeMenu(stash.Items), sellMenu(stash.Items)}
	a.send(page)
	return nil
}

func stashMenu(hint, command string, stashed []odd.Item) chat.Menu {
	return menu(hint, chat.Lasting, call(command, holderOption.is(ref(stashID))), heldItemOption, items(stashed, "").choices(stashed))
}

func takeMenu(stashed []odd.Item) chat.Menu { return stashMenu("Take one…", "item give", stashed) }

func sellMenu(stashed []odd.Item) chat.Menu {
	return stashMenu("Sell, and share the money…", "item sell", items(stashed, "").where(func(i odd.Item) bool { return i.Worth > 0 }).things)
}

// offerFinds lets the players help themselves to what has gone into the stash since it held those items.
func (a *Action) offerFinds(before []odd.Item) {
	finds := items(a.game.Stash.Items, "").where(func(i odd.Item) bool {
		return !slices.ContainsFunc(before, func(old odd.Item) bool { return old.ID == i.ID && old.Number() == i.Number() })
	})
	a.public.Menus = append(a.public.Menus, takeMenu(finds.things))
}
