package command

import (
	"cmp"
	"slices"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

var (
	newNameOption = nameOption("name", "What they are called")
	kindOption    = choiceOption("kind", "An explorer unless you say otherwise", odd.Explorer, odd.Companion, odd.Apprentice)
	newSTROption  = numberOption("str", "STR, in place of 3d6", 1, odd.MaxScore)
	newDEXOption  = numberOption("dex", "DEX, in place of 3d6", 1, odd.MaxScore)
	newWILOption  = numberOption("wil", "WIL, in place of 3d6", 1, odd.MaxScore)
	newHPOption   = numberOption("hp", "HP, in place of d6", 1, odd.MaxHP)
	masterOption  = lineOption("master", "An apprentice's master; your own character if left out").suggesting(suggestControlled)
	swapOption    = choiceOption("with", "", odd.Abilities...).unlisted()
)

func newcharCommands() []Command {
	return []Command{
		{Name: "newchar", Help: "Roll a character, with their starting gear", Run: newchar,
			Options: []AnyOption{newNameOption, kindOption, newSTROption, newDEXOption, newWILOption, newHPOption, masterOption}},
		{Name: "swap", Internal: true, Run: swap},
		{Name: "rename", Internal: true, Run: askName},
	}
}

func newcharButton() chat.Button { return button("New character", chat.Lasting, call("newchar")) }

func renameButton(c *odd.Creature) chat.Button {
	return button("Rename", chat.Lasting, call("rename", whoOption.is(ref(c.ID))))
}

func newchar(a *Action) (err error) {
	kind := cmp.Or(kindOption.of(a), odd.Explorer)
	var master *odd.Creature
	if kind == odd.Apprentice {
		if master, err = a.controlled(masterOption); err != nil {
			return err
		} else if !master.IsCharacter() || master.Dead() {
			return odd.Refusal("An apprentice's master is a living player character.")
		}
	}
	name := newNameOption.of(a)
	if name == "" {
		name = a.unusedName()
	}
	player := a.user
	if master != nil {
		player = master.Player
	}
	before := a.game.Character(player)
	c, err := a.scene.NewCharacter(odd.Recruit{
		Name: name, Kind: kind, Player: player,
		STR: newSTROption.of(a), DEX: newDEXOption.of(a), WIL: newWILOption.of(a), HP: newHPOption.of(a),
	}, &content.TheBook().Starter)
	if err != nil {
		return err
	}
	if master != nil {
		c.Career.Master = master.ID
	}
	if kind == odd.Explorer || before == nil {
		a.game.Activate(c)
	} else {
		a.game.Activate(before)
	}

	a.say("**%s** joins the party.", c.Name)
	a.public.Card = view.Sheet(c, a.game.Creatures, false)[0]
	for _, item := range c.Items {
		if item.IsArcanum() {
			a.public.Card.Text += "\n" + view.Small(chat.Textf("%s: %s", item.Name, item.Text))
		}
	}
	who := whoOption.is(ref(c.ID))
	for _, pair := range [][2]odd.Ability{{odd.STR, odd.DEX}, {odd.STR, odd.WIL}, {odd.DEX, odd.WIL}} {
		if c.MaySwap {
			a.offer(button("Swap "+string(pair[0]+"/"+pair[1]), chat.Lasting, call("swap", who, abilityOption.is(pair[0]), swapOption.is(pair[1]))))
		}
	}
	a.offer(renameButton(c))
	return nil
}

func (a *Action) unusedName() string {
	names, taken := content.TheBook().Names, a.game.View().Party.Names()
	if free := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(taken, name) }); len(free) > 0 {
		names = free
	}
	return dice.Pick(a.scene.Flavour, names)
}

func swap(a *Action) error {
	c, err := a.who()
	if err != nil {
		return err
	}
	if err := c.Swap(abilityOption.of(a), swapOption.of(a)); err != nil {
		return err
	}
	a.say("**%s** swaps %s and %s: %s", c.Name, abilityOption.of(a), swapOption.of(a), view.Scores(c))
	return nil
}

func askName(a *Action) error {
	c, err := a.who()
	if err == nil {
		a.ask("Rename", chat.Lasting, call("char edit", whoOption.kept(a)), newNameOption.field("Name", c.Name))
	}
	return err
}
