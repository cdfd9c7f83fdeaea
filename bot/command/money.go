package command

import (
	"cmp"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

var (
	sumOption   = coinOption("amount", "Such as 3g 20s, or -50p to spend")
	payerOption = lineOption("who", "A character, the stash or a Company; your own character if left out").suggesting(suggestPurses)
	payeeOption = lineOption("to", "Pay it to a character, the stash, a Company, or everyone to share").suggesting(suggestList(suggestPurses, everyone))
)

func moneyCommands() []Command {
	return []Command{
		{Name: "money", Help: "Gain, spend, pay or share coin", Options: []AnyOption{sumOption.required(), payerOption, payeeOption}, Run: money},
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
	bounty := !payerOption.given(a) && meansEveryone(payeeOption.of(a)) && a.table.Seated(a.user) && a.game.Character(a.user) == nil
	if bounty || meansEveryone(payerOption.of(a)) && !payeeOption.given(a) && sum > 0 {
		return cmp.Or(a.mustReferee(), a.share(sum))
	}
	from, err := a.payer()
	if err != nil {
		return err
	} else if !payeeOption.given(a) {
		return a.pay(from, sum)
	} else if from.id == stashID && *from.coin < sum && a.referee() && !payerOption.given(a) {
		return question{chat.Message{Text: chat.Textf("The stash has only %s.", *from.coin), Buttons: []chat.Button{
			button("Grant it from nowhere", chat.Once, call("money", sumOption.kept(a), payerOption.is(payeeOption.of(a)))),
		}}}
	} else if err := a.pay(from, -sum); err != nil {
		return err
	}
	if meansEveryone(payeeOption.of(a)) {
		return a.share(sum)
	}
	to, err := a.purses().one(a, payeeOption)
	if err != nil {
		return err
	}
	return a.pay(to, sum)
}
