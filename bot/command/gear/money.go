package gear

import (
	"cmp"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules/check"
	"oddbot/rules/goods"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// debt is the payee that stands for whomever a character's Debt is owed to.
const debt = "debt"

var (
	sumOption   = action.CoinOption("amount", "Such as 3g 20s, or -50p to spend").PublicFromPlayers()
	payerOption = action.LineOption("who", "A character, the stash or a Company; your own character if left out").PublicFromPlayers().Suggesting(suggestPurses)
	payeeOption = action.LineOption("to", "Who is paid: a character, the stash, a Company, your debt, or everyone in equal shares").PublicFromPlayers().
			Suggesting(action.SuggestList(suggestPurses, action.Everyone))
)

func moneyCommands() []action.Command {
	return []action.Command{
		{Name: "money", Help: "Gain, spend, pay or share coin", Options: []action.AnyOption{sumOption.Required(), payerOption, payeeOption}, Run: handleMoney},
	}
}

func purses(a *action.Action) action.Picker[goods.Purse] {
	p := action.Picker[goods.Purse]{
		Name:    func(p goods.Purse) string { return p.Name },
		ID:      func(p goods.Purse) odd.ID { return p.ID },
		Unknown: "No character or Company is called “%s”. Name one, or the stash.",
	}
	for _, h := range Holders(a).Things {
		p.Things = append(p.Things, h.Purse())
	}
	for _, c := range a.Game.Companies.Companies {
		if !c.Enemy || a.IsReferee() {
			p.Things = append(p.Things, goods.Treasury(c))
		}
	}
	return p
}

func suggestPurses(a *action.Action, typed string) []chat.Choice { return purses(a).Suggest(typed) }

// payer is the purse that is named, if the user may take from it, or else their own.
func payer(a *action.Action) (goods.Purse, error) {
	if !payerOption.Given(a) {
		h, err := holder(a, payerOption)
		if err != nil {
			return goods.Purse{}, err
		}
		return h.Purse(), nil
	}
	p, err := purses(a).One(a, payerOption)
	switch {
	case err != nil:
		return p, err
	case p.Company != nil:
		return p, a.MustManage(p.Company)
	case p.Creature != nil:
		return p, a.MayTouch(action.Wish("move %s to or from the purse of %s", sumOption.Of(a)), p.Creature)
	}
	return p, nil
}

// isBounty reports whether the money is for everyone, and out of nowhere, as it is from a referee who has no purse.
func isBounty(a *action.Action) bool {
	if payerOption.Given(a) {
		return action.MeansEveryone(payerOption.Of(a)) && !payeeOption.Given(a) && sumOption.Of(a) > 0
	}
	return action.MeansEveryone(payeeOption.Of(a)) && a.Table.Seated(a.User) && a.Game.Character(a.Asker()) == nil
}

func handleMoney(a *action.Action) error {
	sum := sumOption.Of(a)
	if sum == 0 || sum < 0 && payeeOption.Given(a) {
		return check.Refusal("Give an amount above 0. To spend money, put a minus sign before it and leave out the option “to”.")
	}
	if isBounty(a) {
		return cmp.Or(a.Must(action.Referees), a.Game.Share(a.Scene, sum))
	}
	from, err := payer(a)
	payee := payeeOption.Of(a)
	switch {
	case err != nil:
		return err
	case !payeeOption.Given(a):
		return a.Game.Earn(a.Scene, from, sum)
	case words.Fold(payee) == debt && from.Creature != nil:
		return a.Game.Repay(a.Scene, from.Creature, sum)
	case from.ID == goods.StashID && from.Has() < sum && a.IsReferee() && !payerOption.Given(a):
		return action.Question{Text: chat.Textf("The stash has only %s.", from.Has()), Buttons: []chat.Button{
			call.Button("Add the money anyway", chat.Once, call.Grant{Amount: sum, Who: payee}),
		}}
	case action.MeansEveryone(payee):
		return a.Game.ShareOut(a.Scene, from, sum)
	}
	to, err := purses(a).One(a, payeeOption)
	if err != nil {
		return err
	}
	return a.Game.Pay(a.Scene, from, to, sum)
}
