package command

import (
	"cmp"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/rules/odd"
)

var (
	sumOption   = coinOption("amount", "Such as 3g 20s, or -50p to spend")
	payerOption = lineOption("who", "A character, the stash or a Company; your own character if left out").suggesting(suggestPurses)
	payeeOption = lineOption("to", "Pay it to a character, the stash, a Company, or everyone to share").suggesting(suggestList(suggestPurses, everyone))
	wareOption  = lineOption("buy", "What to buy; leave it out for the price list").suggesting(func(_ *Action, typed string) []chat.Choice {
		return wares().suggest(typed)
	})
)

func moneyCommands() []Command {
	return []Command{
		{Name: "money", Help: "Gain, spend, pay or share coin", Options: []AnyOption{sumOption.required(), payerOption, payeeOption}, Run: money},
		{Name: "shop", Help: "See the price list, or buy gear, beasts and hirelings", Options: []AnyOption{wareOption, countOption, whoOption}, Run: shop},
	}
}

// purse is anywhere that coin is kept.
type purse struct {
	name   string
	id     odd.ID
	coin   *odd.Coin
	secret bool
	// mine refuses a user who may not take from it.
	mine func(*Action) error
}

func bagPurse(h holder) purse {
	p := purse{name: h.name, id: stashID, coin: &h.bag.Coin, mine: func(*Action) error { return nil }}
	if c := h.creature; c != nil {
		if p.id, p.secret = c.ID, c.IsFoe(); !c.Dead() {
			p.mine = func(a *Action) error { return a.mustControl(c) }
		}
	}
	return p
}

func (a *Action) purses() picker[purse] {
	p := picker[purse]{
		name: func(p purse) string { return p.name }, id: func(p purse) odd.ID { return p.id },
		unknown: "No character or Company is called “%s”. Name one, or the stash.",
	}
	for _, h := range a.holders().things {
		p.things = append(p.things, bagPurse(h))
	}
	for _, c := range a.game.Companies.Companies {
		if !c.Enemy || a.referee() {
			p.things = append(p.things, purse{c.Name, c.ID, &c.Treasury, c.Enemy, func(a *Action) error { return a.mustManage(c) }})
		}
	}
	return p
}

func suggestPurses(a *Action, typed string) []chat.Choice { return a.purses().suggest(typed) }

// pay adds a sum to a purse, or takes a negative one, and says what is in it now.
func (a *Action) pay(p purse, sum odd.Coin) error {
	if err := p.coin.Add(sum); err != nil {
		return odd.In(p.name, err)
	}
	verb, say := "gains", a.say
	if sum < 0 {
		verb, sum = "pays", -sum
	}
	if p.secret {
		say = a.confide
	}
	say("%s %s %s, and has **%s**.", p.name, verb, sum, *p.coin)
	return nil
}

// share splits a sum among the characters who are present, to the penny.
func (a *Action) share(sum odd.Coin) error {
	sharers := a.game.Characters()
	if len(sharers) == 0 {
		return odd.Refusal("There is nobody to share it among.")
	}
	for i, part := range sum.Split(len(sharers)) {
		if err := a.pay(bagPurse(holding(sharers[i])), part); err != nil {
			return err
		}
	}
	return nil
}

func (a *Action) payer() (purse, error) {
	if !payerOption.given(a) {
		h, err := a.holder(payerOption)
		if err != nil {
			return purse{}, err
		}
		return bagPurse(h), nil
	}
	p, err := a.purses().one(a, payerOption)
	if err != nil {
		return p, err
	}
	return p, p.mine(a)
}

func money(a *Action) error {
	sum := sumOption.of(a)
	if sum == 0 || sum < 0 && payeeOption.given(a) {
		return odd.Refusal("Give a sum above nothing. To spend, write a minus and leave out the option to.")
	}
	// A referee with no purse of their own gives out of nowhere.
	bounty := !payerOption.given(a) && odd.Fold(payeeOption.of(a)) == everyone && a.table.Seated(a.user) && a.game.Character(a.user) == nil
	if bounty || odd.Fold(payerOption.of(a)) == everyone && !payeeOption.given(a) && sum > 0 {
		return cmp.Or(a.mustReferee(), a.share(sum))
	}
	from, err := a.payer()
	if err != nil {
		return err
	} else if !payeeOption.given(a) {
		return a.pay(from, sum)
	} else if err := a.pay(from, -sum); err != nil {
		return err
	}
	if odd.Fold(payeeOption.of(a)) == everyone {
		return a.share(sum)
	}
	to, err := a.purses().one(a, payeeOption)
	if err != nil {
		return err
	}
	return a.pay(to, sum)
}

func wares() picker[content.Ware] {
	p := picker[content.Ware]{
		name: func(w content.Ware) string { return w.Name }, note: func(w content.Ware) string { return view.Price(w).Plain() },
		unknown: "The price list has no “%s”. /shop shows it all, /company buy has ships and cannon, and /item add takes anything.",
	}
	for _, aisle := range content.TheBook().Shop {
		p.things = append(p.things, aisle.Wares...)
	}
	return p
}

// maxHired keeps one purchase from filling the party.
const maxHired = 10

func shop(a *Action) error {
	if !wareOption.given(a) {
		a.private.Card = view.PriceList(content.TheBook().Shop)
		return nil
	}
	ware, err := wares().one(a, wareOption)
	if err != nil {
		return err
	}
	buyer, err := alive(a.member())
	if err != nil {
		return err
	}
	item := ware.Item
	item.Count = cmp.Or(countOption.of(a), 1)
	verb, cost, from := "buys", ware.Price*odd.Coin(item.Count), holding(buyer)
	if ware.Follower != nil && ware.Per != "" {
		verb = "hires"
	}
	if confirmedOption.of(a) {
		from = a.stash()
	} else if buyer.Coin < cost && a.game.Stash.Coin >= cost {
		return confirmation(a.Call, "Pay from the stash", chat.Textf("That costs %s. %s has %s, and the stash %s.", cost, buyer.Name, buyer.Coin, a.game.Stash.Coin))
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
