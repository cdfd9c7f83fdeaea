package arcana

import (
	"cmp"
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/command/gear"
	"oddbot/rules/arcana"
	"oddbot/rules/check"
	"oddbot/rules/odd"
)

var (
	powerNameOption = action.LineOption("name", "An Arcanum that the character carries").PublicFromPlayers().Suggesting(suggestPowers)
	puzzleOption    = action.LineOption("name", "An unidentified Arcanum").PublicFromPlayers().Suggesting(gear.SuggestCarried(isUnidentified))
	howOption       = action.LineOption("how", "What you are trying to make it do").PublicFromPlayers()
)

func useCommands() []action.Command {
	return []action.Command{
		{Name: "arcana use", InScene: true, Help: "Use an Arcanum", Run: useItem, Options: []action.AnyOption{
			powerNameOption.Required(), targetsOption, action.WhoOption, action.RolledOption, action.SaveRolledOption, action.ModeOption}},
		{Name: "arcana bend", InScene: true, Help: "Bend an Arcanum to another purpose, with a WIL Save", Run: bend, Options: []action.AnyOption{
			powerNameOption.Required(), howOption, targetsOption, action.WhoOption, action.D20RolledOption}},
		{Name: "arcana identify", Help: "Learn an Arcanum's power with a WIL Save. If you fail, it goes off", Run: identify, Options: []action.AnyOption{
			puzzleOption, action.WhoOption, action.D20RolledOption}},
		{Name: "item use", InScene: true, Help: "Use a bomb, a poison or any other item", Run: useItem, Options: []action.AnyOption{
			gear.HeldItemOption.Required(), targetsOption, action.WhoOption, action.RolledOption, action.SaveRolledOption}},
		action.Control(action.Players, askToBend),
		action.SceneControl(action.Referees, misfire),
	}
}

func isUnidentified(i odd.Item) bool { return i.Truth != nil }

func suggestPowers(a *action.Action, typed string) []chat.Choice {
	carried := gear.SuggestCarried(func(i odd.Item) bool { return i.IsArcanum() || i.IsKnack() })(a, typed)
	c, err := a.Who()
	if err != nil {
		return carried
	}
	return append(carried, gear.Items(arcana.Knacks(c), "").Suggest(typed)...)
}

func usable(c *odd.Creature) action.Picker[odd.Item] {
	return gear.Items(arcana.Usable(c), "Nothing called “%s” is on that sheet. /sheet shows what is.")
}

// wielded is who acts, and the item of theirs that is named.
func wielded(a *action.Action) (arcana.Use, error) {
	c, err := a.Who()
	if err != nil {
		return arcana.Use{}, err
	}
	item, err := usable(c).One(a, powerNameOption)
	return arcana.Use{By: c, Item: item}, err
}

func useItem(a *action.Action) error {
	u, err := wielded(a)
	if err != nil {
		return err
	}
	return Use(a, u.By, u.Item)
}

// Use has a creature use an item on the targets that were named, and asks for some if it needs them.
func Use(a *action.Action, c *odd.Creature, item odd.Item) error {
	if !targetsOption.Given(a) && wantsTargets(a, item) && c.MustAct() == nil {
		menu := victimMenu(a, a.AgainMenu("Choose", chat.Once, targetsOption, nil), c, item)
		return action.Question{Text: chat.Textf("Who is the target of the %s?", item.Name), Menus: []chat.Menu{menu}}
	}
	creatures, structures, err := targets(a, item)
	if err != nil {
		return err
	}
	u := arcana.Use{By: c, Item: item, Targets: creatures, Mode: action.ModeOption.Of(a), Hand: a.Hand()}
	return a.Game.Use(a.Scene, u, structures...)
}

func askToBend(a *action.Action, ask call.AskToBend) error {
	c, err := a.ControlledID(ask.Who)
	if err != nil {
		return err
	}
	powers := gear.Items(a.Game.OptionsOf(c).Bendable, "")
	if len(powers.Things) == 0 {
		return check.Refuse("%s can't bend an Arcanum just now.", c.Name)
	}
	form := a.OpenForm("Bend an Arcanum", chat.Lasting, call.Bend{Who: c.ID},
		powerNameOption.Field("Arcanum", call.Ref(powers.Things[0].ID)).About("").OneOf(powers.Choices(powers.Things)),
		howOption.Field("What should it do?", "").About(""))
	form.Text = chat.Textf("To make an Arcanum do something new, **%s** has to pass a WIL Save.", c.Name)
	if near := a.Game.Near(c, a.Targets(c)); len(near) > 0 {
		form.Fields = append(form.Fields, targetsOption.Field("Target", "").About("").OneOf(a.Creatures().Choices(near)).OrEmpty())
	}
	return nil
}

func bend(a *action.Action) error {
	u, err := wielded(a)
	if err != nil {
		return err
	}
	u.Targets, err = victims(a, u.Item)
	if err != nil {
		return err
	}
	return a.Game.Bend(a.Scene, u, cmp.Or(howOption.Of(a), "to another purpose."), action.D20RolledOption.Of(a))
}

func identify(a *action.Action) error {
	c, err := a.Member()
	if err != nil {
		return err
	}
	puzzles := gear.Items(slices.Concat(c.Items, a.Game.Stash.Items), "Neither they nor the stash has an unidentified Arcanum called “%s”.")
	item, err := puzzles.Where(isUnidentified).OrOnly(a, puzzleOption, "Neither they nor the stash has anything to identify.")
	if err != nil {
		return err
	}
	if err := a.Game.Identify(a.Scene, c, item.ID, action.D20RolledOption.Of(a)); err != nil {
		return err
	}
	for _, e := range action.Happened[arcana.WentOff](a) {
		if e.NeedsVictim && !a.IsOpen() {
			menu := call.Menu("Choose", chat.Once, call.Misfire{Who: e.Holder, Name: e.Item, Target: call.Picked}, nil)
			a.Public.Menus = append(a.Public.Menus, victimMenu(a, menu, c, *c.Item(e.Item)))
		}
	}
	return nil
}

func misfire(a *action.Action, m call.Misfire) error {
	c, err := a.ControlledID(m.Who)
	if err != nil {
		return err
	}
	item, err := usable(c).WithID(m.Name)
	if err != nil {
		return err
	}
	creatures, _, err := targets(a, item)
	if err != nil {
		return err
	}
	return a.Game.Misfire(a.Scene, arcana.Use{By: c, Item: item, Targets: creatures})
}
