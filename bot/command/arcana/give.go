package arcana

import (
	"cmp"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/command/gear"
	"oddbot/bot/command/lookup"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/check"
	"oddbot/rules/goods"
	"oddbot/rules/odd"
)

var (
	anyArcanumOption   = action.LineOption("name", "One from the book, or a new name to invent one").Suggesting(lookup.SuggestArcana)
	looksOption        = action.NameOption("looks", "Give it unidentified, with these looks, such as: white glove")
	unidentifiedOption = action.FlagOption("unidentified", "Give it unidentified, with looks that the bot makes up")
	powerOption        = action.ProseOption("power", "For one that you invent: what it does", check.MaxText)
	powerHarmOption    = action.LineOption("damage", "For one that you invent: its damage, such as d8 or d6 WIL")
	powerSaveOption    = action.ChoiceOption("save", "For one that you invent: the Save that avoids it", odd.Abilities...)
	powerAreaOption    = action.FlagOption("area", "For one that you invent: it can hit several targets at once")
	tierOption         = action.ChoiceOption("tier", "How powerful it is; starting if left out", odd.Starting, odd.Greater, odd.Legendary)
)

func giveCommands() []action.Command {
	return []action.Command{
		{Name: "arcana info", For: action.Anyone, Help: "See what an Arcanum does", Options: []action.AnyOption{anyArcanumOption.Required().About("Its name")},
			Run: func(a *action.Action) error { return lookup.Arcanum(a, anyArcanumOption) }},
		{Name: "arcana give", Help: "Hand out an Arcanum, or invent one", For: action.Referees, Run: give, Options: []action.AnyOption{
			anyArcanumOption.Required(), gear.HolderOption.Required(), looksOption, unidentifiedOption, powerOption, powerHarmOption, powerSaveOption, powerAreaOption}},
		{Name: "arcana roll", Help: "Roll a random Arcanum", For: action.Referees, Options: []action.AnyOption{tierOption}, Run: roll},
	}
}

func give(a *action.Action) error {
	item, err := arcanumToGive(a)
	if err != nil {
		return err
	}
	to, err := gear.Holders(a).One(a, gear.HolderOption)
	if err != nil {
		return err
	}
	if looksOption.Given(a) || unidentifiedOption.Of(a) {
		return a.Game.GiveUnidentified(a.Scene, to, item, looksOption.Of(a))
	}
	return a.Game.AddItem(a.Scene, to, item)
}

// arcanumToGive is one from the library, or else the referee's invention.
func arcanumToGive(a *action.Action) (odd.Item, error) {
	if a.AnyGiven(powerOption, powerHarmOption, powerSaveOption) {
		return invent(a)
	}
	name := anyArcanumOption.Of(a)
	shelf := action.FromShelf(a.Library().Arcana, "")
	if len(shelf.Match(name)) == 0 {
		if err := a.Confirm("Invent it", chat.Textf("No Arcanum is called “%s”. Invent it as it is, or send it again with its `power`.", name)); err != nil {
			return odd.Item{}, err
		}
		return invent(a)
	}
	entry, err := shelf.One(a, anyArcanumOption)
	if err != nil {
		return odd.Item{}, err
	}
	return entry.Thing, nil
}

func invent(a *action.Action) (item odd.Item, err error) {
	if powerHarmOption.Given(a) {
		item.Effect, err = action.ParseHarm(powerHarmOption.Of(a))
	}
	item.Name = anyArcanumOption.Of(a)
	item.Tier = odd.Special
	item.Text = powerOption.Of(a)
	item.Save = powerSaveOption.Of(a)
	if powerAreaOption.Of(a) {
		item.Reach = odd.Area
	}
	return item, cmp.Or(err, item.Validate())
}

func roll(a *action.Action) error {
	item, rolled := rules.RollArcanum(a.Scene, a.Library().Tier(cmp.Or(tierOption.Of(a), odd.Starting)))
	holders := gear.Holders(a).Where(goods.Holder.Ours)
	choices := holders.Choices(holders.Things)
	a.Secret = chat.Message{Text: chat.Textf("%s: **%s**", view.Roll(rolled), item.Name), Card: view.ItemCard(odd.Know(item)), Menus: []chat.Menu{
		call.Menu("Give it unidentified to…", chat.Either, call.GiveArcanum{Name: item.Name, Who: call.Picked, Unidentified: true}, choices),
		call.Menu("Give it openly to…", chat.Either, call.GiveArcanum{Name: item.Name, Who: call.Picked}, choices),
	}}
	return nil
}
