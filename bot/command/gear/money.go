package gear

import (
	"cmp"

	"oddbot/bot/action"

	"oddbot/bot/call"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

var (
	sumOption   = action.CoinOption("amount", "Such as 3g 20s, or -50p to spend").PublicFromPlayers()
	payerOption = action.LineOption("who", "A character, the stash or a Company; your own character if left out").PublicFromPlayers().Suggesting(suggestPurses)
	payeeOption = action.LineOption("to", "Pay it to a character, the stash, a Company, or everyone to share").PublicFromPlayers().Suggesting(action.SuggestList(suggestPurses, action.Everyone))
)

func moneyCommands() []action.Command {
	return []action.Command{
		{Name: "money", Help: "Gain, spend, pay or share coin", Options: []action.AnyOption{sumOption.Required(), payerOption, payeeOption}, Run: money},
	}
}

// purse is anywhere that coin is kept.
type purse struct {
	name   string
	id     odd.ID
	coin   *odd.Coin
	secret bool
	// mine refuses a user who may not take from it.
	mine func(*action.Action) error
}

func bagPurse(h Holder) purse {
	p := purse{name: h.Name, id: stashID, coin: &h.Bag.Coin, mine: func(*action.Action) error { return nil }}
	if c := h.Creature; c != nil {
		if p.id, p.secret = c.ID, c.IsFoe(); !c.Dead() {
			p.mine = func(a *action.Action) error {
				return a.MayTouch(action.Wish("move %s to or from the purse of %s", sumOption.Of(a)), c)
			}
		}
	}
	return p
}

func purses(a *action.Action) action.Picker[purse] {
	p := action.Picker[purse]{
		Name: func(p purse) string { return p.name }, ID: func(p purse) odd.ID { return p.id },
		Unknown: "No character or Company is called “%s”. Name one, or the stash.",
	}
	for _, h := range Holders(a).Things {
		p.Things = append(p.Things, bagPurse(h))
	}
	for _, c := range a.Game.Companies.Companies {
		if !c.Enemy || a.IsReferee() {
			p.Things = append(p.Things, purse{c.Name, c.ID, &c.Treasury, c.Enemy, func(a *action.Action) error { return a.MustManage(c) }})
		}
	}
	return p
}

func suggestPurses(a *action.Action, typed string) []chat.Choice { return purses(a).Suggest(typed) }

// pay adds a sum to a purse, or takes a negative one, and says what is in it now.
func pay(a *action.Action, p purse, sum odd.Coin) error {
	if err := p.coin.Add(sum); err != nil {
		return odd.In(p.name, err)
	}
	verb, say := "gains", a.ToTable
	if sum < 0 {
		verb, sum = "pays", -sum
	}
	if p.secret {
		say = a.ToReferee
	}
	say("%s %s %s, and has **%s**.", p.name, verb, sum, *p.coin)
	return nil
}

// share splits a sum among the characters who are present, to the penny.
func share(a *action.Action, sum odd.Coin) error {
	sharers := a.Game.Characters()
	if len(sharers) == 0 {
		return odd.Refusal("There is nobody to share it among.")
	}
	for i, part := range sum.Split(len(sharers)) {
		if err := pay(a, bagPurse(holding(sharers[i])), part); err != nil {
			return err
		}
	}
	return nil
}

func payer(a *action.Action) (purse, error) {
	if !payerOption.Given(a) {
		h, err := holder(a, payerOption)
		if err != nil {
			return purse{}, err
		}
		return bagPurse(h), nil
	}
	p, err := purses(a).One(a, payerOption)
	if err != nil {
		return p, err
	}
	return p, p.mine(a)
}

func money(a *action.Action) error {
	sum := sumOption.Of(a)
	if sum == 0 || sum < 0 && payeeOption.Given(a) {
		return odd.Refusal("Give a sum above nothing. To spend, write a minus and leave out the option to.")
	}
	// A referee with no purse of their own gives out of nowhere.
	bounty := !payerOption.Given(a) && action.MeansEveryone(payeeOption.Of(a)) && a.Table.Seated(a.User) && a.Game.Character(a.Asker()) == nil
	if bounty || action.MeansEveryone(payerOption.Of(a)) && !payeeOption.Given(a) && sum > 0 {
		return cmp.Or(a.Must(action.Referees), share(a, sum))
	}
	from, err := payer(a)
	if err != nil {
		return err
	} else if !payeeOption.Given(a) {
		return pay(a, from, sum)
	} else if from.id == stashID && *from.coin < sum && a.IsReferee() && !payerOption.Given(a) {
		return action.Question{Text: chat.Textf("The stash has only %s.", *from.coin), Buttons: []chat.Button{
			call.Button("Grant it from nowhere", chat.Once, call.Grant{Amount: sum, Who: payeeOption.Of(a)}),
		}}
	} else if err := pay(a, from, -sum); err != nil {
		return err
	}
	if action.MeansEveryone(payeeOption.Of(a)) {
		return share(a, sum)
	}
	to, err := purses(a).One(a, payeeOption)
	if err != nil {
		return err
	}
	return pay(a, to, sum)
}
