package gear

import (
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
)

// UseMenu offers to use some of a creature's things, and says what each does.
func UseMenu(c *odd.Creature, usable []odd.Item) chat.Menu {
	p := Items(usable, "")
	p.Name = odd.Item.Counted
	p.Note = func(i odd.Item) string { return view.ItemUse(odd.Know(i)).Plain() }
	return call.Menu("Use…", chat.Lasting, call.Use{Who: c.ID, Name: call.Picked}, p.Choices(usable))
}

// SellOwnMenu offers to sell those of a creature's things that have a worth.
func SellOwnMenu(c *odd.Creature) chat.Menu {
	p := Items(c.Items, "").Where(func(i odd.Item) bool { return i.Worth > 0 && !i.Natural })
	p.Name = odd.Item.Counted
	p.Note = func(i odd.Item) string { return chat.Textf("for %s", i.Worth*odd.Coin(i.Number())).Plain() }
	return call.Menu("Sell…", chat.Lasting, call.Sell{Who: c.ID, Name: call.Picked}, p.Choices(p.Things))
}
