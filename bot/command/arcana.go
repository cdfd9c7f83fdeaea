package command

import (
	"cmp"
	"slices"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

const nobody = "nobody"

var (
	heldArcanumOption = lineOption("name", "An Arcanum that they carry").suggesting(suggestCarried(func(i odd.Item) bool { return i.IsArcanum() || isKnack(i) }))
	puzzleOption      = lineOption("name", "An unidentified Arcanum").suggesting(suggestCarried(func(i odd.Item) bool { return i.Truth != nil }))
	howOption         = lineOption("how", "What they are trying to make it do")
	anyArcanumOption  = lineOption("name", "One from the book, or a new name to invent one").suggesting(func(a *Action, typed string) []chat.Choice {
		return a.knowledge(typed, true).suggest(typed)
	})
	looksOption        = nameOption("looks", "It arrives unidentified, and goes by this: white glove")
	unidentifiedOption = flagOption("unidentified", "It arrives unidentified, with looks of its own")
	powerOption        = proseOption("power", "For one that you invent: what it does", odd.MaxText)
	powerHarmOption    = lineOption("damage", "For one that you invent: its harm, such as d8 or d6 WIL")
	powerSaveOption    = choiceOption("save", "For one that you invent: the Save that avoids it", odd.Abilities...)
	powerAreaOption    = flagOption("area", "For one that you invent: it can catch several")
	tierOption         = choiceOption("tier", "Starting unless you say otherwise", odd.Starting, odd.Greater, odd.Legendary)
)

func arcanaCommands() []Command {
	return []Command{
		{Name: "arcana use", Help: "Use an Arcanum", Run: useItem,
			Options: []AnyOption{heldArcanumOption.required(), targetsOption, whoOption, rolledOption, saveRolledOption, modeOption}},
		{Name: "arcana bend", Help: "Bend an Arcanum to another purpose, with a WIL Save", Run: bend,
			Options: []AnyOption{heldArcanumOption.required(), howOption, targetsOption, whoOption, d20RolledOption}},
		{Name: "arcana identify", Help: "Learn an Arcanum's power with a WIL Save, or set it off", Options: []AnyOption{puzzleOption, whoOption, d20RolledOption}, Run: identify},
		{Name: "arcana info", Looks: true, Help: "What an Arcanum does", Options: []AnyOption{anyArcanumOption.required().about("Its name")}, Run: func(a *Action) error {
			return a.lookUp(a.knowledge(anyArcanumOption.of(a), true), anyArcanumOption)
		}},
		{Name: "arcana give", Help: "Hand out an Arcanum, or invent one", Referee: true, Run: giveArcanum, Options: []AnyOption{
			anyArcanumOption.required(), holderOption.required(), looksOption, unidentifiedOption, powerOption, powerHarmOption, powerSaveOption, powerAreaOption}},
		{Name: "arcana roll", Help: "Roll a random Arcanum", Referee: true, Options: []AnyOption{tierOption}, Run: rollArcanum},
		{Name: "misfire", Internal: true, Referee: true, Run: misfire},
	}
}

// isKnack is true of a monster's power that is neither an Arcanum nor an attack.
func isKnack(i odd.Item) bool { return i.Touches() && !i.IsWeapon() && !i.Consumable }

// wielded is who acts, and the item of theirs that is named.
func (a *Action) wielded() (*odd.Creature, odd.Item, error) {
	c, err := a.who()
	if err != nil {
		return nil, odd.Item{}, err
	}
	item, err := items(c.Items, "Nothing called “%s” is on that sheet. /sheet shows what is.").one(a, heldArcanumOption)
	if c.IsFoe() && item.Truth != nil { // a foe knows its own Arcanum, and the table still sees only its looks
		known := *item.Truth
		known.ID, known.Name, known.Text = item.ID, item.Name, ""
		item = known
	}
	return c, item, err
}

func useItem(a *Action) error {
	c, item, err := a.wielded()
	if err != nil {
		return err
	}
	return a.use(c, item)
}

// aim settles a use's targets, and asks for them if it needs some.
func (a *Action) aim(c *odd.Creature, item odd.Item, ask bool) (odd.Use, error) {
	u := odd.Use{By: c, Item: item, Mode: modeOption.of(a), Hand: a.hand()}
	var err error
	if targetsOption.given(a) && targetsOption.of(a) != nobody {
		u.Targets, err = a.several(targetsOption)
	} else if ask && !targetsOption.given(a) && item.NeedsTarget() && c.MustAct() == nil {
		err = question{chat.Message{Text: chat.Textf("Whom is the %s for?", item.Name), Menus: []chat.Menu{a.victimMenu(c, item, a.Call)}}}
	}
	return u, err
}

func (a *Action) victimMenu(c *odd.Creature, item odd.Item, then chat.Call) chat.Menu {
	candidates := append(a.targets(c), c)
	if item.OnTheDead() {
		candidates = append(a.game.Creatures.Where(func(c *odd.Creature) bool { return c.Dead() && !c.Hidden }), candidates...)
	}
	m := menu("Choose", chat.Once, then, targetsOption, a.creatures().choices(candidates))
	if m.Several = item.Reach == odd.Area; !item.MustHaveTarget() && !m.Several {
		m.Choices = append(m.Choices, chat.Choice{Label: "Nobody", Value: nobody})
	}
	return m
}

func (a *Action) use(c *odd.Creature, item odd.Item) error {
	u, err := a.aim(c, item, true)
	if err != nil {
		return err
	}
	if err := a.scene.Use(u); err != nil {
		return err
	}
	if a.game.Fight.On() {
		a.offerFightSteps()
	}
	return nil
}

func bend(a *Action) error {
	c, item, err := a.wielded()
	if err != nil {
		return err
	} else if !item.IsArcanum() {
		return odd.Refuse("%s is no Arcanum.", item.Name)
	}
	u, err := a.aim(c, item, false)
	if err != nil {
		return err
	}
	u.Hand = odd.Hand{}
	return a.scene.Bend(u, cmp.Or(howOption.of(a), "to another purpose."), d20RolledOption.of(a))
}

func identify(a *Action) error {
	c, err := a.member()
	if err != nil {
		return err
	}
	puzzles := items(slices.Concat(c.Items, a.game.Stash.Items), "Nothing unidentified is called “%s”, in their hands or the stash.").
		where(func(i odd.Item) bool { return i.Truth != nil })
	item, err := puzzles.orOnly(a, puzzleOption, "There is nothing to identify, in their hands or the stash.")
	if err != nil {
		return err
	}
	if c.Item(item.ID) == nil {
		if _, err := move(&a.game.Stash, &c.Bag, item.ID, 1); err != nil {
			return err
		}
		item = c.Items[len(c.Items)-1]
	}
	passed, err := a.scene.Identify(c, item.ID, d20RolledOption.of(a))
	if err != nil || passed {
		return err
	}
	a.say("**It goes off!**")
	if item = *c.Item(item.ID); !item.NeedsTarget() {
		return a.scene.Misfire(odd.Use{By: c, Item: item})
	}
	a.say("The referee picks the victim.")
	a.public.Menus = []chat.Menu{a.victimMenu(c, item, call("misfire", whoOption.is(ref(c.ID)), heldArcanumOption.is(ref(item.ID))))}
	return nil
}

func misfire(a *Action) error {
	c, item, err := a.wielded()
	if err != nil {
		return err
	}
	u, err := a.aim(c, item, false)
	if err != nil {
		return err
	}
	return a.scene.Misfire(u)
}

// arcanumToGive is one from the library, or else the referee's invention.
func (a *Action) arcanumToGive() (odd.Item, error) {
	name, shelf := anyArcanumOption.of(a), shelved(a.library().Arcana, "")
	invented := powerOption.given(a) || powerHarmOption.given(a) || powerSaveOption.given(a)
	if !invented && len(shelf.match(name)) > 0 {
		entry, err := shelf.one(a, anyArcanumOption)
		if err != nil {
			return odd.Item{}, err
		}
		return entry.Thing, nil
	} else if !invented {
		if err := a.confirm("Invent it", chat.Textf("No Arcanum is called “%s”. Invent it as it is, or send it again with its `power`.", name)); err != nil {
			return odd.Item{}, err
		}
	}
	item := odd.Item{Name: name, Tier: odd.Special}
	if powerHarmOption.given(a) {
		var err error
		if item.Effect, err = parseHarm(powerHarmOption.of(a)); err != nil {
			return item, err
		}
	}
	if item.Text, item.Save = powerOption.of(a), powerSaveOption.of(a); powerAreaOption.of(a) {
		item.Reach = odd.Area
	}
	return item, item.Validate()
}

func giveArcanum(a *Action) error {
	item, err := a.arcanumToGive()
	if err != nil {
		return err
	}
	to, err := a.holders().one(a, holderOption)
	if err != nil {
		return err
	}
	if looksOption.given(a) || unidentifiedOption.of(a) {
		truth := item.Name
		item = item.Unidentified(looksOption.of(a))
		a.confide("The %s is the %s.", item.Name, truth)
	}
	a.sayOf(to.creature, "%s", chat.Lines(chat.Textf("**%s** gets **%s**.", to.name, view.Item(item)), view.Small(chat.Escape(item.Text))))
	return to.bag.Add(item)
}

func rollArcanum(a *Action) error {
	arcana := a.library().Tier(cmp.Or(tierOption.of(a), odd.Starting))
	die := dice.Die(len(arcana))
	roll := dice.Result{Formula: die.Formula(), Total: a.scene.Roll(die)}
	item := arcana[roll.Total-1]
	give, holders := call("arcana give", anyArcanumOption.is(item.Name)), a.holders().where(holder.ours)
	a.secret = chat.Message{Text: chat.Textf("%s: **%s**", view.Roll(roll), item.Name), Card: view.ItemCard(item), Menus: []chat.Menu{
		menu("Give it unidentified to…", chat.Either, with(give, unidentifiedOption.is(true)), holderOption, holders.choices(holders.things)),
		menu("Give it openly to…", chat.Either, give, holderOption, holders.choices(holders.things)),
	}}
	return nil
}
