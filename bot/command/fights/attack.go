package fights

import (
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/command/arcana"
	"oddbot/bot/command/gear"
	"oddbot/bot/view"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// The options of an attack, which /battle and /odds share.
var (
	TargetOption   = action.LineOption("target", "The target").PublicInSight().Suggesting(action.SuggestList(action.SuggestTargets))
	WeaponOption   = action.LineOption("weapon", "A weapon, or a die such as d6; if left out, the last one used or the best").PublicFromPlayers().Suggesting(suggestWeapons)
	standingOption = action.FlagOption("standing", "").Unlisted()
)

func attackCommands() []action.Command {
	return []action.Command{
		{Name: "attack", InScene: true, Help: "Attack: roll the damage, and apply it to the target", Run: attack,
			Options: []action.AnyOption{TargetOption, WeaponOption, action.ModeOption, action.WhoOption, action.RolledOption, action.SaveRolledOption, standingOption, action.TurnOption}},
		action.SceneControl(action.Players, applyAttack),
		action.SceneControl(action.Referees, countAnyway),
		action.SceneControl(action.Players, reroll),
	}
}

// arms is what a creature can attack with, bombs included.
func arms(c *odd.Creature) action.Picker[odd.Item] {
	thrown := gear.Items(c.Items, "").Where(func(i odd.Item) bool { return i.Consumable && i.Damage != "" })
	return gear.Items(append(c.Weapons(), thrown.Things...), "They have no weapon called “%s”. Pick one from the list, or give a die such as d6.")
}

func suggestWeapons(a *action.Action, typed string) []chat.Choice {
	c, err := a.Attacker()
	if err != nil {
		return nil
	}
	return append(arms(c).Suggest(typed), action.FromNames("d4", "d6", "d8", "d10", "d12").Suggest(typed)...)
}

// Weapon is the one named, or bare dice, or else the creature's usual one.
func Weapon(a *action.Action, c *odd.Creature) (odd.Item, error) {
	if !WeaponOption.Given(a) {
		return c.UsualWeapon(), nil
	}
	f, err := dice.Parse(WeaponOption.Of(a))
	if err == nil && f.Largest() > 0 {
		return odd.Item{Effect: odd.Effect{Damage: f}}, check.Dice("Damage", f, -odd.MaxHP, odd.MaxHP)
	}
	return arms(c).One(a, WeaponOption)
}

func attackBy(a *action.Action) (odd.Attack, error) {
	c, err := a.Attacker()
	if err != nil {
		return odd.Attack{}, err
	}
	weapon, err := Weapon(a, c)
	return odd.Attack{By: c, Weapon: weapon, Mode: action.ModeOption.Of(a), Hand: a.Hand()}, err
}

// settleTap checks that an attack picked from a menu has not come too late, and settles who makes it.
func settleTap(a *action.Action) error {
	if err := a.MustBeTurn(action.TurnOption.Of(a)); err != nil {
		return err
	}
	target, err := a.Creatures().One(a, TargetOption)
	switch {
	case err != nil:
		return err
	case !target.Stands(): // someone else got there first
		v := a.Game.View()
		return action.Question{
			Text:  chat.Textf("%s is already down or gone, so nothing was done.", target.Name),
			Menus: []chat.Menu{view.AttackMenu(v, odd.ID(strings.TrimPrefix(action.WhoOption.Of(a), call.IDMark)))},
		}
	case action.WhoOption.Given(a):
		return nil
	}
	by, err := nextAttacker(a, target)
	if err == nil {
		a.Call = a.Again(action.WhoOption.Is(call.Ref(by.ID)))
	}
	return err
}

// nextAttacker is the first of the user's creatures that can reach a target. A referee who has none is asked.
func nextAttacker(a *action.Action, target *odd.Creature) (*odd.Creature, error) {
	if near := a.Game.Near(target, a.Game.InTurnOrder(a.Asker())); len(near) > 0 {
		return near[0], nil
	}
	party := a.Game.Near(target, a.Game.Party().Able())
	if !a.Table.Seated(a.User) || len(party) == 0 {
		return a.NextActor()
	}
	menu := a.AgainMenu("Attack with…", chat.Once, action.WhoOption, a.Creatures().Choices(party))
	return nil, action.Question{Text: chat.Textf("Who attacks %s?", target.Name), Menus: []chat.Menu{menu}}
}

func attack(a *action.Action) error {
	if standingOption.Of(a) {
		if err := settleTap(a); err != nil {
			return err
		}
	}
	blow, err := attackBy(a)
	switch {
	case err != nil:
		return err
	case blow.Weapon.RunsDown(), TargetOption.Given(a) && (blow.Weapon.Reach == odd.Area || blow.Weapon.Targets > 1):
		return arcana.Use(a, blow.By, blow.Weapon)
	case !TargetOption.Given(a):
		defer offerApply(a)
		return a.Game.Attack(a.Scene, blow, nil)
	}
	target, err := a.Likely(TargetOption.Of(a), (*odd.Creature).InPlay, func(c *odd.Creature) bool { return c != blow.By }).One(a, TargetOption)
	if err != nil {
		return err
	}
	if err := a.MayHarm(action.Wish("attack %s"), target); err != nil {
		return err
	}
	return a.Game.Attack(a.Scene, blow, target)
}

// offerApply lets an attack that was rolled with no target land afterwards. To land it is to decline a Reroll.
func offerApply(a *action.Action) {
	for _, e := range action.Happened[odd.Swung](a) {
		apply := call.ApplyAttack{Who: e.By, Weapon: string(e.Dice), Mode: e.Mode, Damage: e.Damage, SaveRolled: e.SaveRolled, Target: call.Picked}
		if e.Weapon != "" {
			apply.Weapon = call.Ref(e.Weapon)
		}
		a.InScene = false // the roll has yet to land
		targets := a.Targets(a.Game.Creatures.Find(e.By))
		a.Public.Menus = []chat.Menu{call.Menu("Apply to…", chat.Either, apply, a.Creatures().Choices(targets))}
	}
}

func applyAttack(a *action.Action, c call.ApplyAttack) error {
	by, err := a.ControlledID(c.Who)
	if err != nil {
		return err
	}
	weapon, err := Weapon(a, by)
	if err != nil {
		return err
	}
	target, err := a.Creatures().Where((*odd.Creature).InPlay).WithID(c.Target)
	if err != nil {
		return err
	}
	if err := a.MayHarm(action.Wish("attack %s"), target); err != nil {
		return err
	}
	blow := odd.Attack{By: by, Weapon: weapon, Mode: c.Mode, Hand: odd.Hand{Save: c.SaveRolled}}
	return a.Game.ApplyAttack(a.Scene, blow, target, c.Damage)
}

func countAnyway(a *action.Action, blow call.CountAnyway) error {
	c, err := action.Alive(a.WithID(blow.Who))
	if err != nil {
		return err
	}
	a.Game.CountAnyway(a.Scene, c, blow.Damage)
	return nil
}

func reroll(a *action.Action, c call.Reroll) error {
	open, err := a.Game.OpenRoll(c.Roll)
	if err != nil {
		return err
	}
	if _, err := a.ControlledID(open.Who); err != nil {
		return err
	}
	a.InScene = len(a.Game.Foes()) > 0 || a.Game.Fight.On()
	defer offerApply(a)
	return a.Game.Reroll(a.Scene, open)
}
