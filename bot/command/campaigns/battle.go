package campaigns

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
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
		{Name: "battle", Help: "One attack by or on a Unit, a ship or a fort", Run: battle, Options: []action.AnyOption{
			attackerOption.Required(), defenderOption.Required(), action.ModeOption, action.RolledOption, fights.WeaponOption.About("A lone attacker's weapon"), action.SaveRolledOption}},
		{Name: "company nerve", Help: "A WIL Save for a Unit's morale, or a ship's hard manoeuvre", Run: nerve,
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

func battle(a *action.Action) (err error) {
	assault := company.Assault{Mode: action.ModeOption.Of(a), Hand: a.Hand()}
	if assault.By, err = a.Combatants().One(a, attackerOption); err != nil {
		return err
	}
	if lone := assault.By.Creature; lone == nil {
		err = a.MustManage(assault.By.Company)
	} else if err = a.MustControl(lone); err == nil {
		assault.Weapon, err = fights.Weapon(a, lone)
	}
	if err != nil {
		return err
	}
	if assault.Target, err = a.Combatants().One(a, defenderOption); err != nil {
		return err
	}
	if err := mayAssault(a, assault.Target); err != nil {
		return err
	}
	if err := company.Battle(a.Scene, assault); err != nil {
		return err
	}
	if f := assault.Target.Force; f != nil && f.Plight() == "" && f.Damage != "" {
		a.Offer(call.Button("Strike back", chat.Lasting, call.Battle{Attacker: f.ID, Target: assault.By.ID()}))
	}
	return nil
}

func nerve(a *action.Action) error {
	c, err := ownForce(a, forceOption)
	if err != nil {
		return err
	}
	var leader *odd.Creature
	if own := a.Game.Character(a.User); action.WhoOption.Given(a) || own != nil && c.Force.Kind == company.Ship && !c.Company.Enemy {
		if leader, err = a.Living(); err != nil {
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
