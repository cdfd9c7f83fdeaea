package command

import (
	"cmp"
	"slices"

	"oddbot/content/statline"
	"oddbot/rules/words"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/rules/odd"
)

const maxPaste = 4000

var (
	monsterOption = lineOption("name", "From the bestiary, or your own with stats").suggesting(func(a *Action, typed string) []chat.Choice {
		return a.bestiary().suggest(typed)
	})
	statsOption    = proseOption("stats", "Such as STR 13, 7hp, Armour 1, axe (d6)", maxPaste)
	numberOfOption = diceOption("count", "How many: a number or dice")
	disguiseOption = nameOption("looks", "What the players will call it, if its name would tell too much")
	unseenOption   = hiddenOption.about("It has not appeared yet")
	keepOption     = flagOption("keep", "").unlisted()
)

func foeAddCommands() []Command {
	return []Command{
		{Name: "foe add", Help: "Add foes from the bestiary or a stat line", Referee: true, Run: addFoe,
			Options: []AnyOption{monsterOption, statsOption, numberOfOption, unseenOption, disguiseOption, leaderOption}},
		{Name: "foe paste", Help: "Paste several stat blocks at once", Referee: true, Options: []AnyOption{statsOption.unlisted()}, Run: pasteFoes},
		{Name: "foes appear", Internal: true, Referee: true, Run: foesAppear},
		{Name: "foes meet", Internal: true, Referee: true, Run: foesMeet},
	}
}

// bestiary is empty for a player, even at a table that has no referee yet.
func (a *Action) bestiary() picker[*content.Entry[odd.Monster]] {
	p := shelved(a.library().Monsters, "The bestiary has no “%s”. Give its stats, or pick one that is near.")
	if p.note = func(e *content.Entry[odd.Monster]) string { return string(e.Thing.HP) + " HP" }; !a.referee() {
		p.things = nil
	}
	return p
}

// monster is what /foe add was asked for.
func (a *Action) monster() (statline.Reading, error) {
	name := monsterOption.of(a)
	if statsOption.given(a) {
		read, err := statline.Read(statsOption.of(a))
		a.library().Equip(&read)
		read.Monster.Name = cmp.Or(name, read.Monster.Name, "Foe")
		return read, err
	} else if name == "" {
		return statline.Reading{}, odd.Refusal("Give a name from the bestiary, or stats such as STR 13, 7hp, axe (d6).")
	}
	bestiary := a.bestiary()
	if read, err := statline.Read(name); err == nil && read.Monster.Name != "" && len(words.Match(name, bestiary.things, bestiary.key)) == 0 {
		a.library().Equip(&read)
		return read, nil
	}
	unlisted := len(bestiary.match(name)) == 0
	if unlisted {
		kin := words.Match(name, a.game.Creatures.Where((*odd.Creature).IsFoe), func(c *odd.Creature) string { return words.Fold(c.Stem()) })
		if len(kin) > 0 && !slices.ContainsFunc(kin, func(c *odd.Creature) bool { return c.Stem() != kin[0].Stem() }) { // one more of those
			return statline.Reading{Monster: kin[0].Pattern()}, nil
		}
	}
	if unlisted && len(words.Near(name, bestiary.things, bestiary.key)) == 0 {
		ordinary := chat.Textf("%dhp", odd.OrdinaryHP).Plain()
		return statline.Reading{}, question{chat.Message{
			Text:    chat.Textf("The bestiary has no “%s”. Give its `stats`, or take it for an ordinary person: scores of 10, %d HP, d6.", name, odd.OrdinaryHP),
			Buttons: []chat.Button{button("Add an ordinary one", chat.Once, with(a.Call, statsOption.is(ordinary)))},
		}}
	}
	entry, err := bestiary.one(a, monsterOption)
	if err != nil {
		return statline.Reading{}, err
	}
	return statline.Reading{Monster: entry.Thing}, nil
}

func addFoe(a *Action) error {
	read, err := a.monster()
	if err != nil {
		return err
	}
	group := odd.Group{Count: cmp.Or(numberOfOption.of(a), read.Count), Monster: read.Monster}
	if leaderOption.set(a, &group.Leader); disguiseOption.given(a) {
		group.TrueName, group.Name = group.Name, disguiseOption.of(a)
	}
	for _, warning := range read.Warnings {
		a.confide("%s", warning)
	}
	return a.bringOn(group)
}

// bringOn adds foes, in sight unless the option says hidden, and gives the referee their numbers.
func (a *Action) bringOn(groups ...odd.Group) error {
	var foes odd.Creatures
	for _, g := range groups {
		if err := g.Validate(); err != nil {
			return err
		}
		spawned, err := a.scene.Spawn(g)
		if err != nil {
			return err
		}
		foes = append(foes, spawned...)
	}
	if hiddenOption.of(a) {
		a.secret.Buttons = []chat.Button{appearButton(foes)}
	} else {
		a.appear(foes)
	}
	a.confide("%s", view.Crowd(foes))
	return nil
}

func pasteFoes(a *Action) error {
	if !statsOption.given(a) {
		field := statsOption.field("Stat blocks", draftOption.of(a))
		field.Paragraph = true
		a.ask("Paste foes", chat.Lasting, call("foe paste"), field)
		return nil
	}
	readings, err := statline.ReadBlocks(statsOption.of(a))
	if err != nil {
		return fixIt(err, call("foe paste", draftOption.is(statsOption.of(a))))
	}
	var groups []odd.Group
	var kept content.Pack
	preview := []chat.Text{"This is how I read them:"}
	for _, r := range readings {
		a.library().Equip(&r)
		r.Monster.Name = cmp.Or(r.Monster.Name, "Foe")
		group := odd.Group{Count: r.Count, Monster: r.Monster}
		groups, kept.Monsters = append(groups, group), append(kept.Monsters, r.Monster)
		preview = append(preview, chat.Textf("**%s** %s", view.Group(group), view.StatLine(r.Monster)), view.Small(chat.Lines(view.Each(r.Warnings, chat.Escape)...)))
	}
	switch confirmed := with(a.Call, confirmedOption.is(true)); {
	case !confirmedOption.of(a):
		return question{chat.Message{Text: chat.Lines(preview...), Buttons: []chat.Button{
			button("Add", chat.Either, confirmed).Styled(chat.Primary),
			button("Add hidden", chat.Either, with(confirmed, hiddenOption.is(true))),
			button("Keep in the bestiary", chat.Once, with(confirmed, keepOption.is(true))),
		}}}
	case keepOption.of(a):
		return a.addToPasted(kept)
	}
	return a.bringOn(groups...)
}
