package campaigns

import (
	"cmp"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/command/fights"
	"oddbot/rules/company"
	"oddbot/rules/odd"
)

var (
	forceOption    = action.LineOption("force", "A Unit or a ship").PublicFromPlayers().Suggesting(func(a *action.Action, typed string) []chat.Choice { return a.Forces().Suggest(typed) })
	attackerOption = action.LineOption("attacker", "A Unit, a ship, a fort or a lone character").PublicFromPlayers().Suggesting(suggestCombatants)
	defenderOption = action.LineOption("target", "A Unit, a ship, a building or a lone character").PublicFromPlayers().Suggesting(suggestCombatants)
)

func battleCommands() []action.Command {
	return []action.Command{
		{Name: "battle", Help: "Roll one attack by or on a Unit, a ship or a fort", Run: battle, Options: []action.AnyOption{
			attackerOption.Required(), defenderOption.Required(), action.ModeOption, action.RolledOption, fights.WeaponOption.About("A lone attacker's weapon"), action.SaveRolledOption}},
		{Name: "company nerve", Help: "Roll a WIL Save for a Unit's morale, or for a ship's hard manoeuvre", Run: nerve,
			Options: []action.AnyOption{forceOption.Required(), action.WhoOption.About("Its leader or Captain, if that is a character"), action.D20RolledOption}},
	}
}

func suggestCombatants(a *action.Action, typed string) []chat.Choice {
	return a.Combatants().Suggest(typed)
}

func ownForce(a *action.Action, o action.Option[string]) (company.Combatant, error) {
	c, err := a.Forces().One(a, o)
	if err != nil {
		return c, err
	}
	return c, a.MustManage(c.Company)
}

func battle(a *action.Action) error {
	by, err := a.Combatants().One(a, attackerOption)
	if err != nil {
		return err
	}
	weapon, err := armed(a, by)
	if err != nil {
		return err
	}
	target, err := a.Combatants().One(a, defenderOption)
	if err != nil {
		return err
	}
	assault := company.Assault{By: by, Target: target, Weapon: weapon, Mode: action.ModeOption.Of(a), Hand: a.Hand()}
	// Nobody is asked to allow what cannot be done.
	if err := cmp.Or(assault.Check(), mayAssault(a, target)); err != nil {
		return err
	}
	return a.Game.Battle(a.Scene, assault)
}

// armed checks that the user commands an attacker, and finds the weapon of a lone one.
func armed(a *action.Action, by company.Combatant) (odd.Item, error) {
	if by.Force != nil {
		return odd.Item{}, a.MustManage(by.Company)
	}
	if err := a.MustControl(by.Creature); err != nil {
		return odd.Item{}, err
	}
	return fights.Weapon(a, by.Creature)
}

func nerve(a *action.Action) error {
	c, err := ownForce(a, forceOption)
	if err != nil {
		return err
	}
	var leader *odd.Creature
	own := a.Game.Character(a.User)
	atTheHelm := own != nil && own.CanAct() && c.Force.Kind == company.Ship && !c.Company.Enemy
	if action.WhoOption.Given(a) || atTheHelm {
		leader, err = a.Living()
		if err != nil {
			return err
		}
	}
	return company.Nerve(a.Scene, c, leader, action.D20RolledOption.Of(a))
}

// mayAssault asks leave before a player attacks what another plays or runs.
func mayAssault(a *action.Action, target company.Combatant) error {
	if target.Force == nil {
		return a.MayHarm(action.Wish("attack %s"), target.Creature)
	} else if target.Company.Enemy || a.Manages(target.Company) {
		return nil
	}
	return a.AskTable(chat.Textf("attack %s", target.Name()), a.Call)
}
