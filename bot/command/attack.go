package command

import (
	"slices"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

var (
	targetOption   = lineOption("target", "Whom").suggesting(suggestList(suggestTargets))
	targetsOption  = listOption("target", "Whom; for an area, several with commas").suggesting(suggestList(suggestTargets, allFoes))
	weaponOption   = lineOption("weapon", "A weapon or a bare die; the last used, or else the best, if left out").suggesting(suggestWeapons)
	standingOption = flagOption("standing", "").unlisted()
	damageOption   = numberOption("damage", "", -odd.MaxHP, odd.MaxHP).unlisted()
)

func attackCommands() []Command {
	return []Command{
		{Name: "attack", Help: "Roll an attack, and deal all that follows", Run: attack,
			Options: []AnyOption{targetOption, weaponOption, modeOption, whoOption, rolledOption, saveRolledOption}},
		{Name: "apply attack", Internal: true, Run: applyAttack},
		{Name: "counts anyway", Internal: true, Referee: true, Run: countAnyway},
	}
}

// targets lists whom a creature might aim at: the other side's standing, their fallen, and then its own side.
func (a *Action) targets(by *odd.Creature) odd.Creatures {
	others := a.game.Creatures.Where(func(c *odd.Creature) bool { return c != by && c.Present() })
	rank := func(c *odd.Creature) int {
		if c.IsFoe() == (by != nil && by.IsFoe()) {
			return 2
		} else if c.Sighting().Look == odd.Down {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(others, func(x, y *odd.Creature) int { return rank(x) - rank(y) })
	return others
}

func suggestTargets(a *Action, typed string) []chat.Choice {
	by, _ := a.attacker() // with nobody, the user aims as the party does
	p := a.creatures()
	p.things = append(a.targets(by), odd.Creatures(p.things).Hidden()...)
	return p.suggest(typed)
}

func items(things []odd.Item, unknown string) picker[odd.Item] {
	return picker[odd.Item]{
		things: things, unknown: unknown,
		name: func(i odd.Item) string { return i.Name }, id: func(i odd.Item) odd.ID { return i.ID },
		note: func(i odd.Item) string { return view.ItemNote(i).Plain() },
	}
}

// arms is what a creature can attack with, bombs included.
func arms(c *odd.Creature) picker[odd.Item] {
	thrown := items(c.Items, "").where(func(i odd.Item) bool { return i.Consumable && i.Damage != "" })
	return items(append(c.Weapons(), thrown.things...), "There is no weapon called “%s” to hand. Pick one from the list, or give a die such as d6.")
}

func suggestWeapons(a *Action, typed string) []chat.Choice {
	c, err := a.attacker()
	if err != nil {
		return nil
	}
	return append(arms(c).suggest(typed), named("d4", "d6", "d8", "d10", "d12").suggest(typed)...)
}

func (a *Action) weapon(c *odd.Creature) (odd.Item, error) {
	if !weaponOption.given(a) {
		return c.UsualWeapon(), nil
	}
	if f, err := dice.Parse(weaponOption.of(a)); err == nil && f.Largest() > 0 {
		return odd.Item{Effect: odd.Effect{Damage: f}}, odd.CheckDice("Damage", f, -odd.MaxHP, odd.MaxHP)
	}
	return arms(c).one(a, weaponOption)
}

// attacker is who, except that a referee with no character of their own means a foe.
func (a *Action) attacker() (*odd.Creature, error) {
	foes := a.creatures().where(func(c *odd.Creature) bool { return c.IsFoe() && c.CanAct() })
	if !whoOption.given(a) && a.table.Seated(a.user) && a.game.Character(a.user) == nil && len(foes.things) > 0 {
		return foes.orOnly(a, whoOption, "")
	}
	return a.who()
}

func (a *Action) attackBy() (odd.Attack, error) {
	c, err := a.attacker()
	if err != nil {
		return odd.Attack{}, err
	}
	weapon, err := a.weapon(c)
	return odd.Attack{By: c, Weapon: weapon, Mode: modeOption.of(a), Hand: a.hand()}, err
}

func attack(a *Action) error {
	blow, err := a.attackBy()
	switch {
	case err != nil:
		return err
	case blow.Weapon.Consumable, targetOption.given(a) && (blow.Weapon.Reach == odd.Area || blow.Weapon.Targets > 1):
		return a.use(blow.By, blow.Weapon)
	case !targetOption.given(a):
		return a.swing(blow)
	}
	target, err := a.likely(targetOption.of(a), (*odd.Creature).InPlay, func(c *odd.Creature) bool { return c != blow.By }).one(a, targetOption)
	if err != nil {
		return err
	} else if target == blow.By {
		return odd.Refuse("%s can't attack themselves. /damage deals harm to anyone.", target.Name)
	}
	if standingOption.of(a) && !target.Stands() { // someone else got there first
		return question{chat.Message{Text: chat.Textf("%s is already down. To finish them, use `/attack`.", target.Name), Menus: []chat.Menu{a.attackMenu("Attack…", whoOption.kept(a))}}}
	}
	defer a.offerFightSteps()
	defer a.offerNextAttacker(blow.By)
	return a.scene.Attack(blow, target)
}

// offerNextAttacker takes a player through their companions and armed followers in turn, with no name to type.
func (a *Action) offerNextAttacker(last *odd.Creature) {
	if last.IsFoe() || !a.game.Fight.On() {
		return
	}
	first := a.game.Character(last.Player)
	others := a.game.Party().Able().Where(func(c *odd.Creature) bool {
		return c != first && c.Player == last.Player && (c.IsCharacter() || slices.ContainsFunc(c.Items, odd.Item.IsWeapon))
	})
	if i := slices.Index(others, last) + 1; i < len(others) {
		a.public.Menus = append(a.public.Menus, a.attackMenu(others[i].Name+" attacks…", whoOption.is(ref(others[i].ID))))
	}
}

// swing rolls with no target, and lets the roll be applied afterwards.
func (a *Action) swing(blow odd.Attack) error {
	roll, err := a.scene.Swing(blow, nil)
	if err != nil {
		return err
	}
	weapon := weaponOption.kept(a)
	if blow.Weapon.ID != "" {
		weapon = weaponOption.is(ref(blow.Weapon.ID))
	}
	a.public.Menus = []chat.Menu{menu("Apply to…", chat.Once,
		call("apply attack", whoOption.is(ref(blow.By.ID)), weapon, damageOption.is(roll.Total), saveRolledOption.kept(a)),
		targetOption, a.creatures().choices(a.targets(blow.By)))}
	return nil
}

func applyAttack(a *Action) error {
	blow, err := a.attackBy()
	if err != nil {
		return err
	}
	target, err := a.creatures().where((*odd.Creature).InPlay).one(a, targetOption)
	if err != nil {
		return err
	}
	a.say("The **%d** from **%s** lands on **%s**.", damageOption.of(a), blow.By.Name, target.Name)
	defer a.offerFightSteps()
	return a.scene.Land(blow, target, damageOption.of(a))
}

func countAnyway(a *Action) error {
	c, err := a.living()
	if err != nil {
		return err
	}
	a.scene.NarrateOf(c, "The blow tells on %s after all.", c.Name)
	a.scene.Harm(c, odd.Blow{Damage: damageOption.of(a)})
	return nil
}
