package gear

import (
	"cmp"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/rules/check"
	"oddbot/rules/goods"
	"oddbot/rules/odd"
)

var (
	// HolderOption names a bag.
	HolderOption    = action.LineOption("who", "A character, or the stash").PublicFromPlayers().Suggesting(suggestHolders)
	recipientOption = action.LineOption("to", "A character, or the stash").PublicFromPlayers().Suggesting(suggestHolders)
	newItemOption   = action.LineOption("name", "Such as rope, 3 bombs or cutlass (d8)").PublicFromPlayers().Suggesting(func(a *action.Action, typed string) []chat.Choice {
		return action.FromShelf(a.KnownLibrary().Items, "").Suggest(typed)
	})
	// HeldItemOption names something in it.
	HeldItemOption  = action.LineOption("name", "Which item").PublicFromPlayers().Suggesting(SuggestCarried(func(i odd.Item) bool { return !i.Natural }))
	worthOption     = action.PriceOption("worth", "What each is worth, such as 30s").PublicFromPlayers()
	itemDiceOption  = action.DiceOption("damage", "Its damage dice, if it is a weapon").PublicFromPlayers()
	priceGotOption  = action.PriceOption("price", "What the buyer pays in all; its listed worth if left out").PublicFromPlayers()
	destroyedOption = action.FlagOption("destroyed", "It was destroyed. Some Arcana harm their owner when that happens").Public()
	splitOption     = action.FlagOption("split", "Share the money among the characters; if left out, only sales from the stash are shared").Public()
)

func itemCommands() []action.Command {
	held := HeldItemOption.Required()
	one := action.CountOption.About("How many; one if left out")
	return []action.Command{
		{Name: "item add", Help: "Add gear or loot", Run: addItem,
			Options: []action.AnyOption{newItemOption.Required(), HolderOption, action.CountOption, worthOption, itemDiceOption, action.ArmourOption}},
		{Name: "item drop", Help: "Drop or lose something", Options: []action.AnyOption{held, HolderOption, one, destroyedOption}, Run: dropItem},
		{Name: "item give", Help: "Hand something over, or take it from the stash or a body", Run: giveItem,
			Options: []action.AnyOption{held, recipientOption.About("Who gets it: a character or the stash; you if left out"), HolderOption.About("Who has it now"), one}},
		{Name: "item sell", Help: "Sell something, and share the money if you like", Options: []action.AnyOption{held, HolderOption, action.CountOption.About("How many; all of them if left out"), priceGotOption, splitOption}, Run: sellItem},
	}
}

// newItem reads "3 bombs" or "cutlass (d8)". What the library knows by that name comes with its rules.
func newItem(a *action.Action) (odd.Item, error) {
	count, name := action.CutCount(a, newItemOption)
	item := a.KnownLibrary().ReadItem(name)
	item.Count = count
	if known, found := a.KnownLibrary().Arcana.Find(item.Name); found && (known.Tier != odd.Special || a.IsReferee()) {
		return item, check.Refuse("%s is an Arcanum. The referee hands those out with /arcana give.", known.Name)
	}
	worthOption.Set(a, &item.Worth)
	itemDiceOption.Set(a, &item.Damage)
	action.ArmourOption.Set(a, &item.Armour)
	return item, item.Validate()
}

func addItem(a *action.Action) error {
	to, err := ownHolder(a, newItemOption.Of(a))
	if err != nil {
		return err
	}
	item, err := newItem(a)
	if err != nil {
		return err
	}
	return a.Game.AddItem(a.Scene, to, item)
}

func dropItem(a *action.Action) error {
	from, item, err := held(a)
	if err != nil {
		return err
	}
	count := cmp.Or(action.CountOption.Of(a), 1)
	if destroyedOption.Of(a) {
		return a.Game.Destroy(a.Scene, from, item.ID, count)
	}
	if a.OnPanel() { // a slip of the thumb is easier than a slip in typing
		if err := a.Confirm("Drop it", chat.Textf("Drop the **%s**? It will be gone for good.", item.Name)); err != nil {
			return err
		}
	}
	return a.Game.Drop(a.Scene, from, item.ID, count)
}

func recipient(a *action.Action, from goods.Holder) (goods.Holder, error) {
	to, err := holder(a, recipientOption)
	if err != nil || to.Bag != from.Bag {
		return to, err
	}
	if to.Creature == nil && !recipientOption.Given(a) { // a referee with no character takes it for someone else
		party := Holders(a).Where(func(h goods.Holder) bool { return h.Creature != nil && h.Ours() })
		return party.OrOnly(a, recipientOption, "There is nobody to give it to. Players join with /newchar.")
	}
	return to, check.Refuse("%s already has that. To hand it over, name someone with the option “to”.", to.Name())
}

func giveItem(a *action.Action) error {
	from, item, err := held(a)
	if err != nil {
		return err
	}
	to, err := recipient(a, from)
	if err != nil {
		return err
	}
	gift := goods.Gift{From: from, To: to, Item: item.ID, Count: cmp.Or(action.CountOption.Of(a), 1), By: actor(a)}
	return a.Game.Give(a.Scene, gift, a.Library())
}

func sellItem(a *action.Action) error {
	from, item, err := held(a)
	if err != nil {
		return err
	}
	return a.Game.Sell(a.Scene, goods.Sale{
		From: from, Item: item.ID, Count: action.CountOption.Of(a), Price: priceGotOption.OrNil(a), Split: splitOption.OrNil(a),
	})
}
