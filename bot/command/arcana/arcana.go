package arcana

import (
	"cmp"
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/command/gear"
	"oddbot/bot/command/lookup"

	"oddbot/bot/call"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

const nobody = "nobody"

var (
	heldArcanumOption = action.LineOption("name", "An Arcanum that they carry").PublicFromPlayers().Suggesting(gear.SuggestCarried(func(i odd.Item) bool { return i.IsArcanum() || isKnack(i) }))
	puzzleOption      = action.LineOption("name", "An unidentified Arcanum").PublicFromPlayers().Suggesting(gear.SuggestCarried(func(i odd.Item) bool { return i.Truth != nil }))
	howOption         = action.LineOption("how", "What they are trying to make it do").PublicFromPlayers()
	anyArcanumOption  = action.LineOption("name", "One from the book, or a new name to invent one").Suggesting(func(a *action.Action, typed string) []chat.Choice {
		return lookup.Knowledge(a, typed, true).Suggest(typed)
	})
	looksOption        = action.NameOption("looks", "It arrives unidentified, and goes by this: white glove")
	unidentifiedOption = action.FlagOption("unidentified", "It arrives unidentified, with looks of its own")
	powerOption        = action.ProseOption("power", "For one that you invent: what it does", odd.MaxText)
	powerHarmOption    = action.LineOption("damage", "For one that you invent: its harm, such as d8 or d6 WIL")
	powerSaveOption    = action.ChoiceOption("save", "For one that you invent: the Save that avoids it", odd.Abilities...)
	powerAreaOption    = action.FlagOption("area", "For one that you invent: it can catch several")
	tierOption         = action.ChoiceOption("tier", "Starting unless you say otherwise", odd.Starting, odd.Greater, odd.Legendary)
)

func arcanaCommands() []action.Command {
	return []action.Command{
		{Name: "arcana use", InScene: true, Help: "Use an Arcanum", Run: useItem,
			Options: []action.AnyOption{heldArcanumOption.Required(), action.TargetsOption, action.WhoOption, action.RolledOption, action.SaveRolledOption, action.ModeOption}},
		{Name: "arcana bend", InScene: true, Help: "Bend an Arcanum to another purpose, with a WIL Save", Run: bend,
			Options: []action.AnyOption{heldArcanumOption.Required(), howOption, action.TargetsOption, action.WhoOption, action.D20RolledOption}},
		{Name: "arcana identify", Help: "Learn an Arcanum's power with a WIL Save, or set it off", Options: []action.AnyOption{puzzleOption, action.WhoOption, action.D20RolledOption}, Run: identify},
		{Name: "arcana info", For: action.Anyone, Help: "What an Arcanum does", Options: []action.AnyOption{anyArcanumOption.Required().About("Its name")}, Run: func(a *action.Action) error {
			return lookup.LookUp(a, lookup.Knowledge(a, anyArcanumOption.Of(a), true), anyArcanumOption)
		}},
		{Name: "arcana give", Help: "Hand out an Arcanum, or invent one", For: action.Referees, Run: giveArcanum, Options: []action.AnyOption{
			anyArcanumOption.Required(), gear.HolderOption.Required(), looksOption, unidentifiedOption, powerOption, powerHarmOption, powerSaveOption, powerAreaOption}},
		{Name: "arcana roll", Help: "Roll a random Arcanum", For: action.Referees, Options: []action.AnyOption{tierOption}, Run: rollArcanum},
		{Name: "item use", InScene: true, Help: "Use a bomb, a poison or anything else", Options: []action.AnyOption{gear.HeldItemOption.Required(), action.TargetsOption, action.WhoOption, action.RolledOption, action.SaveRolledOption}, Run: useItem},
		action.SceneControl(action.Referees, misfire),
	}
}

// isKnack is true of a monster's power that is neither an Arcanum nor an attack.
func isKnack(i odd.Item) bool { return i.Touches() && !i.IsWeapon() && !i.Consumable }

// wielded is who acts, and the item of theirs that is named.
func wielded(a *action.Action) (*odd.Creature, odd.Item, error) {
	c, err := a.Who()
	if err != nil {
		return nil, odd.Item{}, err
	}
	item, err := gear.Items(c.Items, "Nothing called “%s” is on that sheet. /sheet shows what is.").One(a, heldArcanumOption)
	if c.IsFoe() && item.Truth != nil { // a foe knows its own Arcanum, and the table still sees only its looks
		known := *item.Truth
		known.ID, known.Name, known.Text = item.ID, item.Name, ""
		item = known
	}
	return c, item, err
}

func useItem(a *action.Action) error {
	c, item, err := wielded(a)
	if err != nil {
		return err
	}
	return Use(a, c, item)
}

// aim settles a use's targets, and asks for them if it needs some.
func aim(a *action.Action, c *odd.Creature, item odd.Item, ask bool) (odd.Use, error) {
	u := odd.Use{By: c, Item: item, Mode: action.ModeOption.Of(a), Hand: a.Hand()}
	var err error
	if action.TargetsOption.Given(a) && action.TargetsOption.Of(a) != nobody {
		if u.Targets, err = a.Several(action.TargetsOption); err == nil && item.Harms() {
			err = a.MayHarm(action.Wish("use %s on %s", item.Name), u.Targets...)
		}
	} else if ask && !action.TargetsOption.Given(a) && item.NeedsTarget() && c.MustAct() == nil {
		menu := victimMenu(a, a.AgainMenu("Choose", chat.Once, action.TargetsOption, nil), c, item)
		err = action.Question{Text: chat.Textf("Whom is the %s for?", item.Name), Menus: []chat.Menu{menu}}
	}
	return u, err
}

// victimMenu fills a menu with those on whom an item could be used.
func victimMenu(a *action.Action, m chat.Menu, c *odd.Creature, item odd.Item) chat.Menu {
	candidates := append(a.Targets(c), c)
	if item.OnTheDead() {
		candidates = append(a.Game.Creatures.Where(func(c *odd.Creature) bool { return c.Dead() && !c.Hidden }), candidates...)
	}
	m.Choices = a.Creatures().Choices(candidates)
	if m.Several = item.Reach == odd.Area; !item.MustHaveTarget() && !m.Several {
		m.Choices = append(m.Choices, chat.Choice{Label: "Nobody", Value: nobody})
	}
	return m
}

func Use(a *action.Action, c *odd.Creature, item odd.Item) error {
	u, err := aim(a, c, item, true)
	if err != nil {
		return err
	}
	return a.Scene.Use(u)
}

func bend(a *action.Action) error {
	c, item, err := wielded(a)
	if err != nil {
		return err
	} else if !item.IsArcanum() {
		return odd.Refuse("%s is no Arcanum.", item.Name)
	}
	u, err := aim(a, c, item, false)
	if err != nil {
		return err
	}
	u.Hand = odd.Hand{}
	return a.Scene.Bend(u, cmp.Or(howOption.Of(a), "to another purpose."), action.D20RolledOption.Of(a))
}

func identify(a *action.Action) error {
	c, err := a.Member()
	if err != nil {
		return err
	}
	puzzles := gear.Items(slices.Concat(c.Items, a.Game.Stash.Items), "Nothing unidentified is called “%s”, in their hands or the stash.").
		Where(func(i odd.Item) bool { return i.Truth != nil })
	item, err := puzzles.OrOnly(a, puzzleOption, "There is nothing to identify, in their hands or the stash.")
	if err != nil {
		return err
	}
	if c.Item(item.ID) == nil {
		if _, err := gear.Move(&a.Game.Stash, &c.Bag, item.ID, 1); err != nil {
			return err
		}
		item = c.Items[len(c.Items)-1]
	}
	passed, err := a.Scene.Identify(c, item.ID, action.D20RolledOption.Of(a))
	if err != nil || passed {
		return err
	}
	a.ToTable("**It goes off!**")
	if item = *c.Item(item.ID); !item.NeedsTarget() {
		return a.Scene.Misfire(odd.Use{By: c, Item: item})
	}
	a.ToTable("The referee picks the victim.")
	menu := call.Menu("Choose", chat.Once, call.Misfire{Who: c.ID, Name: item.ID, Target: call.Picked}, nil)
	a.Public.Menus = []chat.Menu{victimMenu(a, menu, c, item)}
	return nil
}

func misfire(a *action.Action, _ call.Misfire) error {
	c, item, err := wielded(a)
	if err != nil {
		return err
	}
	u, err := aim(a, c, item, false)
	if err != nil {
		return err
	}
	return a.Scene.Misfire(u)
}

// arcanumToGive is one from the library, or else the referee's invention.
func arcanumToGive(a *action.Action) (odd.Item, error) {
	name, shelf := anyArcanumOption.Of(a), action.FromShelf(a.Library().Arcana, "")
	invented := powerOption.Given(a) || powerHarmOption.Given(a) || powerSaveOption.Given(a)
	if !invented && len(shelf.Match(name)) > 0 {
		entry, err := shelf.One(a, anyArcanumOption)
		if err != nil {
			return odd.Item{}, err
		}
		return entry.Thing, nil
	} else if !invented {
		if err := a.Confirm("Invent it", chat.Textf("No Arcanum is called “%s”. Invent it as it is, or send it again with its `power`.", name)); err != nil {
			return odd.Item{}, err
		}
	}
	item := odd.Item{Name: name, Tier: odd.Special}
	if powerHarmOption.Given(a) {
		var err error
		if item.Effect, err = action.ParseHarm(powerHarmOption.Of(a)); err != nil {
			return item, err
		}
	}
	if item.Text, item.Save = powerOption.Of(a), powerSaveOption.Of(a); powerAreaOption.Of(a) {
		item.Reach = odd.Area
	}
	return item, item.Validate()
}

func giveArcanum(a *action.Action) error {
	item, err := arcanumToGive(a)
	if err != nil {
		return err
	}
	to, err := gear.Holders(a).One(a, gear.HolderOption)
	if err != nil {
		return err
	}
	if looksOption.Given(a) || unidentifiedOption.Of(a) {
		truth := item.Name
		item = item.Unidentified(looksOption.Of(a))
		a.ToReferee("The %s is the %s.", item.Name, truth)
	}
	a.TellOf(to.Creature, "%s", chat.Lines(chat.Textf("**%s** gets **%s**.", to.Name, view.Item(item)), view.Small(chat.Escape(item.Text))))
	return to.Bag.Add(item)
}

func rollArcanum(a *action.Action) error {
	arcana := a.Library().Tier(cmp.Or(tierOption.Of(a), odd.Starting))
	die := dice.Die(len(arcana))
	roll := dice.Result{Formula: die.Formula(), Total: a.Scene.Roll(die)}
	item := arcana[roll.Total-1]
	holders := gear.Holders(a).Where(gear.Holder.Ours)
	a.Secret = chat.Message{Text: chat.Textf("%s: **%s**", view.Roll(roll), item.Name), Card: view.ItemCard(item), Menus: []chat.Menu{
		call.Menu("Give it unidentified to…", chat.Either, call.GiveArcanum{Name: item.Name, Who: call.Picked, Unidentified: true}, holders.Choices(holders.Things)),
		call.Menu("Give it openly to…", chat.Either, call.GiveArcanum{Name: item.Name, Who: call.Picked}, holders.Choices(holders.Things)),
	}}
	return nil
}
