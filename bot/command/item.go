package command

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

var (
	holderOption    = lineOption("who", "A character, or the stash").suggesting(suggestHolders)
	recipientOption = lineOption("to", "A character, or the stash").suggesting(suggestHolders)
	newItemOption   = lineOption("name", "Such as rope, 3 bombs or cutlass (d8)").suggesting(func(a *Action, typed string) []chat.Choice {
		return shelved(a.knownLibrary().Items, "").suggest(typed)
	})
	heldItemOption = lineOption("name", "Which item").suggesting(suggestCarried(func(i odd.Item) bool { return !i.Natural }))
	worthOption    = priceOption("worth", "What one is worth: 30s")
	itemDiceOption = diceOption("damage", "Its dice, if it is a weapon")
	priceGotOption = priceOption("price", "What the buyer pays for the lot, if not its worth")
	splitOption    = flagOption("split", "Share the money among the characters; by default only what comes from the stash is")
)

func itemCommands() []Command {
	held, one := heldItemOption.required(), countOption.about("How many; one if left out")
	return []Command{
		{Name: "item add", Help: "Add gear or loot", Run: addItem,
			Options: []AnyOption{newItemOption.required(), holderOption, countOption, worthOption, itemDiceOption, armourOption}},
		{Name: "item drop", Help: "Drop or lose something", Options: []AnyOption{held, holderOption, one}, Run: dropItem},
		{Name: "item give", Help: "Hand something over, or take it from the stash or a body", Run: giveItem,
			Options: []AnyOption{held, recipientOption.about("A character or the stash; yourself if left out"), holderOption.about("Who has it now"), one}},
		{Name: "item use", Help: "Use a bomb, a poison or anything else", Options: []AnyOption{held, targetsOption, whoOption, rolledOption, saveRolledOption}, Run: useItem},
		{Name: "item sell", Help: "Sell something, and share the money if you like", Options: []AnyOption{held, holderOption, countOption.about("How many; all of them if left out"), priceGotOption, splitOption}, Run: sellItem},
	}
}

var (
	leadingCount = regexp.MustCompile(`^(\d{1,6}) ?[x×]? (\pL.*)`)
	trailingDice = regexp.MustCompile(`^(.+?) ?\(([^()]+)\)$`)
)

// cutCount reads "3 bombs", unless the option count says how many.
func cutCount(a *Action, o Option[string]) (count int, name string) {
	if m := leadingCount.FindStringSubmatch(o.of(a)); m != nil && !countOption.given(a) {
		count, _ = strconv.Atoi(m[1])
		return max(count, 1), m[2]
	}
	return max(countOption.of(a), 1), o.of(a)
}

// newItem reads "3 bombs" or "cutlass (d8)". What the library knows by that name comes with its rules.
func (a *Action) newItem() (odd.Item, error) {
	var item odd.Item
	item.Count, item.Name = cutCount(a, newItemOption)
	if m := trailingDice.FindStringSubmatch(item.Name); m != nil {
		if f, err := dice.Parse(m[2]); err == nil && f.Largest() > 0 {
			item.Name, item.Damage = m[1], f
		}
	}
	for _, name := range []string{item.Name, strings.TrimSuffix(item.Name, "s")} {
		if known, found := a.knownLibrary().Items.Find(name); found {
			known.Count, known.Damage = item.Count, cmp.Or(item.Damage, known.Damage)
			item = known
			break
		}
	}
	if known, found := a.knownLibrary().Arcana.Find(item.Name); found && (known.Tier != odd.Special || a.referee()) {
		return item, odd.Refuse("%s is an Arcanum. The referee hands those out with /arcana give.", known.Name)
	}
	worthOption.set(a, &item.Worth)
	itemDiceOption.set(a, &item.Damage)
	armourOption.set(a, &item.Armour)
	return item, item.Validate()
}

func addItem(a *Action) error {
	to, err := a.ownHolder()
	if err != nil {
		return err
	}
	item, err := a.newItem()
	if err != nil {
		return err
	}
	a.sayOf(to.creature, "**%s** gets %s.", to.name, view.Item(item))
	return to.bag.Add(item)
}

func dropItem(a *Action) error {
	from, item, err := a.held()
	if err != nil {
		return err
	}
	item, err = from.bag.Take(item.ID, cmp.Or(countOption.of(a), 1))
	a.sayOf(from.creature, "**%s** no longer has %s.", from.name, item.Counted())
	return err
}

func move(from, to *odd.Bag, id odd.ID, count int) (odd.Item, error) {
	item, err := from.Take(id, count)
	if err != nil {
		return item, err
	}
	return item, to.Add(item)
}

func (a *Action) recipient(from holder) (holder, error) {
	to, err := a.holder(recipientOption)
	if err != nil || to.bag != from.bag {
		return to, err
	} else if to.creature == nil && !recipientOption.given(a) { // a referee with no character takes it for someone else
		party := a.holders().where(func(h holder) bool { return h.creature != nil && h.ours() })
		return party.orOnly(a, recipientOption, "There is nobody to give it to. Players join with /newchar.")
	}
	return to, odd.Refuse("%s already has that. Add to: and a name, to hand it over.", to.name)
}

func giveItem(a *Action) error {
	from, item, err := a.held()
	if err != nil {
		return err
	}
	to, err := a.recipient(from)
	if err != nil {
		return err
	}
	if from.isFoe() {
		*from.bag.Item(item.ID) = a.asFound(item)
	}
	item, err = move(from.bag, to.bag, item.ID, cmp.Or(countOption.of(a), 1))
	if err != nil {
		return err
	}
	unseen := slices.ContainsFunc([]holder{from, to}, func(h holder) bool { return h.creature != nil && h.creature.Hidden })
	if line := chat.Textf("%s → **%s**: %s", a.source(from), to.name, view.Item(item)); unseen || !from.ours() && !to.ours() {
		a.confide("%s", line)
	} else if a.say("%s", line); item.Truth != nil && to.creature != nil && to.ours() {
		taken := to.bag.Items[len(to.bag.Items)-1]
		a.offer(button("Identify", chat.Lasting, call("arcana identify", whoOption.is(ref(to.creature.ID)), puzzleOption.is(ref(taken.ID)))))
	}
	return nil
}

func sellItem(a *Action) error {
	from, item, err := a.held()
	count := cmp.Or(countOption.of(a), item.Number())
	switch {
	case err != nil:
		return err
	case item.Worth == 0 && !priceGotOption.given(a):
		return odd.Refuse("Nobody has put a worth on “%s”. Say what it fetches with the option price.", item.Name)
	case item.Worth > odd.MaxCoin/odd.Coin(count):
		return odd.Refusal("No buyer is that rich. Sell fewer.")
	}
	price := item.Worth * odd.Coin(count)
	priceGotOption.set(a, &price)
	if item, err = from.bag.Take(item.ID, count); err != nil {
		return err
	}
	seller := a.source(from)
	if from.creature == nil {
		seller = "The party"
	}
	a.sayOf(from.creature, "**%s** sells %s for **%s**.", seller, item.Counted(), price)
	split := (from.creature == nil || from.creature.Dead()) && len(a.game.Characters()) > 0
	if splitOption.set(a, &split); split {
		return a.share(price)
	}
	return a.pay(bagPurse(from), price)
}
