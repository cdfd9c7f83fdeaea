package fights

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/command/arcana"
	"oddbot/bot/command/gear"

	"oddbot/bot/call"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

var (
	TargetOption   = action.LineOption("target", "Whom").PublicFromPlayers().Suggesting(action.SuggestList(action.SuggestTargets))
	WeaponOption   = action.LineOption("weapon", "A weapon or a bare die; the last used, or else the best, if left out").PublicFromPlayers().Suggesting(suggestWeapons)
	standingOption = action.FlagOption("standing", "").Unlisted()
)

func attackCommands() []action.Command {
	return []action.Command{
		{Name: "attack", InScene: true, Help: "Roll an attack, and deal all that follows", Run: attack,
			Options: []action.AnyOption{TargetOption, WeaponOption, action.ModeOption, action.WhoOption, action.RolledOption, action.SaveRolledOption, standingOption}},
		action.SceneControl(action.Players, applyAttack),
		action.SceneControl(action.Referees, countAnyway),
	}
}

// arms is what a creature can attack with, bombs included.
func arms(c *odd.Creature) action.Picker[odd.Item] {
	thrown := gear.Items(c.Items, "").Where(func(i odd.Item) bool { return i.Consumable && i.Damage != "" })
	return gear.Items(append(c.Weapons(), thrown.Things...), "There is no weapon called “%s” to hand. Pick one from the list, or give a die such as d6.")
}

func suggestWeapons(a *action.Action, typed string) []chat.Choice {
	c, err := a.Attacker()
	if err != nil {
		return nil
	}
	return append(arms(c).Suggest(typed), action.FromNames("d4", "d6", "d8", "d10", "d12").Suggest(typed)...)
}

func Weapon(a *action.Action, c *odd.Creature) (odd.Item, error) {
	if !WeaponOption.Given(a) {
		return c.UsualWeapon(), nil
	}
	if f, err := dice.Parse(WeaponOption.Of(a)); err == nil && f.Largest() > 0 {
		return odd.Item{Effect: odd.Effect{Damage: f}}, odd.CheckDice("Damage", f, -odd.MaxHP, odd.MaxHP)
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

func attack(a *action.Action) error {
	blow, err := attackBy(a)
	switch {
	case err != nil:
		return err
	case blow.Weapon.Consumable, TargetOption.Given(a) && (blow.Weapon.Reach == odd.Area || blow.Weapon.Targets > 1):
		return arcana.Use(a, blow.By, blow.Weapon)
	case !TargetOption.Given(a):
		return swing(a, blow)
	}
	target, err := a.Likely(TargetOption.Of(a), (*odd.Creature).InPlay, func(c *odd.Creature) bool { return c != blow.By }).One(a, TargetOption)
	if err != nil {
		return err
	} else if target == blow.By {
		return odd.Refuse("%s can't attack themselves. /damage deals harm to anyone.", target.Name)
	}
	if standingOption.Of(a) && !target.Stands() { // someone else got there first
		return action.Question{Text: chat.Textf("%s is already down. To finish them, use `/attack`.", target.Name), Menus: []chat.Menu{view.AttackMenu("Attack…", blow.By.ID, a.Game.View().Foes)}}
	}
	if err := a.MayHarm(action.Wish("attack %s"), target); err != nil {
		return err
	}
	defer offerNextAttacker(a, blow.By)
	return a.Scene.Attack(blow, target)
}

// offerNextAttacker takes a player through their companions and armed followers in turn, with no name to type.
func offerNextAttacker(a *action.Action, last *odd.Creature) {
	if last.IsFoe() || !a.Game.Fight.On() {
		return
	}
	first := a.Game.Character(last.Player)
	others := a.Game.Party().Able().Where(func(c *odd.Creature) bool {
		return c != first && c.Player == last.Player && (c.IsCharacter() || slices.ContainsFunc(c.Items, odd.Item.IsWeapon))
	})
	if i := slices.Index(others, last) + 1; i < len(others) {
		a.Public.Menus = append(a.Public.Menus, view.AttackMenu(others[i].Name+" attacks…", others[i].ID, a.Game.View().Foes))
	}
}

// swing rolls with no target, and lets the roll be applied afterwards.
func swing(a *action.Action, blow odd.Attack) error {
	roll, err := a.Scene.Swing(blow, nil)
	if err != nil {
		return err
	}
	apply := call.ApplyAttack{Who: blow.By.ID, Weapon: WeaponOption.Of(a), Damage: roll.Total, SaveRolled: blow.Hand.Save, Target: call.Picked}
	if blow.Weapon.ID != "" {
		apply.Weapon = call.Ref(blow.Weapon.ID)
	}
	a.InScene = false // the roll has yet to land
	a.Public.Menus = []chat.Menu{call.Menu("Apply to…", chat.Once, apply, a.Creatures().Choices(a.Targets(blow.By)))}
	return nil
}

func applyAttack(a *action.Action, c call.ApplyAttack) error {
	blow, err := attackBy(a)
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
	a.ToTable("The **%d** from **%s** lands on **%s**.", c.Damage, blow.By.Name, target.Name)
	return a.Scene.Land(blow, target, c.Damage)
}

func countAnyway(a *action.Action, blow call.CountAnyway) error {
	c, err := action.Alive(a.WithID(blow.Who))
	if err != nil {
		return err
	}
	a.Scene.NarrateOf(c, "The blow tells on %s after all.", c.Name)
	a.Scene.Harm(c, odd.Blow{Damage: blow.Damage})
	return nil
}
