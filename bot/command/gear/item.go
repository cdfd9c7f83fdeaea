package gear

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"oddbot/bot/action"

	"oddbot/bot/call"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

var (
	HolderOption    = action.LineOption("who", "A character, or the stash").PublicFromPlayers().Suggesting(suggestHolders)
	recipientOption = action.LineOption("to", "A character, or the stash").PublicFromPlayers().Suggesting(suggestHolders)
	newItemOption   = action.LineOption("name", "Such as rope, 3 bombs or cutlass (d8)").PublicFromPlayers().Suggesting(func(a *action.Action, typed string) []chat.Choice {
		return action.FromShelf(a.KnownLibrary().Items, "").Suggest(typed)
	})
	HeldItemOption = action.LineOption("name", "Which item").PublicFromPlayers().Suggesting(SuggestCarried(func(i odd.Item) bool { return !i.Natural }))
	worthOption    = action.PriceOption("worth", "What one is worth: 30s").PublicFromPlayers()
	itemDiceOption = action.DiceOption("damage", "Its dice, if it is a weapon").PublicFromPlayers()
	priceGotOption = action.PriceOption("price", "What the buyer pays for the lot, if not its worth").PublicFromPlayers()
	splitOption    = action.FlagOption("split", "Share the money among the characters; by default only what comes from the stash is").Public()
)

func itemCommands() []action.Command {
	held, one := HeldItemOption.Required(), action.CountOption.About("How many; one if left out")
	return []action.Command{
		{Name: "item add", Help: "Add gear or loot", Run: addItem,
			Options: []action.AnyOption{newItemOption.Required(), HolderOption, action.CountOption, worthOption, itemDiceOption, action.ArmourOption}},
		{Name: "item drop", Help: "Drop or lose something", Options: []action.AnyOption{held, HolderOption, one}, Run: dropItem},
		{Name: "item give", Help: "Hand something over, or take it from the stash or a body", Run: giveItem,
			Options: []action.AnyOption{held, recipientOption.About("A character or the stash; yourself if left out"), HolderOption.About("Who has it now"), one}},
		{Name: "item sell", Help: "Sell something, and share the money if you like", Options: []action.AnyOption{held, HolderOption, action.CountOption.About("How many; all of them if left out"), priceGotOption, splitOption}, Run: sellItem},
	}
}

var (
	trailingDice = regexp.MustCompile(`^(.+?) ?\(([^()]+)\)$`)
)

// newItem reads "3 bombs" or "cutlass (d8)". What the library knows by that name comes with its rules.
func newItem(a *action.Action) (odd.Item, error) {
	var item odd.Item
	item.Count, item.Name = action.CutCount(a, newItemOption)
	if m := trailingDice.FindStringSubmatch(item.Name); m != nil {
		if f, err := dice.Parse(m[2]); err == nil && f.Largest() > 0 {
			item.Name, item.Damage = m[1], f
		}
	}
	for _, name := range []string{item.Name, strings.TrimSuffix(item.Name, "s")} {
		if known, found := a.KnownLibrary().Items.Find(name); found {
			known.Count, known.Damage = item.Count, cmp.Or(item.Damage, known.Damage)
			item = known
			break
		}
	}
	if known, found := a.KnownLibrary().Arcana.Find(item.Name); found && (known.Tier != odd.Special || a.IsReferee()) {
		return item, odd.Refuse("%s is an Arcanum. The referee hands those out with /arcana give.", known.Name)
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
	a.TellOf(to.Creature, "**%s** gets %s.", to.Name, view.Item(item))
	return to.Bag.Add(item)
}

func dropItem(a *action.Action) error {
	from, item, err := held(a)
	if err != nil {
		return err
	}
	item, err = from.Bag.Take(item.ID, cmp.Or(action.CountOption.Of(a), 1))
	a.TellOf(from.Creature, "**%s** no longer has %s.", from.Name, item.Counted())
	return err
}

func Move(from, to *odd.Bag, id odd.ID, count int) (odd.Item, error) {
	item, err := from.Take(id, count)
	if err != nil {
		return item, err
	}
	return item, to.Add(item)
}

func recipient(a *action.Action, from Holder) (Holder, error) {
	to, err := holder(a, recipientOption)
	if err != nil || to.Bag != from.Bag {
		return to, err
	} else if to.Creature == nil && !recipientOption.Given(a) { // a referee with no character takes it for someone else
		party := Holders(a).Where(func(h Holder) bool { return h.Creature != nil && h.Ours() })
		return party.OrOnly(a, recipientOption, "There is nobody to give it to. Players join with /newchar.")
	}
	return to, odd.Refuse("%s already has that. Add to: and a name, to hand it over.", to.Name)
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
	if from.isFoe() {
		*from.Bag.Item(item.ID) = asFound(a, item)
	}
	item, err = Move(from.Bag, to.Bag, item.ID, cmp.Or(action.CountOption.Of(a), 1))
	if err != nil {
		return err
	}
	unseen := slices.ContainsFunc([]Holder{from, to}, func(h Holder) bool { return h.Creature != nil && h.Creature.Hidden })
	if line := chat.Textf("%s → **%s**: %s", source(a, from), to.Name, view.Item(item)); unseen || !from.Ours() && !to.Ours() {
		a.ToReferee("%s", line)
	} else if a.ToTable("%s", line); item.Truth != nil && to.Creature != nil && to.Ours() {
		taken := to.Bag.Items[len(to.Bag.Items)-1]
		a.Offer(call.Button("Identify", chat.Lasting, call.Identify{Who: to.Creature.ID, Name: taken.ID}))
	}
	return nil
}

func sellItem(a *action.Action) error {
	from, item, err := held(a)
	count := cmp.Or(action.CountOption.Of(a), item.Number())
	switch {
	case err != nil:
		return err
	case item.Worth == 0 && !priceGotOption.Given(a):
		return odd.Refuse("Nobody has put a worth on “%s”. Say what it fetches with the option price.", item.Name)
	case item.Worth > odd.MaxCoin/odd.Coin(count):
		return odd.Refusal("No buyer is that rich. Sell fewer.")
	}
	price := item.Worth * odd.Coin(count)
	priceGotOption.Set(a, &price)
	if item, err = from.Bag.Take(item.ID, count); err != nil {
		return err
	}
	seller := source(a, from)
	if from.Creature == nil {
		seller = "The party"
	}
	a.TellOf(from.Creature, "**%s** sells %s for **%s**.", seller, item.Counted(), price)
	split := (from.Creature == nil || from.Creature.Dead()) && len(a.Game.Characters()) > 0
	if splitOption.Set(a, &split); split {
		return share(a, price)
	}
	return pay(a, bagPurse(from), price)
}
