package saves

import (
	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/command/fights"
	"oddbot/bot/view"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/odds"
)

func oddsCommands() []action.Command {
	return []action.Command{{Name: "odds", For: action.Anyone, Help: "See the exact chances of a Save or an attack", Run: showOdds,
		Options: []action.AnyOption{fights.TargetOption, fights.WeaponOption, action.ModeOption, action.WhoOption, abilityOption.About("The score to roll against, for the chance of a Save")}}}
}

func showOdds(a *action.Action) error {
	c, err := a.Anyone(action.WhoOption)
	if err != nil {
		return err
	} else if c.IsFoe() && !a.KnowsSecrets() {
		return check.Refuse("Only the referee knows the numbers of %s.", c.Name)
	}
	attacking := fights.TargetOption.Given(a) || fights.WeaponOption.Given(a) || action.ModeOption.Given(a)
	for _, ability := range odd.Abilities {
		if ability == abilityOption.Of(a) || !abilityOption.Given(a) && !attacking {
			a.ToUser("%s passes a Save on %s **%s** of the time.", c.Name, view.Score(ability, *c.Score(ability)), view.Percent(odds.OfSave(c, ability)))
		}
	}
	if !attacking {
		return nil
	}

	weapon, err := fights.Weapon(a, c)
	if err != nil {
		return err
	}
	target, caveat, err := oddsTarget(a)
	if err != nil {
		return err
	}
	chances, err := odds.OfAttack(odd.Attack{By: c, Weapon: weapon, Mode: action.ModeOption.Of(a)}, target)
	a.ToUser("**%s** on **%s**, rolling %s\nA wound: **%s**\nCritical Damage or worse: **%s**\nDeath: **%s**", c.Name, target.Name, chances.Dice,
		view.Percent(chances.Wound), view.Percent(chances.Critical), view.Percent(chances.Death))
	a.ToUser("%s", view.Small(caveat))
	return err
}

// oddsTarget is the target as the user may know it. For a player, an ordinary person stands in for any foe.
func oddsTarget(a *action.Action) (target *odd.Creature, caveat chat.Text, err error) {
	standIn := odds.Ordinary()
	caveat = chat.Textf("That is %s.", view.StandIn)
	if !fights.TargetOption.Given(a) {
		return standIn, caveat, nil
	}
	target, err = a.Anyone(fights.TargetOption)
	if err != nil || !target.IsFoe() || a.KnowsSecrets() {
		return target, "", err
	}
	return standIn, caveat + chat.Textf(" The numbers of %s are the referee’s secret.", target.Name), nil
}
