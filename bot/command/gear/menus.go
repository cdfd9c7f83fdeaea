package gear

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/goods"
	"oddbot/rules/money"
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
	p.Note = func(i odd.Item) string { return chat.Textf("for %s", i.Worth*money.Coin(i.Number())).Plain() }
	return call.Menu("Sell…", chat.Lasting, call.Sell{Who: c.ID, Name: call.Picked}, p.Choices(p.Things))
}

// GiveMenu offers to hand over one of a creature's things.
func GiveMenu(c *odd.Creature) chat.Menu {
	return call.Menu("Give…", chat.Lasting, call.Offer{Who: c.ID, Name: call.Picked}, carried(c))
}

// DropMenu offers to drop one.
func DropMenu(c *odd.Creature) chat.Menu {
	return call.Menu("Drop…", chat.Lasting, call.Drop{Who: c.ID, Name: call.Picked}, carried(c))
}

func carried(c *odd.Creature) []chat.Choice {
	p := Items(c.Items, "").Where(func(i odd.Item) bool { return !i.Natural })
	p.Name = odd.Item.Counted
	return p.Choices(p.Things)
}

func menuCommands() []action.Command {
	return []action.Command{action.Control(action.Players, offerItem)}
}

func offerItem(a *action.Action, offer call.Offer) error {
	c, err := a.ControlledID(offer.Who)
	if err != nil {
		return err
	}
	item, err := Items(c.Items, "").WithID(offer.Name)
	if err != nil {
		return err
	}
	others := a.Game.Near(c, a.Game.Party()).Where(func(other *odd.Creature) bool { return other != c })
	stash := chat.Choice{Label: "The stash", Value: call.Ref(goods.StashID), Note: "What the party holds in common"}
	give := call.Give{Who: c.ID, Name: item.ID, Recipient: call.Picked}
	a.ToUser("Who gets the **%s**?", item.Name)
	a.Private.Menus = []chat.Menu{call.Menu("Give it to…", chat.Lasting, give, append([]chat.Choice{stash}, a.Creatures().Choices(others)...))}
	return nil
}
